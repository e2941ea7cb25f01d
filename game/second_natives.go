package game

import "slices"

var watcher = species{Species: Species{Key: "watcher", Glyph: 'I', Hue: HueAsh, MaxHP: 10, Power: 5, Defence: 1, Speed: 70, XP: 8}}

// natives completes the rows of monsters that only a branch or a room has. Their
// figures are for the first floor, and they can be met on any.
func natives(rows ...species) []species {
	for i := range rows {
		rows[i].MinDepth, rows[i].MaxDepth = 1, MaxDepth
		rows[i].knacks = slices.Concat([]Noun{native.noun}, rows[i].knacks)
	}
	return rows
}

// native keeps such a monster abreast of its floor's own, which seasoning alone would not.
var native = perk{noun: "knack.native",
	mods: modifiers{statXP: func(w *world, _ occasion, xp int) int { return xp * (w.Depth + 1) / 2 }},
	on: triggers{onSpawn: func(w *world, o occasion) bool {
		o.who.gain(figures{MaxHP: o.who.Kind.MaxHP * (w.Depth - 1) / 3, Power: o.who.Kind.Power * (w.Depth - 1) / 10})
		return false
	}},
}
