package game

import "testing"

// under stages a fight with one heat's rule in force, and none of the others.
func under(heat Noun, rows ...string) *world {
	w := second.stage(rows...).sturdy()
	w.grant(second.perksByNoun[heat])
	return w
}

func TestHeatsDoWhatTheySay(t *testing.T) {
	const ghoulsBlow = 5
	expect(t, "heats", SecondEdition.MaxHeat(), 10)

	w := under("heat.watchmen", "@.g...m")
	w.monster(0).Mind.State, w.monster(1).Mind.State = Asleep, Asleep
	w.rouse(w.monster(0), w.Hero.At)
	expect(t, "watchmen", w.monster(1).Mind.State, Hunting)

	w = under("heat.embers", ".@m")
	play(t, w, Wait(), west)
	expect(t, "embers", w.floor.at(Point{2, 1}).Fire(), true)

	w = atTheGate(second.lairNamed("lair.bull_ring"), Wanderer)
	w.grant(second.perksByNoun["heat.retinue"])
	play(t, w, east)
	expect(t, "retinue", w.monster(1).Kind.Key, "shield")

	w = under("heat.frenzy", "g@j")
	w.monster(1).Wounds = 5
	expect(t, "frenzy", lost(t, w, &w.Hero, east, Wait()), 3*ghoulsBlow)

	w = under("heat.thick_draughts", "@.")
	w.Hero.Wounds = 1
	play(t, w, Use(w.give("healing")))
	expect(t, "thick draughts", w.Hero.has(Held), true)

	w = under("heat.the_hunt", "@...........")
	play(t, w, waits(graceTurns-1)...)
	expect(t, "hunters in the grace", len(w.floor.Monsters), 0)
	play(t, w, waits(12)...)
	expect(t, "the hunt", w.besideHero(w.monster(0)), true)
	expect(t, "its experience", w.experience(w.monster(0)), 0)

	w = under("heat.sundering", "@g")
	w.Hero.Gains.Defence = 4
	expect(t, "sundering", lost(t, w, &w.Hero, waits(5)...), 1+2+3+3+3)
	w.kill(w.monster(0), harm{})
	play(t, w, Wait())
	expect(t, "defence afterwards", w.defence(&w.Hero), 5)

	w = under("heat.parting_blows", ".@g")
	expect(t, "parting blows", lost(t, w, &w.Hero, west), ghoulsBlow/2)

	w = under("heat.last_gasp", "@g")
	w.monster(0).Wounds = 16
	play(t, w, east)
	expect(t, "last gasp", w.Counters.DamageTaken, ghoulsBlow/3)
}
