package game

import (
	"slices"
	"testing"
)

// A tactic is what a hero does in a lair when there is nothing to dodge.
type tactic func(w *world, boss *creature) Action

// walkTo steps along a short safe way to a wanted cell, or waits there. If it can, it keeps out of the monsters' reach.
func (w *world) walkTo(wanted func(Point) bool) Action {
	exposed := func(p Point) bool {
		return w.unsafe(p) || !wanted(p) && slices.ContainsFunc(w.floor.Monsters, func(m *creature) bool {
			return m.At.Distance(p) == 1 && m.Mind.Threat == nil && !m.has(Exposed)
		})
	}
	if a := w.walkAvoiding(exposed, wanted); a != Wait() {
		return a
	}
	return w.walkAvoiding(w.unsafe, wanted)
}

func (w *world) walkAvoiding(shunned, wanted func(Point) bool) Action {
	firstStep := map[Point]Point{w.Hero.At: {}}
	for queue := []Point{w.Hero.At}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if wanted(at) {
			if at == w.Hero.At {
				break
			}
			return Move(firstStep[at])
		}
		for _, d := range directions {
			p := at.Add(d)
			_, seen := firstStep[p]
			open := !seen && w.fits(&w.Hero, p) && !w.floor.at(p).Fire()
			if open && (at != w.Hero.At || !shunned(p) && len(w.victims(d)) == 0) {
				if firstStep[p] = firstStep[at]; at == w.Hero.At {
					firstStep[p] = d
				}
				queue = append(queue, p)
			}
		}
	}
	return Wait()
}

func (w *world) unsafe(p Point) bool {
	return w.floor.at(p).Fire() || slices.ContainsFunc(w.floor.Monsters, func(m *creature) bool {
		return m.Mind.Threat != nil && slices.Contains(m.Mind.Threat.Cells, p)
	})
}

// dodge steps off a marked cell, to where fewest monsters are within reach.
func (w *world) dodge(boss *creature) Action {
	best, least := Wait(), Width
	for _, d := range directions {
		p, danger := w.Hero.At.Add(d), 0
		for _, m := range w.floor.Monsters {
			if m.At.Distance(p) == 1 && !m.has(Exposed) {
				danger += 2
			}
		}
		if boss.is(rooted) && p.Distance(boss.At) > 3 {
			danger++
		}
		if danger < least && w.fits(&w.Hero, p) && !w.unsafe(p) && len(w.victims(d)) == 0 {
			best, least = Move(d), danger
		}
	}
	return best
}

// brawl closes in and strikes.
func brawl(w *world, m *creature) Action {
	if w.besideHero(m) {
		return Move(m.At.Sub(w.Hero.At))
	}
	return w.walkTo(func(p Point) bool { return p.Distance(m.At) == 1 })
}

// beyond is the cells that follow p on the line from a monster.
func beyond(m *creature, p Point, cells int) []Point {
	return slices.Collect(ray(m.At, p, m.At.Distance(p)+cells))[m.At.Distance(p):]
}

func (w *world) touches(p Point, t Terrain) bool {
	return slices.ContainsFunc(w.floor.Lair.cells(terrains[t].glyph), func(q Point) bool {
		return p.squaredDistance(q) == 1 && w.floor.terrain(q) == t && !w.floor.at(q).Fire()
	})
}

func backToAPillar(w *world, m *creature) Action {
	return w.walkTo(func(p Point) bool { return w.floor.terrain(beyond(m, p, 1)[0]) == Pillar })
}

// tip walks to a brazier and tips it, if the fire would fall on a wanted cell.
func (w *world) tip(wanted func(centre Point) bool) Action {
	facing := func(p Point, worth func(Point) bool) int {
		return slices.IndexFunc(directions[:], func(d Point) bool { return w.floor.terrain(p.Add(d)) == Brazier && worth(p.Add(d).Add(d)) })
	}
	if i := facing(w.Hero.At, wanted); i >= 0 {
		return Move(directions[i])
	}
	return w.walkTo(func(p Point) bool { return facing(p, wanted) >= 0 })
}

