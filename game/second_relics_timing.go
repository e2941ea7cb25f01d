package game

const (
	pendulumRadius = 2
	metronomeBeats = 3
	hourglassCost  = 3
)

// parrying holds from a wait that spent the charge until the monsters have answered it.
func parrying(_ *world, o occasion) bool { return o.recall().Count > 0 }

var timingRelics = []perk{
	{noun: "relic.red_cape", makes: threadTiming | threadStealth, figures: []any{"N", openingStun},
		on: triggers{onDodge: func(w *world, o occasion) bool {
			w.afflict(o.other, Stunned, openingStun)
			w.refill()
			return true
		}}},
	{noun: "relic.pendulum", makes: threadTiming, charges: 1, figures: []any{"Radius", pendulumRadius},
		mods: modifiers{statDealt: percentIf(150, primed)},
		on: triggers{
			onAct: primeAfter(VerbWait),
			onStrike: func(w *world, o occasion) bool {
				if !o.spend() {
					return false
				}
				for _, m := range w.monstersWithin(pendulumRadius, o.who.At) {
					if m != o.other {
						w.hurt(m, o.amount, o.harm())
					}
				}
				return true
			},
		}},
	{noun: "relic.metronome", makes: threadStealth, charges: metronomeBeats, figures: []any{"N", metronomeBeats},
		mods: modifiers{statSneak: plusIf(1, primed)},
		on: triggers{onStrike: func(_ *world, o occasion) bool {
			if o.sneak {
				return o.spend()
			}
			o.charge(1)
			return false
		}}},
	{noun: "relic.dancing_shoes", makes: threadTiming,
		on: triggers{onMove: func(w *world, o occasion) bool {
			return toEach(w.monstersWithin(1, o.at), func(m *creature) bool {
				passed := w.besideHero(m)
				if passed {
					w.strike(m)
				}
				return passed
			})
		}}},
	{noun: "relic.parrying_dagger", makes: threadTiming, charges: 1,
		mods: modifiers{statTaken: percentIf(50, parrying)},
		on: triggers{
			onStrike: func(w *world, o occasion) bool {
				if !parrying(w, o) {
					o.charge(1)
				}
				return false
			},
			onWait: func(w *world, o occasion) bool {
				if w.hunted() && o.spend() {
					o.memo().Count = 1
				}
				return false
			},
			onStruck: func(w *world, o occasion) bool {
				if parrying(w, o) && w.besideHero(o.other) {
					w.strike(o.other)
				}
				return parrying(w, o)
			},
			onTurn: func(_ *world, o occasion) bool {
				o.memo().Count = 0
				return false
			},
		}},
	{noun: "relic.reaper_glass", gains: figures{MaxHP: -hourglassCost}, figures: []any{"Health", hourglassCost},
		on: triggers{onAct: func(w *world, _ occasion) bool { return w.sweep > 0 && w.takeNoTime() }}},
	{noun: "relic.signet_ring",
		on: triggers{
			onUse: func(w *world, o occasion) bool { return invoked(o) && w.takeNoTime() },
			onKill: func(w *world, _ occasion) bool {
				w.recharge(1)
				return false
			},
		}},
}
