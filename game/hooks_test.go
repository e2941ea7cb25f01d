package game

import (
	"reflect"
	"slices"
	"testing"
)

// withPerks returns the first edition with more rows, registered nowhere.
func withPerks(perks ...perk) *ruleset {
	r := firstEdition()
	r.perks = slices.Concat(r.perks, perks)
	r.index()
	return &r
}

// bearing stages a hero who holds the perks.
func bearing(row string, perks ...perk) *world {
	w := withPerks(perks...).stage(row).sturdy()
	for _, p := range perks {
		w.grant(w.rules.perksByNoun[p.noun])
	}
	return w
}

func kinds(events []Event) (all []EventKind) {
	for _, e := range events {
		all = append(all, e.Kind)
	}
	return all
}

func expectDeep[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestTheShownArithmeticIsTheRealOne(t *testing.T) {
	w := bearing("@s",
		perk{noun: "relic.a", mods: modifiers{statPower: plus(3), statTaken: plus(-2)}},
		perk{noun: "relic.b", foeMods: modifiers{statTaken: percent(50), statPower: plus(1)}})
	seen := w.view().Monsters[0]
	expectDeep(t, "the hero's blow", seen.TakenTerms, []Term{{TermPower, 4}, {"relic.a", 3}, {TermDefence, -1}, {"relic.b", -3}})
	expectDeep(t, "the answer", seen.DealtTerms, []Term{{TermPower, 8}, {"relic.b", 1}, {TermDefence, -1}, {"relic.a", -2}})
	play(t, w, east)
	expect(t, "foretold", [2]int{seen.DamageTaken, seen.DamageDealt}, [2]int{3, 6})
	expect(t, "wounds", [2]int{w.monster(0).Wounds, w.Hero.Wounds}, [2]int{3, 6})
}

func TestEachTriggerFires(t *testing.T) {
	for _, test := range []struct {
		trigger trigger
		foe     bool
		row     string
		item    string
		actions []Action
	}{
		{onTurn, true, "@g", "", waits(1)},
		{onMove, false, "@.", "", []Action{east}},
		{onMove, true, "@.g", "", waits(1)},
		{onStrike, false, "@g", "", []Action{east}},
		{onStruck, false, "@g", "", waits(1)},
		{onHurt, true, "@g", "", []Action{east}},
		{onDying, true, "@r", "axe", []Action{east}},
		{onKill, false, "@r", "axe", []Action{east}},
		{onDeath, true, "@r", "axe", []Action{east}},
		{onHeal, true, "@g", "", []Action{east}},
		{onStatus, false, "@..x", "", waits(1)},
		{onIgnite, false, "@i", "", waits(1)},
		{onPush, false, "@g.", "mace", []Action{east}},
		{onCollision, false, "@g", "mace", []Action{east}},
		{onTrap, false, "@^", "", []Action{east}},
		{onSpawn, true, "@o.", "", []Action{east}},
		{onWait, false, "@.", "", []Action{east, Wait()}},
		{onDodge, false, ".@m", "", []Action{Wait(), west}},
		{onUse, false, "@", "haste", []Action{Use(0)}},
		{onLeave, false, "@>", "", []Action{east, Descend()}},
		{onEnter, false, "@>", "", []Action{east, Descend()}},
	} {
		p := perk{noun: "relic.a"}
		hooks := &p.on
		if test.foe {
			hooks = &p.onFoe
		}
		hooks[test.trigger] = func(*world, occasion) bool { return true }
		w := bearing(test.row, p)
		if test.item != "" {
			w.give(test.item)
		}
		if n := countOf(play(t, w, test.actions...), EventTriggered); n != 1 {
			t.Errorf("trigger %d on %q fired %d times", test.trigger, test.row, n)
		}
	}
}

func TestAPerkIsNamedBeforeItsEffectAndKeepsCount(t *testing.T) {
	louder := modifiers{statNoise: func(_ *world, o occasion, noise int) int { return noise + o.recall().Charge }}
	w := bearing("@.", perk{noun: "relic.a", charges: 2, mods: louder, on: triggers{onWait: func(w *world, o occasion) bool {
		if !o.charge(1) {
			return false
		}
		w.afflict(o.who, Braced, 5)
		return true
	}}})
	expectDeep(t, "events of three waits", kinds(play(t, w, waits(3)...)), []EventKind{EventTriggered, EventStatus})
	expectDeep(t, "relics", w.view().Hero.Relics, []Perk{{"relic.a", "relic.a.rule", 2, 2}})
	expect(t, "noise, by the charge", w.view().Hero.Noise, first.baseNoise+2)
}

func TestAChainOfTriggersEnds(t *testing.T) {
	var perks []perk
	fired := 0
	for _, key := range "abcdefghijklmnop" { // each sets off all the others
		perks = append(perks, perk{noun: "relic." + Noun(key), on: triggers{onHurt: func(w *world, o occasion) bool {
			fired++
			w.hurt(o.who, 1, harm{what: HarmPoison})
			return false
		}}})
	}
	play(t, bearing("@g", perks[0]), Wait())
	expect(t, "firings of a hook that feeds itself", fired, 1)
	w := bearing("@g", perks...)
	w.Hero.Gains.MaxHP, fired = 9000, 0
	play(t, w, Wait())
	expect(t, "firings of sixteen", fired, len(perks)*longestChain)
}

func TestAPerkCanCheatDeathAndNarrowSight(t *testing.T) {
	w := bearing("@g...g", perk{noun: "relic.a", mods: modifiers{statSight: plus(-5)}, on: triggers{onDying: func(_ *world, o occasion) bool {
		if o.memo().Count++; o.memo().Count == 1 {
			o.who.Wounds--
		}
		return false
	}}})
	w.Hero.Wounds = w.Hero.maxHP() - 2
	play(t, w, Wait())
	expect(t, "health and monsters in sight", [2]int{w.Hero.hp(), len(w.view().Monsters)}, [2]int{1, 1})
	play(t, w, Wait())
	expect(t, "the second time", w.Outcome, Died)
}

func TestRunesAndAffixesArePartOfTheName(t *testing.T) {
	w := withPerks(
		perk{noun: "rune.a", mods: modifiers{statPower: plus(2)}},
		perk{noun: "affix.a", gains: figures{MaxHP: 10}, mods: modifiers{statSpeed: percent(200)}},
	).stage("@g").sturdy()
	w.monster(0).take(w.rules.perksByNoun["affix.a"])
	slot := w.give("dagger")
	w.Hero.Pack[slot].Plus, w.Hero.Pack[slot].Rune = 1, perkRef{w.rules.perksByNoun["rune.a"]}
	expect(t, "blows of the elite", countOf(play(t, w, Wait()), EventHit), 2)
	v := w.view()
	expect(t, "nouns", [3]Noun{v.Hero.WeaponNoun, v.Monsters[0].Noun, v.Monsters[0].Mark.Noun}, [3]Noun{"item.dagger+1/rune.a", "monster.ghoul/affix.a", "affix.a"})
	expect(t, "its health, and the blow", [2]int{v.Monsters[0].MaxHP, v.Monsters[0].DamageTaken}, [2]int{27, 9})
	play(t, w, Use(slot))
	expect(t, "the blow with the weapon put away", w.view().Monsters[0].DamageTaken, 4)
}

func TestAnAbilityNeedsItsChargeAndItsAim(t *testing.T) {
	w := bearing("@..g", perk{
		noun: "ability.a", charges: 1,
		active: &active{aim: AimMonster, reach: 3, effect: func(w *world, at Point) { w.afflict(w.floor.monsterAt(at), Stunned, 9) }},
		on:     triggers{onWait: func(_ *world, o occasion) bool { return o.charge(1) }},
	})
	refusal := func(a Action) error { _, err := w.apply(a); return err }
	expect[error](t, "uncharged", refusal(Invoke(w.monster(0).At)), ErrNotCharged)
	play(t, w, Wait())
	expect[error](t, "at nobody", refusal(Invoke(Point{2, 1})), ErrNoTarget)
	play(t, w, Invoke(w.monster(0).At))
	expect(t, "stunned, ready", [2]bool{w.monster(0).has(Stunned), w.view().Hero.Ability.Ready()}, [2]bool{true, false})
	w = stage("@")
	expect[error](t, "with none", refusal(Invoke(Point{})), ErrNoAbility)
}

func TestShrinesOfferRelicsAndBargains(t *testing.T) {
	w := withPerks(perk{noun: "relic.a"}, perk{noun: "relic.b", needs: "relic.a"}, perk{noun: "boon.a"}, perk{noun: "bane.a"}).stage("@{(")
	play(t, w, east, PickUp())
	_, err := w.apply(east)
	expect[error](t, "walking off", err, ErrChoiceWaits)
	expect(t, "offers, one relic needing the other", len(w.view().Offers), 1)
	play(t, w, Choose(0), east, PickUp())
	v := w.view()
	expect(t, "bargain", [3]Noun{v.Offers[0].Noun, v.Offers[0].Cost, v.Offers[1].Noun}, [3]Noun{"boon.a", "bane.a", "gain.nothing"})
	play(t, w, Choose(1), PickUp(), Choose(0))
	hero := w.view().Hero
	expect(t, "relics, boons and banes, turns", [3]int{len(hero.Relics), len(hero.Bargains), w.Turn}, [3]int{1, 2, 2})
	_, err = w.apply(PickUp())
	expect[error](t, "at the spent altar", err, ErrNothingHere)
}

func TestABossSealsTheStairs(t *testing.T) {
	r := firstEdition()
	r.bestiary = append(slices.Clone(r.bestiary), species{Species: Species{Key: "bull", Glyph: 'B', MaxHP: 1, Speed: 100}, traits: boss})
	r.index()
	w := r.stage(">@B")
	play(t, w, west)
	_, err := w.apply(Descend())
	expect[error](t, "descending", err, ErrSealed)
	expect(t, "ways opened", countOf(play(t, w, east, Descend()), EventWayOpened), 1)
}

func TestAForkLeadsToABranchUnderItsRuleAndTheHeat(t *testing.T) {
	w := newWorld(Config{Seed: 1, Edition: OtherEdition, Heat: 7, Relic: "relic.other"})
	survey(w, Item{}, Point{})
	fork := w.view().Fork
	expect(t, "stairs", len(fork), 2)
	w.Hero.At = fork[1].At
	play(t, w, Descend())
	g, err := Load(mustSave(t, w))
	if err != nil {
		t.Fatal(err)
	}
	v := g.View()
	expectDeep(t, "route", v.Route, []Noun{"floor.buried_gate", "floor.other"})
	expectDeep(t, "branches", g.Summary().Branches, []Noun{"floor.other"})
	expect(t, "heat, its rules, relics", [3]int{v.Heat, len(v.HeatRules), len(v.Hero.Relics)}, [3]int{1, 1, 1})
	expect(t, "noise under the floor's rule and the relic", v.Hero.Noise, 3+10+100)
	expect(t, "defence of a monster under the heat", g.world.defence(g.world.monster(0))-g.world.monster(0).defence(), 2)
	play(t, g.world, Ascend())
	expect(t, "place on returning", g.world.Hero.At, fork[1].At)
	expect(t, "the other stairs", g.world.floor.terrain(fork[0].At), Rubble)
}

func TestFoldingKeepsEveryCell(t *testing.T) {
	f := first.generate(1, 5) // its memory is blank, which is longer than one run can be
	f.ignite(f.Entrance)
	ground, memory := *f.Ground, *f.Memory
	f.fold()
	f.unfold()
	expect(t, "the same", ground == *f.Ground && memory == *f.Memory, true)
}