// tactics follow each boss's rule, by lair.
var tactics = map[string]tactic{
	"bull_ring": backToAPillar,
	"belfry": func(w *world, _ *creature) Action {
		return w.walkTo(func(p Point) bool { return w.floor.terrain(p) == Bell })
	},
	"chandlery": func(w *world, m *creature) Action {
		if a := w.tip(func(centre Point) bool { return centre.Distance(m.At) <= 1 }); m.At.Distance(w.Hero.At) <= 3 && a != Wait() {
			return a
		}
		return w.walkTo(func(p Point) bool { return w.floor.terrain(p.Add(p.toward(m.At))) == Brazier })
	},
	"eel_pool": func(w *world, _ *creature) Action { return w.walkTo(w.inland) },
	"smithy": func(w *world, m *creature) Action {
		twin := w.floor.bosses()[1]
		return w.walkTo(func(p Point) bool {
			return slices.ContainsFunc(beyond(m, p, Width), func(q Point) bool { return q.Distance(twin.At) <= 1 }) && p != twin.At
		})
	},
	"last_library": func(w *world, _ *creature) Action {
		return w.walkTo(func(p Point) bool {
			return w.touches(p, Shelf) && !slices.ContainsFunc(w.floor.burst(p, 1), w.unsafe)
		})
	},
	"casting_floor": func(w *world, m *creature) Action {
		aimed := func(p Point) bool {
			return p.Distance(m.At) == 1 && slices.ContainsFunc(beyond(&creature{At: p}, m.At, slideCells), func(q Point) bool { return w.floor.terrain(q) == Lava })
		}
		if m.has(Braced) { // it cannot be moved yet, and its blows throw
			return w.walkTo(func(p Point) bool { return p.Distance(m.At) > 1 && w.floor.terrain(p) == Scorched })
		}
		if aimed(w.Hero.At) {
			return brawl(w, m)
		}
		if a := w.walkTo(aimed); m.At.Distance(w.Hero.At) <= 2 && (a != Wait() || aimed(w.Hero.At)) {
			return a
		}
		return w.walkTo(func(p Point) bool { return w.floor.terrain(p) == Scorched })
	},
	"hatchery": func(w *world, m *creature) Action {
		return w.walkTo(func(p Point) bool { return p.Distance(m.At) == 2 && p.X != m.At.X && p.Y != m.At.Y })
	},
	"hall_of_the_pyre": func(w *world, m *creature) Action {
		return w.walkTo(func(p Point) bool {
			return p.Distance(m.At) > 1 && w.floor.terrain(p.Add(p.toward(m.At))) == Water
		})
	},
	"hall_of_horns":    backToAPillar,
	"hall_of_lanterns": func(w *world, _ *creature) Action { return w.tip(func(Point) bool { return true }) },
	"hall_of_graves": func(w *world, m *creature) Action {
		eye := w.allyNear(m, Width, sworn)
		return w.walkTo(func(p Point) bool {
			if eye == nil {
				return p.Distance(m.At) > 1
			}
			return p.Distance(eye.At) == 1 && (m.At.Distance(eye.At) == 1 || p.Distance(m.At) >= eye.At.Distance(m.At))
		})
	},
}

// duel plays a lair to its end. The hero drinks, dodges, strikes an exposed boss
// and minions that are in the way, and leaves the rest to the tactic.
func duel(t *testing.T, w *world, plan tactic) (won bool) {
	t.Helper()
	for range 300 {
		bosses := w.floor.bosses()
		if len(bosses) == 0 || w.Outcome != Playing {
			break
		}
		m := bosses[0]
		potion := slices.IndexFunc(w.Hero.Pack, func(it item) bool { return it.Kind.Key == "healing" })
		minion := w.allyNear(&w.Hero, 1, func(c *creature) bool { return c.Master != 0 && !c.is(bursting) && len(c.Perks) == len(c.Kind.knacks) })
		var action Action
		switch {
		case w.unsafe(w.Hero.At) && !w.Hero.has(Held):
			action = w.dodge(m)
		case 3*w.Hero.hp() < w.Hero.maxHP() && potion >= 0:
			action = Use(potion)
		case m.has(Exposed):
			action = brawl(w, m)
		case minion != nil && !w.besideHero(m):
			action = brawl(w, minion)
		default:
			action = plan(w, m)
		}
		if _, err := w.apply(action); err != nil {
			play(t, w, Wait())
		}
	}
	return w.Outcome == Playing && w.floor.Lair.Won
}

// opened returns a duel's start: the hero on the nth of some cells just inside the gate, so that no test rests on one line of play.
func opened(plan *lairPlan, kit Kit, n int) *world {
	w := atTheGate(plan, kit)
	w.floor.flood(w.Hero.At, func(p Point) bool {
		if w.floor.Lair.Area.contains(p) {
			w.Hero.At, n = p, n-1
		}
		return n >= 0
	})
	w.tendLair()
	return w
}

func TestEveryKitBeatsEveryBossByUsingTheRoom(t *testing.T) {
	const openings = 16
	eachLair(t, func(t *testing.T, plan *lairPlan) {
		for _, kit := range second.kits {
			var w *world
			tries, won := 0, false
			for ; tries < openings && !won; tries++ {
				w = opened(plan, kit.kit, tries)
				won = duel(t, w, tactics[plan.noun.Key()])
			}
			if !won {
				t.Errorf("%s never wins", kit.kit)
				continue
			}
			t.Logf("%s: try %d, %d turns, %d damage", kit.kit, tries, w.Turn, w.Counters.DamageTaken)
			_, relic := w.floor.nearest(w.Hero.At, func(p Point) bool { return w.floor.terrain(p) == Reliquary })
			expect(t, "a reliquary", relic, plan.depth < MaxDepth)
			expect(t, "gate", w.floor.terrain(w.floor.Lair.gate()), Gate)
			expect(t, "monsters left", len(w.floor.Monsters), 0)
		}
	})
}

// TestTradingBlowsWithABossLoses has a hero who dodges and drinks, and so may use the room by luck.
func TestTradingBlowsWithABossLoses(t *testing.T) {
	eachLair(t, func(t *testing.T, plan *lairPlan) {
		const openings = 4
		wins := 0
		for _, kit := range second.kits {
			for n := range openings {
				if duel(t, opened(plan, kit.kit, n), brawl) {
					wins++
				}
			}
		}
		if t.Logf("%d wins", wins); 4*wins > openings*len(second.kits) {
			t.Error("that is over a quarter")
		}
	})
}
