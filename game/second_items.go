package game

// secondWeapons differ by shape and not by depth: whetting is what makes one
// grow. The second of each shape gives up a point of power for a talent.
var secondWeapons = []itemKind{
	weapon("dagger", Stab, 2, findings{1, 8, 6, 30}),
	weapon("spear", Reach, 2, findings{1, 8, 6, 30}),
	weapon("hatchet", Cleave, 2, findings{1, 8, 6, 30}),
	weapon("mace", Smash, 3, findings{1, 8, 6, 40}),
	weapon("sword", Lunge, 3, findings{1, 8, 6, 40}),
	weapon("stiletto", Stab, 1, findings{2, 8, 10, 60}).lending(envenomer),
	weapon("pike", Reach, 1, findings{2, 8, 10, 60}).lending(hamstring),
	weapon("cleaver", Cleave, 1, findings{2, 8, 10, 60}).lending(momentum),
	weapon("hammer", Smash, 2, findings{2, 8, 10, 60}).lending(stagger),
	weapon("greatsword", Lunge, 2, findings{2, 8, 10, 60}).lending(riposte),
	weapon("staff", Reach, 1, findings{price: 20}),
}

func (k itemKind) lending(talent talentKey) itemKind {
	k.lends = talent
	return k
}

const (
	dazeTurns    = 5
	dazeRadius   = 1
	slumberTurns = 30
)

// secondConsumables each have a moment of their own. Those that end a fight deal
// damage; those that put one off give one sneak attack at most.
var secondConsumables = []itemKind{
	{Item: Item{Key: "ash_bomb", Glyph: '*', Hue: HueAsh, Class: ClassTool, Aim: AimCell, Range: 6, Radius: 2,
		DescriptionText: text("item.ash_bomb.rule_2")},
		findings: findings{1, 8, 7, 20}, effect: throwScreen},
	{Item: Item{Key: "sleep", Glyph: '*', Hue: HueArcane, Class: ClassTool, Aim: AimMonster, Range: 6,
		DescriptionText: text("item.sleep.rule_2", "N", openingStun)},
		findings: findings{2, 8, 6, 45}, effect: lull},
	{Item: Item{Key: "confusion", Glyph: '~', Hue: HueArcane, Class: ClassScroll, Aim: AimMonster, Range: torchRadius, Radius: dazeRadius,
		DescriptionText: text("item.confusion.rule_2", "N", dazeTurns)},
		findings: findings{2, 8, 7, 50}, effect: daze},
	{Item: Item{Key: "swap", Glyph: '~', Hue: HueGold, Class: ClassScroll, Aim: AimMonster, Range: torchRadius},
		findings: findings{2, 8, 6, 30}, figures: []any{"N", openingStun},
		effect: func(w *world, it Item, target Point) { w.changePlaces(it, target, openingStun) }},
	{Item: Item{Key: "lightning", Glyph: '~', Hue: HueFrost, Class: ClassScroll, Range: lightningRange, Damage: 28},
		findings: findings{3, 8, 10, 40}, check: needLightningTarget, effect: callLightning},
	{Item: Item{Key: "fireball", Glyph: '~', Hue: HueEmber, Class: ClassScroll, Aim: AimCell, Range: torchRadius, Radius: 3, Damage: 18},
		findings: findings{4, 8, 10, 50}, effect: hurlFireball},
	{Item: Item{Key: "whetstone", Glyph: '*', Hue: HueGold, Class: ClassTool, DescriptionText: text("item.whetstone.rule_2")},
		findings: findings{price: 70}, check: needWeapon, effect: sharpen},
	{Item: Item{Key: "gold", Glyph: '$', Hue: HueGold, Class: ClassGold, DescriptionText: text("item.gold.rule_2")}},
}

// throwScreen is for getting away: it does nothing to a monster that has closed in.
func throwScreen(w *world, it Item, target Point) {
	w.floor.raiseAsh(target, it.Radius)
	for _, m := range w.monstersIn(it, target) {
		if !w.besideHero(m) {
			w.slipFrom(m)
		}
	}
}

func lull(w *world, _ Item, target Point) {
	m := w.floor.monsterAt(target)
	if m.is(boss | guardian) {
		w.afflict(m, Stunned, openingStun)
		return
	}
	m.Mind.State, m.Mind.Sleep, m.Mind.Threat = Asleep, slumberTurns, nil
}

func daze(w *world, it Item, target Point) {
	for _, m := range w.monstersIn(it, target) {
		w.rouse(m, w.Hero.At)
		w.afflict(m, Confused, dazeTurns)
	}
}

var blowsEndConfusion = perk{noun: "law.blows_end_confusion",
	on: triggers{onStrike: func(_ *world, o occasion) bool {
		if o.other.alive() {
			o.other.cure(Confused)
		}
		return false
	}}}
