package second

import (
	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
)

const (
	blowTurns  = 5    // what it is worth, in turns, to be spared a blow
	longestRun = 30   // turns
	mostScenes = 1500 // that one search looks at
)

// A scene is where the hero and a hunter might be, and the hero's first move on the way there.
type scene struct {
	hero, hunter game.Point
	opening      game.Action
}

// lure leads a hunter until the two stand as wanted. It searches the hero's steps
// and the hunter's likely answers for the way that takes fewest turns and blows.
// If calm is not nil, every other cell costs a blow too.
func (s *Script) lure(m *game.Monster, wanted func(hero, hunter game.Point) bool, calm func(game.Point) bool) game.Action {
	if autopilot.Has(s.v, game.Held) {
		return none
	}
	var byCost [longestRun + 2*blowTurns + 1][]scene
	byCost[0] = []scene{{hero: s.at, hunter: m.At}}
	seen := map[int]bool{}
	for cost := 0; cost < longestRun && len(seen) < mostScenes; cost++ {
		for _, now := range byCost[cost] {
			if cost > 0 && wanted(now.hero, now.hunter) {
				return now.opening
			}
			key := now.hero.Index()*game.Width*game.Height + now.hunter.Index()
			if seen[key] {
				continue
			}
			seen[key] = true
			for i := range len(directions) + 1 {
				next, action := now, game.Wait()
				if i > 0 {
					d := directions[i-1]
					next.hero, action = now.hero.Add(d), game.Move(d)
					if !s.mayStep(now, d, m) || cost == 0 && !s.canStep(s.at, d) {
						continue
					}
				}
				if cost == 0 {
					next.opening = action
				}
				price := cost + 1
				switch {
				case cost == 0 && (m.SkipsTurn || m.WindUpNoun != ""):
				case next.hunter.Distance(next.hero) > 1:
					next.hunter = s.nextStep(next.hunter, next.hero)
				case m.Burst > 0: // it would go off there
					continue
				default:
					price += blowTurns
				}
				if calm != nil && !calm(next.hero) {
					price += blowTurns
				}
				byCost[price] = append(byCost[price], next)
			}
		}
	}
	return none
}

// mayStep is canStep in a scene, where one monster has moved on.
func (s *Script) mayStep(now scene, step game.Point, hunter *game.Monster) bool {
	p := now.hero.Add(step)
	other := s.v.MonsterAt(p)
	return autopilot.Safe(s.v, p) && s.beyondGate(p) && p != now.hunter && (other == nil || other == hunter) &&
		(s.v.Hero.Shape != game.Reach || p.Add(step) != now.hunter)
}
