package game

import "testing"

func TestDoorsBlockSightUntilSomeoneStandsInThem(t *testing.T) {
	w := stage("@+...g")
	expect(t, "monsters seen through a door", len(w.view().Monsters), 0)
	play(t, w, east)
	expect(t, "monsters seen from the doorway", len(w.view().Monsters), 1)
	expect(t, "door", w.view().At(w.Hero.At).Terrain(), OpenDoor)
}

func TestFireSpreadsThroughTinderButNotWater(t *testing.T) {
	w := stage(`@Y""""H"=""`, `##""""""###`)
	play(t, w, east)
	play(t, w, waits(60)...)
	for x, want := range map[int]Terrain{6: Scorched, 7: Scorched, 9: Water, 10: Tinder} {
		expect(t, "terrain", w.floor.terrain(Point{x, 1}), want)
	}
	expect(t, "fires and clouds left", len(w.floor.Fires)+len(w.floor.Clouds), 0)
}

func TestWaterPutsOutABurningHero(t *testing.T) {
	w := stage("@=")
	w.setAlight(&w.Hero)
	play(t, w, east)
	expect(t, "burning", w.Hero.has(Burning), false)
	expect(t, "damage", w.Counters.DamageTaken, 0)
}

func TestAshHidesTheHeroFromAHunter(t *testing.T) {
	w := stage(";@......a")
	events := play(t, w, west, Wait())
	expect(t, "shots", countOf(events, EventShot), 0)
	expect(t, "the slinger", w.monster(0).Mind.State, Wandering)
}

func TestTrapsAreHiddenUntilNoticedAndCatchMonsters(t *testing.T) {
	w := stage("@...o")
	at := Point{3, 1}
	w.floor.Traps = []trap{{at, SnareTrap}}
	expect(t, "before looking", w.view().At(at).Terrain(), Floor)
	play(t, w, Wait())
	expect(t, "after looking", w.view().At(at).Terrain(), SnareTrap)
	play(t, w, waits(4)...)
	expect(t, "the ooze, held", w.monster(0).At, at)
}

func TestHungerIsAClock(t *testing.T) {
	w := stage("@")
	w.give("ration")
	w.Food, w.Hero.Wounds = 1, 15
	expect(t, "hunger with a ration to hand", w.hunger(), Fed)
	expect(t, "meals eaten unasked", countOf(play(t, w, Wait()), EventAte), 1)
	play(t, w, waits(first.mendingTurns/2)...)
	expect(t, "wounds after resting", w.Hero.Wounds, 0)
	for w.Outcome == Playing {
		play(t, w, Wait())
	}
	expect(t, "cause", w.Cause, "hunger")
	expect(t, "score for all that waiting", w.score(), 0)
}

func TestFloorsPersist(t *testing.T) {
	w := newWorld(Config{Seed: 5}).sturdy()
	w.Hero.At = w.floor.Exit
	play(t, w, Drop(0), Descend())
	score, items := w.score(), len(w.Floors[0].Items)
	play(t, w, Ascend())
	expect(t, "place", w.Hero.At, w.Floors[0].Exit)
	expect(t, "items", len(w.floor.Items), items)
	play(t, w, Descend())
	expect(t, "score for going down again", w.score(), score)
}

func TestHistoryStacksRepeatsAndIsBounded(t *testing.T) {
	var h History
	for turn := range 3 {
		h = h.With(Event{Kind: EventHit, At: Point{turn, 0}}, turn)
	}
	early := h
	expect(t, "length, count", [2]int{h.Len(), h.At(0).Count}, [2]int{1, 3})
	for n := range 5000 {
		h = h.With(Event{Kind: EventGold, Amount: n}, n)
	}
	if h.Len() < historyKept || h.Len() > historyKept+historySlack+1 {
		t.Errorf("%d messages kept", h.Len())
	}
	expect(t, "newest", h.Last(1)[0].Amount, 4999)
	expect(t, "an earlier copy", early.At(0).Count, 3)
}
