package game

const (
	caltropKills = 2
	jawsStun     = 3
	jarSpeed     = 75 // percent
	eelBlows     = 3
	arcLeap      = 3 // how far lightning leaps on
)

func inWater(w *world, o occasion) bool { return w.wet(o.who) }

// groundRelics are those of traps, water and lightning.
var groundRelics = []perk{
	{noun: "relic.mainspring", makes: threadTraps, gained: atOnce("bear_trap", 1),
		on: triggers{onEnter: eachFloor("bear_trap", 1)},
		onFoe: triggers{onTrap: func(w *world, o occasion) bool {
			if o.what != SpikeTrap.Noun() {
				return false
			}
			w.floor.set(o.at, SpikeTrap)
			return true
		}}},
	{noun: "relic.bone_caltrops", makes: threadTraps, charges: caltropKills, figures: []any{"N", caltropKills},
		mods: modifiers{statTrapproof: plus(1)},
		on: triggers{onKill: func(w *world, o occasion) bool {
			if !o.felled() || !o.tick() {
				return false
			}
			setTrap(w, Item{}, o.other.At)
			return true
		}}},
	{noun: "relic.iron_jaws", makes: threadStealth, wants: threadTraps, figures: []any{"N", jawsStun},
		onFoe: triggers{onTrap: func(w *world, o occasion) bool {
			near := w.othersWithin(2, o.who)
			w.hurtEach(near, spikeDamage(w.Depth), o.harm())
			return w.stunEach(append(near, o.who), jawsStun) || len(near) > 0
		}}},
	{noun: "relic.weeping_jar", makes: threadWater, figures: []any{"N", jarSpeed},
		foeMods: modifiers{statSpeed: percentIf(jarSpeed, inWater)},
		on:      triggers{onKill: func(w *world, o occasion) bool { return w.soak(o.other.At, 2) }}},
	{noun: "relic.river_pearl", makes: threadWater | threadTiming,
		mods: modifiers{statTaken: func(w *world, o occasion, damage int) int {
			if w.wet(o.who) {
				return damage - (damage+2)/3
			}
			return damage + 1
		}},
		on: triggers{onWait: func(w *world, o occasion) bool { return w.hunted() && w.soak(o.who.At, 1) }}},
	{noun: "relic.eelskin_glove", makes: threadStorm | threadWater, charges: eelBlows, figures: []any{"N", eelBlows, "Range", arcLeap},
		on: triggers{onStrike: func(w *world, o occasion) bool {
			if !o.tick() {
				return false
			}
			first := o.other
			if near := w.monstersWithin(arcLeap, first.At); len(near) > 0 {
				first = near[len(near)-1]
			}
			return toEach(w.visibleMonsters(), func(m *creature) bool {
				struck := m == first || w.wet(m)
				if struck {
					w.shock(m, o.who.power())
				}
				return struck
			})
		}}},
	{noun: "relic.copper_rod", makes: threadStorm | threadScrolls, gained: atOnce("lightning", 1), figures: []any{"Range", arcLeap},
		on:    triggers{onEnter: eachFloor("lightning", 1)},
		onFoe: triggers{onHurt: leapOn, onDying: leapOn}},
}

// leapOn passes half of a stroke of lightning to the monsters near its victim.
func leapOn(w *world, o occasion) bool {
	if o.what != HarmLightning || o.recall().Count > 0 {
		return false
	}
	o.memo().Count = 1 // what leapt does not leap again
	defer func() { o.memo().Count = 0 }()
	return w.hurtEach(w.othersWithin(arcLeap, o.who), o.amount/2, harm{what: HarmLightning})
}
