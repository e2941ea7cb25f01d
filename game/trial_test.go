package game

import (
	"slices"
	"strings"
	"testing"
)

// trialRules has the second edition's hero and nothing else of it, against monsters
// with round figures. Each hits the bare hero for 6, and takes 4 from bare hands.
var trialRules = func() *ruleset {
	dummy := func(key string, glyph rune, health int) species {
		return species{Species: Species{Key: key, Glyph: glyph, MaxHP: health, Power: 7, Speed: 100, XP: 1, MinDepth: 2}}
	}
	mason, cinderling, sentinel, king := dummy("mason", 'm', 100), dummy("cinderling", 'i', 100), dummy("sentinel", 'S', 100), dummy("king", 'K', 100)
	mason.special, mason.cooldown = windUpHeavyBlow, 9
	cinderling.traits, sentinel.Defence, king.traits = fireborn, 3, boss
	r := firstEdition()
	secondHero(&r)
	r.perks = slices.Concat(r.perks, secondTalents, secondRelics, secondAbilities, secondRunes, secondBargains)
	r.bestiary = []species{dummy("ghoul", 'g', 100), dummy("rat", 'r', 1), mason, cinderling, sentinel, king}
	r.firstLevelXP = largestFigure
	r.index()
	return &r
}()

// A trial stages a scene twice, without a perk and with it, and reads one figure from each.
type trial struct {
	scene         string // rows, parted by |
	given         []step // before the perk is taken
	steps         []step
	read          func(s *scene) int
	without, with int
}

// A scene keeps its cast in reading order, dead or alive.
type scene struct {
	*world
	t      *testing.T
	cast   []*creature
	events []Event
}

type step func(s *scene)

func steps(some ...step) []step { return some }

func newScene(t *testing.T, rows string) *scene {
	w := trialRules.stage(strings.Split(rows, "|")...)
	w.Hero.Perks, w.Hero.Memos = nil, nil
	s := &scene{world: w, t: t, cast: slices.Clone(w.floor.Monsters)}
	w.muster()
	return s
}

func (s *scene) run(steps []step) {
	for _, step := range steps {
		step(s)
	}
}

func do(actions ...Action) step {
	return func(s *scene) { s.events = append(s.events, play(s.t, s.world, actions...)...) }
}

func holding(noun Noun) step {
	return func(s *scene) {
		p := s.rules.perksByNoun[noun]
		if p.sort != SortRune {
			s.grant(p)
			return
		}
		s.Hero.worn(ClassWeapon).Rune = perkRef{p}
		s.muster()
	}
}

// able gives an ability that is charged.
func able(noun Noun) step {
	return func(s *scene) {
		holding(noun)(s)
		s.refill()
	}
}

func carrying(key string) step { return func(s *scene) { s.give(key) } }

func using(key string, at Point) step {
	return func(s *scene) { do(UseAt(s.give(key), at))(s) }
}

func asleep(n int) step {
	return func(s *scene) { s.cast[n].Mind = mind{State: Asleep, Sleep: 99} }
}

func suffering(n int, kind StatusKind) step {
	return func(s *scene) { s.afflict(s.cast[n], kind, 9) }
}

func wounded(n int) step          { return func(s *scene) { s.Hero.Wounds = n } }
func bleeding(n, wounds int) step { return func(s *scene) { s.cast[n].Wounds = wounds } }
func owning(gold int) step        { return func(s *scene) { s.Gold = gold } }

func tough(s *scene) { s.sturdy() }
func arriving(s *scene) {
	s.Events = nil
	s.fire(onEnter, occasion{who: &s.Hero, first: true})
	s.events = append(s.events, s.Events...)
}

// slaying has the hero kill so many rats with a blow each, on a cell that is free.
func slaying(rats int, at Point) step {
	return func(s *scene) {
		for range rats {
			s.floor.spawn(s.rules.speciesByKey["rat"], at).hunt(s.Hero.At)
			do(Move(s.Hero.At.toward(at)))(s)
		}
	}
}

func woundsOf(n int) func(*scene) int { return func(s *scene) int { return s.cast[n].Wounds } }
func columnOf(n int) func(*scene) int { return func(s *scene) int { return s.cast[n].At.X } }
func threatOf(n int) func(*scene) int { return func(s *scene) int { return s.damageToHero(s.cast[n]) } }
func blowOn(n int) func(*scene) int {
	return func(s *scene) int { return s.viewMonster(s.cast[n]).DamageTaken }
}

func turnsOf(n int, kind StatusKind) func(*scene) int {
	return func(s *scene) int { return statusTurns(s.cast[n], kind) }
}

func statusTurns(c *creature, kind StatusKind) int {
	for _, status := range c.Statuses {
		if status.Kind == kind {
			return status.Turns
		}
	}
	return 0
}

func heroWounds(s *scene) int { return s.Hero.Wounds }
func heroHaste(s *scene) int  { return statusTurns(&s.Hero, Hasted) }
func turnsTaken(s *scene) int { return s.Turn }
func goldHeld(s *scene) int   { return s.Gold }
func foodEaten(s *scene) int  { return MaxFood - s.Food }
func charges(s *scene) int    { return s.viewAbility().Charge }
func ashCells(s *scene) int   { return len(s.floor.Clouds) }

func goods(s *scene) (count int) {
	for _, it := range s.Hero.Pack {
		count += it.Count
	}
	return count
}

func cellsOf(terrain Terrain) func(*scene) int {
	return func(s *scene) (count int) {
		for _, cell := range s.floor.Ground {
			if cell.Terrain() == terrain {
				count++
			}
		}
		return count
	}
}

// runTrials checks that each of some rows has a trial, and passes it. A relic must also be named.
func runTrials(t *testing.T, rows []perk, trials map[Noun]trial) {
	expect(t, "trials", len(trials), len(rows))
	for _, row := range rows {
		t.Run(string(row.noun), func(t *testing.T) {
			trial, found := trials[row.noun]
			if !found {
				t.Fatal("no trial")
			}
			plain, changed := newScene(t, trial.scene), newScene(t, trial.scene)
			plain.run(slices.Concat(trial.given, trial.steps))
			changed.run(slices.Concat(trial.given, steps(holding(row.noun)), trial.steps))
			expect(t, "without and with", [2]int{trial.read(plain), trial.read(changed)}, [2]int{trial.without, trial.with})
			if trial.without == trial.with {
				t.Error("the trial shows nothing")
			}
			named := slices.ContainsFunc(changed.events, func(e Event) bool { return e.WhatNoun == row.noun })
			if row.noun.Sort() == SortRelic && !named {
				t.Error("the log never named it")
			}
		})
	}
}
