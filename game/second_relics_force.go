package game

import "slices"

const (
	gauntletCells = 2
	clapperBrace  = 5
	millstoneDin  = 2
	crookReach    = 5
	springCells   = 2
	spursPower    = 3
	spursCells    = 2
)

var forceRelics = []perk{
	{noun: "relic.ram_gauntlet", makes: threadForce, figures: []any{"Cells", gauntletCells, "N", bracedTurns},
		on: triggers{
			onStrike:    func(w *world, o occasion) bool { return w.knock(o.other, gauntletCells) },
			onCollision: func(w *world, o occasion) bool { return w.inflict(o.other, Stunned, 1) },
		}},
	{noun: "relic.bell_clapper", makes: threadStealth, wants: threadForce, figures: []any{"N", openingStun, "Brace", clapperBrace, "Range", blastNoise},
		on: triggers{onCollision: func(w *world, o occasion) bool {
			w.makeNoise(o.at, blastNoise)
			for _, m := range w.collided(o) {
				w.afflict(m, Stunned, openingStun)
				w.afflict(m, Braced, clapperBrace)
			}
			return true
		}}},
	{noun: "relic.millstone", wants: threadForce, figures: []any{"N", millstoneDin},
		mods: modifiers{statNoise: plus(millstoneDin), statPush: plus(1)},
		on:   triggers{onCollision: func(w *world, o occasion) bool { return w.hurtEach(w.collided(o), o.who.power(), o.harm()) }}},
	{noun: "relic.flint_knuckle", makes: threadFire, wants: threadForce,
		on: triggers{
			onPush: func(w *world, o occasion) bool {
				for p := range ray(o.other.At, o.at, o.at.Distance(o.other.At)) {
					w.floor.ignite(p)
				}
				w.setAlight(o.other)
				return true
			},
			onCollision: func(w *world, o occasion) bool { return toEach(w.collided(o), w.torch) },
		}},
	{noun: "relic.shepherd_crook", makes: threadTiming | threadStealth, charges: 1, figures: []any{"Range", crookReach, "N", openingStun},
		on: triggers{
			onKill: chargeQuietly,
			onWait: func(w *world, o occasion) bool {
				m := w.farHunter(crookReach)
				return m != nil && o.charged() && w.haul(m) && o.spend()
			},
		}},
	{noun: "relic.sprung_buckler", makes: threadForce, figures: []any{"Cells", springCells, "N", bracedTurns},
		on: triggers{onStruck: func(w *world, o occasion) bool {
			return o.what == "" && w.besideHero(o.other) && w.knock(o.other, springCells)
		}}},
	{noun: "relic.iron_spurs", makes: threadForce, charges: 1, figures: []any{"N", spursPower, "Cells", spursCells},
		mods: modifiers{statPower: plusIf(spursPower, primed)},
		on: triggers{
			onMove: func(_ *world, o occasion) bool {
				o.memo().Count = 1
				return false
			},
			onAct: func(_ *world, o occasion) bool {
				*o.memo() = memo{Charge: min(o.recall().Count, 1)}
				return false
			},
			onStrike: func(w *world, o occasion) bool {
				if o.charged() {
					w.knock(o.other, spursCells)
				}
				return o.charged()
			},
		}},
}

// collided returns who lives of the monster that was thrown and the one that stopped it.
func (w *world) collided(o occasion) []*creature {
	return slices.DeleteFunc([]*creature{o.other, w.floor.monsterAt(o.at)}, func(m *creature) bool { return m == nil || !m.alive() })
}

// haul drags a monster to the hero's side, stunned, if there is room for it.
func (w *world) haul(m *creature) bool {
	to := w.Hero.At.Add(w.Hero.At.toward(m.At))
	if !w.fits(m, to) {
		return false
	}
	w.emit(Event{Kind: EventPulled, ActorNoun: TheHero, TargetNoun: m.noun(), At: to, From: m.At})
	w.displace(m, to)
	w.afflict(m, Stunned, openingStun)
	return true
}
