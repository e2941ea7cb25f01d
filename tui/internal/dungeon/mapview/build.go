package mapview

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/describe"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// place heads the sidebar with where the hero is, and the count that the floor's rule keeps.
func (b *sidebar) place(v *game.View, ink ui.Ink) {
	if v.Lair.Contains(v.Hero.At) {
		b.bold(ink, i18n.Capital(b.labels.fitted(v.Lair.Noun, b.width))).next()
		return
	}
	room := b.width
	if v.FloorRule.MaxCharge > 0 {
		room -= b.charge(v.FloorRule, ui.Ash) + 1
	}
	b.bold(ink, b.labels.fitted(v.FloorNoun, room)).next()
}

// charge ends the line with a perk's charge, goes back to its start, and returns the columns taken.
func (b *sidebar) charge(perk game.Perk, ink ui.Ink) int {
	width := digitCount(perk.Charge) + 1 + digitCount(perk.MaxCharge)
	b.right(width).number(ink, perk.Charge).text(ui.Dim, "/").number(ui.Dim, perk.MaxCharge).x = 0
	return width
}

// ability is a bar that fills as the ability charges.
func (b *sidebar) ability(ability game.Ability) {
	if ability.Noun == "" {
		return
	}
	b.space().text(ui.Bone, b.labels.name(ability.Noun).text)
	if ready := b.labels.ready; ability.Ready() {
		b.right(ready.width+1).bold(ui.Bone, ready.text)
	} else {
		b.fraction(ability.Charge, ability.MaxCharge)
	}
	b.fill(0, ability.Charge, ability.MaxCharge, abilityGauge)
}

// ways lists the stairs of a fork that are in sight.
func (b *sidebar) ways(v *game.View) {
	for i, way := range v.Fork {
		if b.y < b.height && !v.Sealed && v.At(way.At).Visible() {
			b.glyph(ui.Gold, '>').glyph(ui.Gold, wayNumber(i)).space().text(ui.Ash, b.labels.fitted(way.Floor, b.width-3)).next()
		}
	}
}

// bells gives the sign of those in a lair, which its boss's rule only names.
func (b *sidebar) bells(v *game.View) {
	if v.Lair.Shut && b.y < b.height && describe.Knows(v, game.Bell) {
		look := terrainLooks[game.Bell]
		sign := look.glyphs
		if b.theme.ASCII {
			sign = look.ascii + " "
		}
		b.bold(look.ink, sign).text(ui.Ash, b.labels.fitted(game.Bell.Noun(), b.width-b.x)).next()
	}
}

// build lists the relics and bargains at the foot of the sidebar, and takes the
// room. In a fight, a short sidebar keeps to those with a charge to decide by.
func (b *sidebar) build(v *game.View, pressed bool) {
	listed := append(append(make([]game.Perk, 0, 16), v.Hero.Relics...), v.Hero.Bargains...)
	room := b.height - b.y - 1
	if pressed && len(listed) > room/2 {
		listed = slices.DeleteFunc(listed, func(perk game.Perk) bool { return perk.MaxCharge == 0 })
	}
	b.footList(b.labels.relics, len(listed), func(i int) {
		perk, room, nameInk := listed[i], b.width-2, ui.Ash
		if fired(v, perk.Noun) {
			nameInk = ui.Gold
		}
		if perk.MaxCharge > 0 {
			room -= b.charge(perk, ui.Bone) + 1
		}
		glyph, ink := describe.PerkSign(perk.Noun)
		b.glyph(ink, glyph).space().text(nameInk, b.labels.fitted(perk.Noun, room))
	})
}

// fired reports whether a perk took effect in the latest action.
func fired(v *game.View, perk game.Noun) bool {
	for i := range v.Events {
		if e := &v.Events[i]; e.Kind == game.EventTriggered && e.WhatNoun == perk {
			return true
		}
	}
	return false
}

// routeLines keeps the branches taken so far in words, since only stairs change them.
type routeLines struct {
	floors, width int
	lines         []string
}

func (r *routeLines) of(lang *i18n.Language, v *game.View, width int) []string {
	if behind := v.Route[:max(len(v.Route)-1, 0)]; len(behind) != r.floors || width != r.width {
		*r = routeLines{floors: len(behind), width: width}
		if branches := describe.Branches(v.Edition, behind); len(branches) > 0 {
			r.lines = ui.Wrap(describe.Names(lang, branches...), width)
		}
	}
	return r.lines
}

// route writes the branches behind the hero at the foot of the sidebar, if that leaves some rows, and takes the room.
func (b *sidebar) route(lines []string, rows int) {
	if top := b.height - len(lines) - 1; len(lines) > 0 && top >= b.y+rows {
		foot := b.lineWriter
		foot.heading(top, ui.Ash, b.labels.route.text)
		b.height = top
		for _, line := range lines {
			foot.next().text(ui.Dim, line)
		}
	}
}
