package game

import (
	"slices"
	"testing"
)

func TestConsumables(t *testing.T) {
	far, near := Point{5, 1}, Point{2, 1}
	for _, test := range []struct {
		key    string
		row    string
		target Point
		holds  func(w *world, m *creature) bool
	}{
		{"lightning", "@...W", far, func(_ *world, m *creature) bool { return m.Wounds == 22 }},
		{"knife", "@...W", far, func(_ *world, m *creature) bool { return m.Wounds == 9 }},
		{"fireball", "@...o", far, func(w *world, m *creature) bool { return m.Wounds > 14 && w.Hero.Wounds == 0 }},
		{"fireball", "@o", near, func(w *world, _ *creature) bool { return w.Hero.has(Burning) }},
		{"fire_flask", "@...o", far, func(w *world, m *creature) bool { return m.has(Burning) && w.floor.at(far).Fire() }},
		{"confusion", "@g", near, func(w *world, m *creature) bool { return m.unaware() && w.Hero.Wounds == 0 }},
		{"sleep", "@g", near, func(_ *world, m *creature) bool { return m.Mind.State == Asleep }},
		{"ash_bomb", "@g", near, func(w *world, m *creature) bool { return m.unaware() && w.view().Hero.Hidden }},
		{"blink", "@g...", far, func(w *world, _ *creature) bool { return w.Hero.At == far }},
		{"blink", "@...l.", far, func(w *world, m *creature) bool { return w.besideHero(m) }},
		{"swap", "@...g", far, func(w *world, m *creature) bool { return w.Hero.At == far && m.At == Point{1, 1} }},
		{"gust", "@g......", near, func(_ *world, m *creature) bool { return m.At == Point{6, 1} }},
		{"bear_trap", "@.o", near, func(_ *world, m *creature) bool { return m.Wounds == 2*spikeDamage(1) }},
		{"haste", "@g", near, func(w *world, _ *creature) bool { return w.view().Monsters[0].SkipsTurn }},
		{"mapping", "@+..g", near, func(w *world, _ *creature) bool { return w.view().At(far).Seen() && !w.view().At(far).Visible() }},
	} {
		w := stage(test.row)
		m := w.monster(0)
		play(t, w, UseAt(w.give(test.key), test.target))
		if !test.holds(w, m) || len(w.Hero.Pack) != 0 {
			t.Errorf("%s on %q: hero %+v, monster %+v", test.key, test.row, w.Hero, m)
		}
	}
}

func TestHealingEscapeAndWhetstone(t *testing.T) {
	w := stage("@...")
	potion := w.give("healing")
	_, err := w.apply(Use(potion))
	expect[error](t, "drinking when whole", err, ErrFullHealth)
	w.Hero.Wounds = 20
	expect(t, "healed", play(t, w, Use(potion))[1].Amount, 12)

	play(t, w, east, east, Use(w.give("teleport")))
	expect(t, "place after escaping", w.Hero.At, w.floor.Entrance)

	w.give("dagger")
	play(t, w, Use(w.give("whetstone")))
	expect(t, "weapon", w.view().Hero.Weapon, "dagger +1")
	w.floor.scatter(first.newItem("sword"), w.Hero.At)
	w.look()
	expect(t, "a sword beside it", w.view().Items[0].Change, 1)
}

func TestAreaPreviewStopsAtWalls(t *testing.T) {
	w := stage("@....#.", ".....#.")
	slot := w.give("fireball")
	v := w.view()
	area := v.Area(slot, Point{5, 1})
	expect(t, "cells", len(area), 8)
	expect(t, "reaches behind the wall", slices.Contains(area, Point{7, 1}), false)
	expect[error](t, "aiming behind the wall", v.CheckAim(slot, Point{7, 1}), ErrOutOfSight)
	expect[error](t, "aiming at the wall", v.CheckAim(slot, Point{6, 1}), ErrTargetBlocked)
}

func TestPickingUpAndBuying(t *testing.T) {
	w := stage("@....")
	gold := first.newItem("gold")
	gold.Count = 30
	w.floor.Items = []lyingItem{
		{item: gold, At: Point{2, 1}},
		{item: first.newItem("blink"), At: Point{3, 1}},
		{item: first.newItem("axe"), At: Point{4, 1}, Price: 31},
		{item: first.newItem("blink"), At: Point{5, 1}, Price: 30},
	}
	play(t, w, east, east, east)
	_, err := w.apply(PickUp())
	expect[error](t, "buying beyond one's means", err, ErrTooPoor)
	play(t, w, east, PickUp())
	expect(t, "gold, slots, scrolls", [3]int{w.Gold, len(w.Hero.Pack), w.Hero.Pack[0].Count}, [3]int{0, 1, 2})

	play(t, w, Drop(0), west, east)
	expect(t, "slots after walking over what was dropped", len(w.Hero.Pack), 0)
	for range PackSize {
		w.give("knife")
	}
	_, err = w.apply(PickUp())
	expect[error](t, "with a full pack", err, ErrPackFull)
}

func TestMarketsBuyGearForGoldThatDoesNotScore(t *testing.T) {
	w := stage("@-")
	w.give("sword")
	w.give("chain")
	w.give("healing")
	play(t, w, Drop(1), east)
	expect(t, "gold for a drop outside", w.Gold, 0)
	expect(t, "sales", countOf(play(t, w, Drop(0), Drop(0)), EventSold), 1)
	expect(t, "gold, score, things lying", [3]int{w.Gold, w.score(), len(w.floor.Items)}, [3]int{first.itemsByKey["sword"].price / 4, 0, 2})
}

func TestArmourLendsItsTalentOnlyWhileWorn(t *testing.T) {
	w := stage("@")
	apron := w.give("apron")
	expect(t, "fire through the apron", w.fireDamage(&w.Hero, 10), 5)
	play(t, w, Use(apron))
	expect(t, "fire without it", w.fireDamage(&w.Hero, 10), 10)
}
