package game

// secondBestiary is the species that are new, and those of the first edition whose rows differ.
var secondBestiary = []species{
	{Species: Species{Key: "rat", Glyph: 'r', Hue: HuePoison, MaxHP: 6, Power: 4, Speed: 130, XP: 6, MinDepth: 1, MaxDepth: 2,
		RuleText: text("monster.rat.rule_2")},
		weight: 14, traits: timid},
	{Species: Species{Key: "slinger", Glyph: 'a', Hue: HueGold, MaxHP: 10, Power: 4, Speed: 100, XP: 11, MinDepth: 1, MaxDepth: 4},
		weight: 14, traits: aloof | ranged, special: shoot, cooldown: 2},
	{Species: Species{Key: "cultist", Glyph: 'c', Hue: HueBlood, MaxHP: 28, Power: 10, Defence: 1, Speed: 100, XP: 26, MinDepth: 4, MaxDepth: 7},
		weight: 12, traits: aloof, special: summon, cooldown: 4, charges: 3, afterDeath: dismiss},
	{Species: Species{Key: "cinderling", Glyph: 'i', Hue: HueEmber, MaxHP: 8, Power: 7, Speed: 100, XP: 8, MinDepth: 4, MaxDepth: 8,
		RuleText: text("monster.cinderling.rule_2", "N", drowningDamage)},
		weight: 4, pack: 1, traits: fireborn, afterHit: kindle, knacks: []Noun{"knack.drowns"}},

	{Species: Species{Key: "hog", Glyph: 'h', Hue: HueBlood, MaxHP: 14, Power: 5, Speed: 100, XP: 14, MinDepth: 1, MaxDepth: 3},
		weight: 14, traits: ranged, special: lowerTusks, cooldown: 4},
	{Species: Species{Key: "firebug", Glyph: 'k', Hue: HueEmber, MaxHP: 9, Power: 4, Speed: 100, XP: 11, MinDepth: 1, MaxDepth: 4},
		weight: 10, traits: aloof | ranged, special: lobPot, cooldown: 4, charges: 3},
	{Species: Species{Key: "fencer", Glyph: 'f', Hue: HueFrost, MaxHP: 18, Power: 6, Speed: 100, XP: 18, MinDepth: 2, MaxDepth: 5},
		weight: 14, special: takeGuard, cooldown: 3, knacks: []Noun{"knack.parry"}},
	{Species: Species{Key: "corpse", Glyph: 'z', Hue: HuePoison, MaxHP: 22, Power: 5, Speed: 100, XP: 15, MinDepth: 2, MaxDepth: 5},
		weight: 10, afterHit: clutch},
	{Species: Species{Key: "drummer", Glyph: 'd', Hue: HueGold, MaxHP: 12, Power: 4, Speed: 100, XP: 14, MinDepth: 2, MaxDepth: 5,
		RuleText: text("monster.drummer.rule", "N", drumPower, "Cells", drumRange)},
		weight: 3, traits: ranged, special: hangBack},
	{Species: Species{Key: "eye", Glyph: 'e', Hue: HueArcane, MaxHP: 14, Power: 7, Speed: 100, XP: 15, MinDepth: 3, MaxDepth: 6},
		weight: 8, traits: rooted, acts: gaze, cooldown: 4},
	{Species: Species{Key: "shield", Glyph: 'u', Hue: HueBone, MaxHP: 22, Power: 7, Defence: 2, Speed: 100, XP: 22, MinDepth: 3, MaxDepth: 8},
		weight: 3, traits: crouching},
	{Species: Species{Key: "trapsmith", Glyph: 'y', Hue: HueAsh, MaxHP: 24, Power: 9, Defence: 1, Speed: 100, XP: 24, MinDepth: 4, MaxDepth: 7},
		weight: 8, traits: aloof | ranged, special: sowSpikes, cooldown: 3, charges: 4},
	{Species: Species{Key: "changeling", Glyph: 'J', Hue: HueArcane, MaxHP: 26, Power: 10, Defence: 1, Speed: 100, XP: 26, MinDepth: 4, MaxDepth: 8},
		weight: 5, traits: ranged, special: stealPlace, pull: 5, cooldown: 8},
	{Species: Species{Key: "salamander", Glyph: 'F', Hue: HueEmber, MaxHP: 32, Power: 10, Defence: 1, Speed: 100, XP: 28, MinDepth: 4, MaxDepth: 8,
		RuleText: text("monster.salamander.rule", "N", drowningDamage)},
		weight: 10, traits: fireborn, knacks: []Noun{"knack.fire_trail", "knack.drowns"}},
	{Species: Species{Key: "arbalest", Glyph: 'P', Hue: HueGold, MaxHP: 24, Power: 9, Defence: 1, Speed: 100, XP: 30, MinDepth: 5, MaxDepth: 8},
		weight: 8, traits: aloof | ranged, special: aimBolt, cooldown: 3},
	{Species: Species{Key: "undertaker", Glyph: 'U', Hue: HueAsh, MaxHP: 30, Power: 11, Defence: 1, Speed: 100, XP: 32, MinDepth: 5, MaxDepth: 8,
		RuleText: text("monster.undertaker.rule", "Cells", mourningRange)},
		weight: 4, traits: ranged, special: hangBack, afterDeath: dismiss},
	{Species: Species{Key: "wisp", Glyph: 'V', Hue: HueFrost, MaxHP: 20, Power: 9, Speed: 100, XP: 28, MinDepth: 5, MaxDepth: 8},
		weight: 8, traits: piercing, special: gatherArc, cooldown: 4},
	{Species: Species{Key: "flagellant", Glyph: 'Z', Hue: HueBlood, MaxHP: 40, Power: 12, Defence: 2, Speed: 100, XP: 36, MinDepth: 5, MaxDepth: 8},
		weight: 8, traits: ranged, special: whirlChain, cooldown: 3},
	{Species: Species{Key: "headsman", Glyph: 'X', Hue: HueBone, MaxHP: 46, Power: 13, Defence: 2, Speed: 100, XP: 44, MinDepth: 6, MaxDepth: 8},
		weight: 10, knacks: []Noun{"knack.execution"}},
}

// secondKnacks are the hooks of ordinary species.
var secondKnacks = []perk{
	{noun: "knack.drowns", on: triggers{onTurn: func(w *world, o occasion) bool {
		if w.floor.terrain(o.who.At) == Water {
			w.hurt(o.who, drowningDamage, harm{what: Water.Noun()})
		}
		return false
	}}},
	{noun: "knack.fire_trail", on: triggers{onMove: leaveFire}},
	{noun: "knack.parry",
		mods: modifiers{statTaken: func(_ *world, o occasion, damage int) int {
			if o.next && parries(o.who) {
				return 0
			}
			return damage
		}},
		on: triggers{onStruck: func(w *world, o occasion) bool {
			if parries(o.who) && o.other.isHero() && w.besideHero(o.who) {
				w.hurt(o.other, o.who.power(), harm{what: "harm.riposte", by: o.who})
			}
			return false
		}}},
	{noun: "knack.execution", mods: modifiers{statDealt: func(_ *world, o occasion, damage int) int {
		if 2*o.amount <= o.other.maxHP() {
			return 2 * damage
		}
		return damage
	}}},
}
