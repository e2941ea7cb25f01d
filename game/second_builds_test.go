package game

import (
	"fmt"
	"iter"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

// builds yields every relic, every pair of relics, and then large handfuls of
// everything that a hero can hold. Under -short it samples all but the first.
func builds() iter.Seq2[uint64, []Noun] {
	return func(yield func(uint64, []Noun) bool) {
		var all [][]Noun
		for i, a := range secondRelics {
			all = append(all, []Noun{a.noun})
			for _, b := range secondRelics[:i] {
				all = append(all, []Noun{a.noun, b.noun})
			}
		}
		rows, dice := slices.Concat(secondRelics, secondTalents, secondBargains), stream(0, playStream, 0)
		for range 100 {
			var handful []Noun
			for _, i := range dice.Perm(len(rows))[:25] {
				handful = append(handful, rows[i].noun)
			}
			all = append(all, handful)
		}
		for i, build := range all {
			if (len(build) == 1 || !testing.Short() || i%17 == 0) && !yield(uint64(i), build) {
				return
			}
		}
	}
}

// equip gives a staged hero some kit, with a rune on its weapon, and a build.
func (w *world) equip(dice *rand.Rand, build []Noun) {
	kitted := w.rules.outfit(pick(dice, secondKits).kit)
	kitted.Hero.At, kitted.Hero.Gains.MaxHP = w.Hero.At, 70
	w.Hero, w.Talents, w.Kit = kitted.Hero, kitted.Talents, kitted.Kit
	w.Hero.worn(ClassWeapon).Rune = perkRef{pick(dice, w.rules.perksBySort[SortRune])}
	for _, noun := range build {
		if !w.holds(noun) {
			w.grant(w.rules.perksByNoun[noun])
		}
	}
	w.Pending, w.Events = nil, nil
	w.muster()
	w.look()
}

// skirmish stages a build among five of the edition's monsters, with every sort of ground at hand.
func skirmish(dice *rand.Rand, build []Noun) *world {
	w := second.stage(
		`..""Y..=.`,
		`.;""..==.`,
		`...^@..0.`,
		`.0...;.v}`,
		`..*....:}`)
	w.equip(dice, build)
	w.Gold = 50
	for len(w.floor.Monsters) < 5 {
		kind, at := &second.bestiary[dice.IntN(len(second.bestiary))], Point{between(dice, 1, 9), between(dice, 1, 5)}
		if kind.weight > 0 && kind.MinDepth <= 5 && w.floor.terrain(at) == Floor && w.creatureAt(at) == nil {
			if m := w.floor.spawn(kind, at); chance(dice, 70) {
				m.hunt(w.Hero.At)
			}
		}
	}
	for range 4 {
		w.Hero.stow(second.newItem(w.anyOf(ClassScroll, ClassTool)))
	}
	w.look()
	return w
}

func skirmishAction(dice *rand.Rand, v *View) Action {
	target := v.Hero.At.Add(pick(dice, directions[:]))
	if len(v.Monsters) > 0 && chance(dice, 75) {
		target = v.Monsters[0].At
	}
	switch roll := dice.IntN(100); {
	case len(v.Offers) > 0:
		return Choose(0)
	case roll < 55:
		return Move(v.Hero.At.toward(target))
	case roll < 70:
		return Wait()
	case roll < 85:
		return Invoke(target)
	}
	return UseAt(dice.IntN(len(v.Pack)), target)
}

// brokenPromise compares the blows of an action with what the view showed before it.
func brokenPromise(v *View, a Action, events []Event) error {
	struck := map[Point]bool{}
	for i, e := range events {
		if e.Kind == EventPushed || e.Kind == EventPulled || e.Kind == EventSplit { // someone else may stand there now
			struck[e.At] = true
		}
		if e.Kind != EventHit && e.Kind != EventSneakHit {
			continue
		}
		if m := v.MonsterAt(e.At); e.ActorNoun == TheHero && a.Verb != VerbWait && m != nil && !struck[e.At] {
			if struck[e.At] = true; e.Amount != m.DamageTaken || m.Unaware && e.Kind != EventSneakHit {
				return fmt.Errorf("shown %d by %v, but %v", m.DamageTaken, m.TakenTerms, e)
			}
		}
		// A monster's blow is shown for things as they stand, and a parry can only lessen it.
		if m := v.MonsterAt(e.From); i == 0 && a.Verb == VerbWait && m != nil && len(v.Monsters) == 1 && e.Amount > m.DamageDealt {
			return fmt.Errorf("shown %d by %v, but %v", m.DamageDealt, m.DealtTerms, e)
		}
	}
	return nil
}

func TestEveryBuildKeepsItsPromises(t *testing.T) {
	const actions, mostEvents = 24, 200
	for seed, build := range builds() {
		dice := stream(seed, playStream, 1)
		w, savedAt := skirmish(dice, build), dice.IntN(actions)
		var twin *Game
		for i := range actions {
			if i == savedAt {
				var err error
				if twin, err = Load(mustSave(t, w)); err != nil {
					t.Fatalf("%v: %v", build, err)
				}
			}
			v := w.view()
			a := skirmishAction(dice, v)
			events, refusal := w.apply(a)
			if refusal != nil {
				continue
			}
			if err := brokenPromise(v, a, events); err != nil {
				t.Fatalf("%v, %v: %v", build, a, err)
			}
			if len(events) > mostEvents || w.chain.length >= longestChain {
				t.Fatalf("%v, %v: the triggers ran on: %v", build, a, events)
			}
			if twin != nil {
				if twins, _ := twin.Apply(a); !reflect.DeepEqual(events, twins) {
					t.Fatalf("%v, %v: %v, but after loading %v", build, a, events, twins)
				}
			}
		}
		if twin.Digest() != (&Game{w}).Digest() || !reflect.DeepEqual(twin.View().Hero, w.view().Hero) {
			t.Fatalf("%v: the loaded run has drifted", build)
		}
	}
}

// worth is all that a farm could raise, but for health.
type worth struct{ maxHealth, power, food, gold, experience, goods, score int }

func (w *world) worth() worth {
	return worth{w.Hero.maxHP(), w.Hero.power(), w.Food, w.Gold, w.Counters.Experience, goods(&scene{world: w}) + len(w.floor.Items), w.score()}
}

func (a worth) exceeds(b worth) bool {
	return a.maxHealth > b.maxHealth || a.power > b.power || a.food > b.food ||
		a.gold > b.gold || a.experience > b.experience || a.goods > b.goods || a.score > b.score
}

// farms are the places where something might be had for nothing.
var farms = map[string]func(w *world){
	"an empty floor":     func(*world) {},
	"a harmless monster": func(w *world) { w.addPunchbag(windUpHeavyBlow) },
	"a monster that splits for ever": func(w *world) {
		w.addPunchbag(func(w *world, m *creature) bool {
			if twin := w.spawnBeside(m, w.rules.speciesByKey["rat"]); twin != nil {
				twin.Gains.Power = -twin.Kind.Power
			}
			return true
		})
	},
	"the stairs": func(w *world) {
		below := w.rules.stage("@").floor
		below.Depth = 2
		below.set(below.Entrance, StairsUp)
		w.floor.set(w.Hero.At, StairsDown)
		w.Floors = append(w.Floors, below)
	},
}

func (w *world) addPunchbag(special func(*world, *creature) bool) {
	kind := *w.rules.speciesByKey["ghoul"]
	kind.MaxHP, kind.Power, kind.special, kind.cooldown = 150, 0, special, 2
	w.floor.spawn(&kind, w.Hero.At.Add(Point{1, 0})).hunt(w.Hero.At)
}

// farmLoops are the short loops that a farmer would try, given the nearest monster's cell.
var farmLoops = []func(w *world, foe Point) []Action{
	func(w *world, foe Point) []Action { return []Action{Move(w.Hero.At.toward(foe)), Invoke(foe)} },
	func(w *world, foe Point) []Action { return []Action{Move(w.Hero.At.toward(foe)), Wait()} },
	func(w *world, _ Point) []Action {
		return []Action{Invoke(w.Hero.At.Add(Point{0, 1})), Move(Point{0, 1}), Wait(), Move(Point{0, -1})}
	},
	func(w *world, foe Point) []Action {
		return []Action{UseAt(len(w.Hero.Pack)-1, foe), Move(w.Hero.At.toward(foe))}
	},
	func(*world, Point) []Action { return []Action{Use(0), Use(0), Drop(1), PickUp()} },
}

// findFarm tries a build's loops, all of them or one, on every farm. Health and food
// are kept low, since a gain that has reached its ceiling would go unseen.
func findFarm(rules *ruleset, seed uint64, build []Noun, thorough bool) error {
	const rounds = 10 // more kills than any charge that pays takes
	for name, farm := range farms {
		for i, loop := range farmLoops {
			if !thorough && uint64(i) != seed%uint64(len(farmLoops)) {
				continue
			}
			w := rules.stage("....", ".@..", "....")
			w.equip(stream(seed, playStream, i), build)
			w.Hero.Pack = slices.DeleteFunc(w.Hero.Pack, func(it item) bool { return it.Kind.Class == ClassPotion })
			farm(w)
			for range rounds { // what was in the pack is spent
				w.farmOnce(loop)
			}
			w.Food = 0
			settled, healed := w.worth(), 0
			for range rounds {
				healed += w.farmOnce(loop)
			}
			if now := w.worth(); now.exceeds(settled) || healed > 0 {
				return fmt.Errorf("%v farms %s by loop %d: from %+v to %+v, healing %d", build, name, i, settled, now, healed)
			}
		}
	}
	return nil
}

func TestNoBuildFarms(t *testing.T) {
	for seed, build := range builds() {
		if err := findFarm(trialRules, seed, build, len(build) == 1 && !testing.Short()); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAPlantedFarmIsFound(t *testing.T) {
	pay := map[string]func(w *world){
		"gold":   func(w *world) { w.Gold++ },
		"health": func(w *world) { w.mend(1) },
		"plenty": func(w *world) { w.mend(w.Hero.maxHP()) },
		"food":   func(w *world) { w.Food = min(w.Food+500, MaxFood) },
		"power":  func(w *world) { w.Hero.gain(figures{Power: 1}) },
		"goods":  func(w *world) { w.gift("blink", 1) },
	}
	rules := *trialRules
	rules.perksByNoun = maps.Clone(rules.perksByNoun)
	for prize, give := range pay {
		for _, when := range []trigger{onKill, onStrike, onWait, onDodge, onEnter, onTake} {
			planted := perk{noun: "relic.planted", sort: SortRelic}
			planted.on[when] = func(w *world, _ occasion) bool {
				give(w)
				return false
			}
			rules.perksByNoun[planted.noun] = &planted
			if findFarm(&rules, 0, []Noun{planted.noun}, true) == nil {
				t.Errorf("%s on trigger %d went unnoticed", prize, when)
			}
		}
	}
}

// farmOnce plays a round of a loop, and returns the health that it brought.
func (w *world) farmOnce(loop func(*world, Point) []Action) (healed int) {
	foe := w.Hero.At.Add(Point{1, 0})
	if seen := w.visibleMonsters(); len(seen) > 0 {
		foe = seen[len(seen)-1].At
	}
	for _, a := range append([]Action{Descend(), Ascend()}, loop(w, foe)...) {
		if a.Verb == VerbInvoke && !w.viewAbility().Ready() {
			continue // its refusal costs a view
		}
		w.Hero.Wounds = w.Hero.maxHP() / 3 // so that there is always something to heal
		events, _ := w.apply(a)            // a farmer tries what is refused, too
		for _, e := range events {
			if e.Kind == EventHealed && e.TargetNoun == TheHero {
				healed += e.Amount
			}
		}
		for _, m := range w.floor.Monsters {
			m.Wounds = 0 // so that the punchbag lasts
		}
	}
	return healed
}
