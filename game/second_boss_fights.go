package game

import "slices"

// What each boss does with an action. Its lair keeps it hunting, so it always knows where the hero is.

// seekWater takes a step towards the nearest water that is free.
func (w *world) seekWater(m *creature) {
	if water, found := w.floor.nearest(m.At, func(p Point) bool { return w.floor.terrain(p) == Water && w.fits(m, p) }); found {
		w.stepBest(m, func(p Point) int { return -p.squaredDistance(water) })
	}
}

func stampede(w *world, m *creature) bool {
	return w.windUpLane(m, AttackCharge, m.At.Distance(w.Hero.At)+overrun)
}

// listen pounces on a hero who stands on anything loud, and otherwise follows the sound of breath.
func listen(w *world, m *creature) {
	w.renew(Bell)
	switch ground := w.floor.terrain(w.Hero.At); {
	case ground == Bell || ground == Rubble:
		w.windUp(m, AttackPounce, w.cross(w.Hero.At, 1))
	case w.besideHero(m):
		w.attack(m)
	default:
		w.approach(m, w.Hero.At)
	}
}

// alight ends a pounce on its first cell, or as near as there is room.
func alight(w *world, m *creature, t *threat) {
	at, _ := w.floor.nearest(t.Cells[0], func(p Point) bool { return p == m.At || w.fits(m, p) })
	if w.displace(m, at); at == t.Cells[0] && w.floor.terrain(at) == Bell {
		w.floor.set(at, Rubble)
		w.maim(m, 10, Bell.Noun())
		w.reel(m, reelTurns)
	}
}

// officiate fights as any monster does until it burns, and then makes for the font.
func officiate(w *world, m *creature) {
	if w.floor.at(m.At).Fire() {
		w.setAlight(m)
	}
	if m.has(Burning) {
		w.seekWater(m)
	} else {
		w.pursue(m)
	}
}

func flingWax(w *world, m *creature) bool {
	if !w.within(m, 1, lobRange) {
		return false
	}
	w.windUp(m, AttackWax, w.cross(w.Hero.At, 1))
	return true
}

// swim keeps to the water, but for its lunge. It spits at a hero whom it cannot get near.
func swim(w *world, m *creature) {
	nearer := func(p Point) int {
		if w.floor.terrain(p) != Water {
			return -Width * Width
		}
		return -p.squaredDistance(w.Hero.At)
	}
	switch {
	case !w.wet(m):
		w.seekWater(m)
	case m.Mind.Cooldown == 0 && w.within(m, 1, lungeRange) && w.windUpLane(m, AttackLunge, m.At.Distance(w.Hero.At)):
		w.startCooldown(m)
	case w.besideHero(m):
		w.attack(m)
	case !w.stepBest(m, nearer) && w.seesHero(m):
		shoot(w, m)
	}
}

// inland reports whether p is two cells or more from any water.
func (w *world) inland(p Point) bool {
	return w.floor.terrain(p).Walkable() && w.floor.terrain(p) != Water &&
		!slices.ContainsFunc(directions[:], func(d Point) bool { return w.floor.terrain(p.Add(d)) == Water })
}

// gasp chokes an eel that has come down inland, until she is back in the water. Then the ground where she lay sinks.
func gasp(w *world, o occasion) bool {
	m, stranded := o.who, o.memo()
	if stranded.At == (Point{}) {
		if w.dormant(m) || !w.inland(m.At) {
			w.renewIslands()
			return false
		}
		stranded.At = m.At
	}
	if w.exposeIf(m, !w.wet(m)); !w.wet(m) {
		w.maim(m, 12, "harm.air")
		return false
	}
	w.soak(stranded.At, 1)
	stranded.At = Point{}
	w.renewIslands()
	return true
}

// renewIslands raises the lair's dry ground once none is left to strand an eel on, whoever flooded it.
func (w *world) renewIslands() {
	if l := w.floor.Lair; l != nil && l.Shut && !slices.ContainsFunc(l.cells(terrains[Floor].glyph), w.inland) {
		w.restoreLair(func(t Terrain) bool { return t == Floor })
	}
}

