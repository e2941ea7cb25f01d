package game

import "slices"

// A patch is one cell of fire or of ash, and how long it has left.
type patch struct {
	At    Point `json:"at"`
	Turns int   `json:"turns"`
}

// smokeTurns is how long ash hangs over a burnt shelf or door.
const smokeTurns = 5

// ignite sets fire to any dry ground, and to whatever burns.
func (f *floor) ignite(p Point) {
	t := f.terrain(p)
	if !f.at(p).Fire() && t != Water && (t.Walkable() || t.Flammable()) {
		f.Ground[p.Index()] |= cellFire
		f.Fires = append(f.Fires, patch{p, fireTurns})
	}
}

func (f *floor) cloud(p Point, turns int) {
	if !f.at(p).Ash() && f.terrain(p).Walkable() {
		f.Ground[p.Index()] |= cellAsh
		f.Clouds = append(f.Clouds, patch{p, turns})
	}
}

// raiseAsh makes a cloud that thins from its edge inwards.
func (f *floor) raiseAsh(centre Point, radius int) {
	for _, p := range f.burst(centre, radius) {
		f.cloud(p, ashTurns-p.Distance(centre))
	}
}

// weather spreads the fires by a turn, lets old fire and ash die away, and loose rock fall.
func (w *world) weather() {
	f := w.floor
	w.dropRoof()
	for _, fire := range f.Fires { // the fires lit here wait for the next turn
		for _, d := range directions {
			if p := fire.At.Add(d); f.terrain(p).Flammable() && chance(w.dice, w.rules.spreadChance) {
				f.ignite(p)
			}
		}
	}
	f.Clouds = age(f.Clouds, func(p Point) { f.Ground[p.Index()] &^= cellAsh })
	f.Fires = age(f.Fires, func(p Point) {
		f.Ground[p.Index()] &^= cellFire
		if t := f.terrain(p); t == Tinder {
			f.set(p, Scorched)
		} else if t.Flammable() {
			w.reshape(p, Scorched)
			f.cloud(p, smokeTurns)
		}
	})
}

// age takes a turn from each patch, and removes those that have ended.
func age(patches []patch, end func(Point)) []patch {
	for i := range patches {
		if patches[i].Turns--; patches[i].Turns <= 0 {
			end(patches[i].At)
		}
	}
	return slices.DeleteFunc(patches, func(p patch) bool { return p.Turns <= 0 })
}

func (w *world) sparedByFire(c *creature) bool {
	born := 0
	if c.is(fireborn) {
		born = 1
	}
	return w.modify(statFireborn, occasion{who: c}, born) > 0
}

// fireDamage is what a creature really loses to so much fire.
func (w *world) fireDamage(c *creature, damage int) int {
	if w.sparedByFire(c) {
		return 0
	}
	return w.modify(statFireTaken, occasion{who: c}, damage)
}

func (w *world) setAlight(c *creature) {
	if !w.sparedByFire(c) && w.floor.terrain(c.At) != Water {
		w.afflict(c, Burning, burningTurns)
	}
}

// tipBrazier spills coals over the cells beyond a brazier.
func (w *world) tipBrazier(at, step Point) {
	w.emit(Event{Kind: EventTipped, ActorNoun: TheHero, At: at})
	w.floor.set(at, Scorched)
	centre := at.Add(step)
	if !w.floor.terrain(centre).Walkable() {
		centre = at
	}
	for _, p := range w.floor.burst(centre, 1) {
		if p != w.Hero.At {
			w.floor.ignite(p)
		}
	}
	w.makeNoise(at, fightNoise)
}
