package second

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
)

// useRoom plays the boss's ploy: what its rule says will break its ward.
func (s *Script) useRoom(boss *game.Monster) game.Action {
	switch s.ploy() {
	case "bull", "horns":
		if action := s.backToPillar(); action != none {
			return action
		}
	case "abbot":
		return s.tipOver(boss)
	case "lanterns":
		if step, ok := s.brazierBeside(s.at, anywhere); ok {
			return game.Move(step)
		}
	case "graves":
		return s.leadToCourtier(boss)
	case "colossus":
		return s.topple(boss)
	case "queen":
		return s.leadBloats(boss)
	case "pyre":
		return s.lure(boss, func(_, king game.Point) bool { return s.terrain(king) == game.Water }, nil)
	}
	return s.takePost()
}

// post rates a cell as the place to stand and draw the boss's attack. 0 is no use.
func (s *Script) post(p game.Point) int {
	boss := s.fight.boss
	switch s.ploy() {
	case "bull", "horns":
		end, crossed := s.lane(boss.At, p, p)
		return rating(crossed && s.terrain(end) == game.Pillar && end.Distance(p) <= 2, end.Distance(p) == 1)
	case "listener":
		return rating(s.terrain(p) == game.Bell, true)
	case "eel":
		wet := func(d game.Point) bool { return s.terrain(p.Add(d)) == game.Water }
		return rating(!wet(game.Point{}) && !slices.ContainsFunc(directions[:], wet), true)
	case "smith":
		return s.betweenTwins(p)
	case "archivist":
		shelved := func(d game.Point) bool {
			return d.X*d.Y == 0 && s.terrain(p.Add(d)) == game.Shelf && !s.v.At(p.Add(d)).Fire()
		}
		return rating(slices.ContainsFunc(directions[:], shelved), true)
	case "lanterns":
		_, beside := s.brazierBeside(p, anywhere)
		return rating(beside, true)
	}
	return 0
}

const goodPost = 2

func rating(fair, good bool) int {
	switch {
	case fair && good:
		return goodPost
	case fair:
		return 1
	}
	return 0
}

func (s *Script) betweenTwins(p game.Point) (lanes int) {
	for _, thrower := range s.foes {
		for _, twin := range s.foes {
			if !thrower.Boss || !twin.Boss || twin == thrower || thrower.At.Distance(p) >= thrower.At.Distance(twin.At) {
				continue
			}
			for near := range square(twin.At, 1) {
				if _, crossed := s.lane(thrower.At, p, near); crossed && near.Distance(thrower.At) > p.Distance(thrower.At) {
					lanes++
					break
				}
			}
		}
	}
	return lanes
}

// backToPillar keeps to the nearest pillar, as the posts round it shift with every step of the boss.
func (s *Script) backToPillar() game.Action {
	if s.post(s.at) > 0 {
		return none
	}
	for _, d := range directions {
		if s.canStep(s.at, d) && s.post(s.at.Add(d)) > 0 {
			return none
		}
	}
	if s.besidePillar(s.at) {
		return none
	}
	if way := autopilot.Route(s.v, func(p game.Point) bool { return s.besidePillar(p) && s.v.MonsterAt(p) == nil }); len(way) > 0 {
		return s.safestStep(way)
	}
	return none
}

func (s *Script) besidePillar(p game.Point) bool {
	return slices.ContainsFunc(directions[:], func(d game.Point) bool { return s.terrain(p.Add(d)) == game.Pillar })
}

// leadToCourtier brings the King beside his eye, and stays beside him until he sweeps.
func (s *Script) leadToCourtier(king *game.Monster) game.Action {
	i := slices.IndexFunc(s.foes, s.isBait)
	if i < 0 {
		return none
	}
	eye := s.foes[i].At
	swept := func(hero, king game.Point) bool { return king.Distance(eye) == 1 && king.Distance(hero) == 1 }
	if blow, _ := autopilot.Blow(s.v, king); swept(s.at, king.At) && s.v.Hero.Shape != game.Cleave {
		return blow
	}
	return s.lure(king, swept, nil)
}

// takePost goes to where the boss's attack will undo it, and waits there.
func (s *Script) takePost() game.Action {
	free := func(p game.Point) bool { return s.beyondGate(p) && s.v.MonsterAt(p) == nil }
	here := s.post(s.at)
	for want := goodPost; want > here; want-- {
		way := autopilot.Route(s.v, func(p game.Point) bool { return free(p) && s.post(p) >= want })
		if len(way) > 0 && (here == 0 || len(way) <= 2) {
			return s.safestStep(way)
		}
	}
	if here == 0 && s.ploy() != "smith" {
		return s.head(func(p game.Point) bool { return s.beyondGate(p) && s.bordersUnseen(p) })
	}
	if here == 0 {
		return none
	}
	if blow := s.strike(); blow != none && s.v.Hero.Shape != game.Lunge {
		return blow
	}
	return game.Wait()
}