// forge sends the elder smith after the hero, and keeps the younger apart and a throw away.
// They take turns to throw, and the younger stands still while the elder aims.
func forge(w *world, m *creature) {
	twin := w.allyNear(m, Width, func(c *creature) bool { return c.Kind == m.Kind })
	aiming := twin != nil && twin.Mind.Threat != nil
	switch {
	case m.Mind.Cooldown == 0 && !aiming && w.seesHero(m) && w.hasShot(m, torchRadius) && w.windUpLane(m, AttackHammer, Width):
		w.startCooldown(m)
		if t := m.Mind.Threat; twin != nil && !slices.Contains(t.Cells, twin.At) && w.between(m, twin) {
			t.Cells = append(t.Cells, twin.At)
		}
	case w.besideHero(m):
		w.attack(m)
	case twin != nil && m.ID < twin.ID:
		w.approach(m, w.Hero.At)
	case aiming:
	case twin != nil && m.At.Distance(twin.At) <= 3 && w.stepBest(m, twin.At.squaredDistance):
	case !w.seesHero(m) || !w.within(m, 1, aloofDistance):
		w.approach(m, w.Hero.At)
	}
}

// between reports whether the line from a through the hero goes on to pass within a cell of b.
func (w *world) between(a, b *creature) bool {
	for p := range ray(a.At, w.Hero.At, Width) {
		if p.Distance(a.At) > w.Hero.At.Distance(a.At) && p.Distance(b.At) <= 1 {
			return true
		}
	}
	return false
}

// recite lobs fire wherever the hero hides, shoots in between, and will not be stood beside.
func recite(w *world, m *creature) {
	switch {
	case m.Mind.Cooldown == 0:
		cells := []Point{w.Hero.At}
		for _, d := range compass {
			if p := w.Hero.At.Add(d); w.floor.terrain(p).Walkable() || w.floor.terrain(p) == Shelf {
				cells = append(cells, p)
			}
		}
		w.windUp(m, AttackBurningWord, cells)
		w.startCooldown(m)
	case w.besideHero(m):
		w.attack(m)
		w.blinkAway(m)
	case m.Mind.Cooldown == 1 && w.seesHero(m) && shoot(w, m):
	case !w.seesHero(m) || !w.hasShot(m, shotRange):
		w.approach(m, w.Hero.At)
	}
}

func (w *world) blinkAway(m *creature) {
	to, found := w.floor.nearest(m.At, func(p Point) bool { return p.Distance(w.Hero.At) >= aloofDistance && w.fits(m, p) })
	if found && m.alive() {
		w.emit(Event{Kind: EventBlinked, TargetNoun: m.noun(), At: to, From: m.At})
		w.displace(m, to)
	}
}

// brood hatches bloats from the heaps of rubble farthest from the hero and nearest by turns,
// and spits at a hero who keeps away.
func brood(w *world, m *creature) {
	young := countWhere(w.floor.Monsters, func(c *creature) bool { return c.Master == m.ID && c.is(bursting) && c.alive() })
	var nests []Point
	if l := w.floor.Lair; l != nil {
		nests = slices.DeleteFunc(l.cells(terrains[Rubble].glyph), func(p Point) bool { return w.creatureAt(p) != nil })
	}
	switch {
	case m.Mind.Cooldown == 0 && young < mostBrood && len(nests) > 0:
		slices.SortStableFunc(nests, func(p, q Point) int { return q.squaredDistance(w.Hero.At) - p.squaredDistance(w.Hero.At) })
		w.callUpAt(m, "bloat", nests[m.Mind.Specials%2*(len(nests)-1)])
		w.startCooldown(m)
	case w.besideHero(m):
		w.attack(m)
	case w.Turn%2 == 0 && w.within(m, 4, Width) && w.seesHero(m):
		w.strikeHero(m, EventShot, w.damageToHero(m))
	}
}
