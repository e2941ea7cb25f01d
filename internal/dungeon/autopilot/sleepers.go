package autopilot

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
)

// sleepers are the sleeping monsters of one floor that the player has been told
// of. They are remembered out of sight, or a way round one would turn back as
// soon as it led behind a wall. A nil *sleepers remembers none.
type sleepers struct {
	depth int
	known []sleeper
}

type sleeper struct {
	id       int
	at       game.Point
	seenFrom int // the distance at which it was last seen; some hide from farther
}

// rubbleNoise is how far sleepers hear rubble underfoot.
const rubbleNoise = 7

func (s *sleepers) any() bool { return s != nil && len(s.known) > 0 }

// company returns the monster in view that stops a task: one that is awake, or
// else a sleeper that is new. It takes note of every sleeper in view.
func (s *sleepers) company(v *game.View) (*game.Monster, Stop) {
	var awake, fresh *game.Monster
	if s != nil {
		fresh = s.note(v)
	}
	for i := range slices.Backward(v.Monsters) {
		if m := &v.Monsters[i]; s == nil || m.State != game.Asleep {
			awake = m
		}
	}
	switch {
	case awake != nil:
		return awake, Monster
	case fresh != nil:
		return fresh, Sleeper
	}
	return nil, Continue
}

// note brings the memory up to date, and returns the nearest sleeper that is new to it.
func (s *sleepers) note(v *game.View) (fresh *game.Monster) {
	s.known = slices.DeleteFunc(s.known, func(old sleeper) bool {
		if m := v.MonsterAt(old.at); m != nil && m.ID == old.id {
			return m.State != game.Asleep
		}
		cell := v.At(old.at)
		return s.depth != v.Depth || cell.Visible() && !cell.Ash() && old.at.Distance(v.Hero.At) <= old.seenFrom
	})
	s.depth = v.Depth
	for i := range slices.Backward(v.Monsters) {
		m := &v.Monsters[i]
		if m.State != game.Asleep {
			continue
		}
		now := sleeper{m.ID, m.At, m.At.Distance(v.Hero.At)}
		if j := slices.IndexFunc(s.known, func(old sleeper) bool { return old.id == m.ID }); j >= 0 {
			s.known[j] = now
		} else {
			s.known, fresh = append(s.known, now), m
		}
	}
	return fresh
}

// route returns the way to a goal that keeps the widest berth: out of earshot if
// it can. If the only way is through a sleeper in view, it returns that sleeper.
func (s *sleepers) route(v *game.View, goals []func(game.Point) bool) (way []game.Point, barrier *game.Monster) {
	for berth := v.Hero.Noise; berth >= 0; berth-- {
		allowed := func(from, to game.Point) bool { return s.allow(v, from, to, berth) }
		for _, goal := range goals {
			if way := search(v, goal, true, allowed); way != nil {
				return way, nil
			}
		}
	}
	empty := *v
	empty.Monsters = nil
	for _, goal := range goals {
		if way = Route(&empty, goal); way != nil {
			break
		}
	}
	for _, p := range way {
		if m := v.MonsterAt(p); m != nil {
			return nil, m
		}
	}
	if len(way) > 0 {
		if struck, _ := Victims(v, way[0].Sub(v.Hero.At)); len(struck) > 0 {
			return nil, struck[0]
		}
	}
	return way, nil // to see whether it is still there
}

// allow reports whether a step strikes no sleeper, and either keeps more than a
// berth from each or leads away from it.
func (s *sleepers) allow(v *game.View, from, to game.Point, berth int) bool {
	if berth == v.Hero.Noise && v.At(to).Terrain() == game.Rubble && !knows(v, "talent.soft_step") {
		berth = max(berth, rubbleNoise)
	}
	long := v.Hero.Shape == game.Reach || v.Hero.Shape == game.Lunge
	return !slices.ContainsFunc(s.known, func(m sleeper) bool {
		distance := m.at.Distance(to)
		return distance <= berth && distance <= m.at.Distance(from) || long && m.at == to.Add(to.Sub(from))
	})
}