// safestStep is the first step of a way, or another that leads on as well and costs less.
func (s *Script) safestStep(way []game.Point) game.Action {
	if autopilot.Has(s.v, game.Held) {
		return s.first((*Script).strike, func(*Script) game.Action { return game.Wait() })
	}
	step := best{s.stepTo(way[0]), -s.danger(way[0])}
	for _, d := range directions {
		if p := s.at.Add(d); len(way) > 1 && p.Distance(way[1]) <= 1 && s.canStep(s.at, d) {
			step.consider(game.Move(d), -s.danger(p))
		}
	}
	return step.action
}

// canStep reports whether a move from a cell would be a step on to safe ground, and no blow of a long weapon.
func (s *Script) canStep(from, step game.Point) bool {
	p := from.Add(step)
	return autopilot.Safe(s.v, p) && s.v.MonsterAt(p) == nil && (s.v.Hero.Shape != game.Reach || s.v.MonsterAt(p.Add(step)) == nil)
}

// bossStance likes a dodge that ends beside where the boss will be, or near the next post.
func (s *Script) bossStance(p game.Point) int {
	boss := s.fight.boss
	charges := boss.WindUpNoun == game.AttackCharge
	switch {
	case len(boss.Threat) > 0 && (charges || boss.WindUpNoun == game.AttackLunge) && s.post(s.at) > 0:
		return 9 - min(9, p.Distance(boss.Threat[len(boss.Threat)-1]))
	case s.presses():
		return 9 - min(9, p.Distance(boss.At))
	case s.ploy() == "queen":
		return 9 - abs(p.Distance(boss.At)-2)
	}
	for radius := range 9 {
		for q := range square(p, radius) {
			if q.Distance(p) == radius && s.terrain(q).Walkable() && (!charges && s.post(q) > 0 || charges && s.besidePillar(q)) {
				return 9 - radius
			}
		}
	}
	return 0
}

// brazierBeside returns the direction of a brazier next to p that is wanted.
func (s *Script) brazierBeside(p game.Point, wanted func(spill game.Point) bool) (game.Point, bool) {
	for _, d := range directions {
		if s.terrain(p.Add(d)) == game.Brazier && wanted(p.Add(d).Add(d)) {
			return d, true
		}
	}
	return game.Point{}, false
}

func (s *Script) tipOver(abbot *game.Monster) game.Action {
	over := func(hero, boss game.Point) (game.Point, bool) {
		return s.brazierBeside(hero, func(spill game.Point) bool { return spill.Distance(boss) <= 1 })
	}
	if step, ok := over(s.at, abbot.At); ok {
		return game.Move(step)
	}
	if action := s.kindle(abbot); action != none {
		return action
	}
	return s.lure(abbot, func(hero, boss game.Point) bool {
		_, ok := over(hero, boss)
		return ok
	}, nil)
}

func anywhere(game.Point) bool { return true }

func (s *Script) topple(colossus *game.Monster) game.Action {
	const slide = 3
	lined := func(hero, boss game.Point) bool {
		step := boss.Sub(hero)
		if step.Distance(game.Point{}) == 2 && s.v.Hero.Shape == game.Reach && inLine(hero, boss) {
			step = game.Point{X: sign(step.X), Y: sign(step.Y)}
		}
		return step.Distance(game.Point{}) == 1 && s.impact(boss, step, slide) == lavaDamage
	}
	if blow, ok := autopilot.Blow(s.v, colossus); ok && lined(s.at, colossus.At) && !has(colossus, game.Braced) {
		return blow
	}
	return s.lure(colossus, lined, nil)
}

func (s *Script) leadBloats(queen *game.Monster) game.Action {
	calm := func(p game.Point) bool { return p.Distance(queen.At) == 2 || p.Distance(queen.At) == 3 }
	primed := func(hero, bloat game.Point) bool {
		return bloat.Distance(queen.At) == 1 && bloat.Distance(hero) == 1 && calm(hero)
	}
	if i := slices.IndexFunc(s.foes, func(m *game.Monster) bool { return m.Burst > 0 && m.WindUpNoun == "" }); i >= 0 {
		if primed(s.at, s.foes[i].At) {
			return game.Wait()
		}
		if action := s.lure(s.foes[i], primed, calm); action != none {
			return action
		}
	}
	if s.at.Distance(queen.At) != 2 {
		return s.head(func(p game.Point) bool { return p.Distance(queen.At) == 2 })
	}
	if blow, ok := autopilot.Blow(s.v, queen); ok && s.v.Hero.Shape == game.Reach {
		return blow
	}
	return game.Wait()
}
