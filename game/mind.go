package game

// A mind is the component that makes a creature a monster.
type mind struct {
	State    State   `json:"state,omitempty"`
	Sleep    int     `json:"sleep,omitempty"`    // turns of the hero's noise that it sleeps through
	Goal     Point   `json:"goal,omitzero"`      // where it believes the hero is
	Scent    int     `json:"scent,omitempty"`    // turns until it gives up a hunt or a flight
	Fled     int     `json:"fled,omitempty"`     // steps that it has run in the hero's sight
	Heading  int     `json:"heading,omitempty"`  // of its wandering, an index into directions
	Cooldown int     `json:"cooldown,omitempty"` // turns until its next special
	Specials int     `json:"specials,omitempty"` // how many it has used
	Phase    int     `json:"phase,omitempty"`    // of the guardian's fight
	Squad    int     `json:"squad,omitempty"`    // those of a floor that share one wake together
	Chase    int     `json:"chase,omitempty"`    // steps on which it has not gained on the hero
	Gap      int     `json:"gap,omitempty"`      // its distance from the hero after the last
	Threat   *threat `json:"threat,omitempty"`
}

const (
	aloofDistance = 5 // an aloof monster comes no nearer by choice
	bulkyMending  = 3 // health a turn
)

// act is one action of a monster.
func (w *world) act(m *creature) {
	switch {
	case m.Mind.State == Asleep || m.has(Stunned):
	case m.Mind.Threat != nil:
		w.release(m)
	case m.has(Confused):
		w.step(m, m.At.Add(pick(w.dice, directions[:])))
	case m.Mind.State == Wandering:
		w.wander(m)
	case m.Mind.State == Fleeing:
		w.flee(m)
	case m.Kind.acts != nil:
		m.Kind.acts(w, m)
	default:
		w.pursue(m)
	}
}

// step walks a monster to a neighbouring cell, if it can.
func (w *world) step(m *creature, to Point) bool {
	if m.has(Held) || m.is(rooted) || !w.fits(m, to) {
		return false
	}
	w.walk(m, to)
	return true
}

func (c *creature) hunt(goal Point) {
	c.Mind.State, c.Mind.Sleep, c.Mind.Goal, c.Mind.Scent = Hunting, 0, goal, scentTurns
}

// rouse sets a sleeper or a wanderer hunting, and its pack with it. Coming to
// its senses costs it an action.
func (w *world) rouse(m *creature, goal Point) {
	if m.Mind.State != Asleep && m.Mind.State != Wandering || w.dormant(m) {
		return
	}
	if m.Mind.State == Asleep {
		w.reportBy(m, Event{Kind: EventWoke})
	}
	m.hunt(goal)
	m.Energy = -actionCost
	w.fire(onRouse, occasion{who: m})
	if m.Mind.Squad != 0 {
		for _, mate := range w.floor.Monsters {
			if mate.Mind.Squad == m.Mind.Squad && mate.alive() {
				w.rouse(mate, goal)
			}
		}
	}
	if m.is(packHunter) {
		for _, mate := range w.floor.Monsters {
			if mate.Kind == m.Kind && mate.alive() && mate.At.Distance(m.At) <= torchRadius {
				w.rouse(mate, goal)
			}
		}
	}
}

// disturb makes a sleeper's sleep lighter.
func (w *world) disturb(m *creature, turns int) {
	if w.dormant(m) {
		return
	}
	if m.Mind.Sleep -= turns; m.Mind.Sleep <= 0 {
		w.rouse(m, w.Hero.At)
	}
}

// makeNoise disturbs the sleepers within radius, the nearer the more, and
// draws the wanderers.
func (w *world) makeNoise(at Point, radius int) {
	for _, m := range w.floor.Monsters {
		loudness := radius + 1 - m.At.Distance(at)
		switch {
		case loudness <= 0 || !m.alive():
		case m.Mind.State == Asleep:
			w.disturb(m, loudness)
		default:
			w.rouse(m, at)
		}
	}
}

// raiseAlarm brings all but the guardian from far around.
func (w *world) raiseAlarm(at Point) {
	for _, m := range w.floor.Monsters {
		if m.alive() && !m.is(guardian) && m.At.Distance(at) <= alarmNoise {
			w.rouse(m, at)
			m.Mind.Scent = 2 * alarmNoise
		}
	}
}

// noise is the distance within which the hero disturbs sleepers.
func (w *world) noise() int {
	noise := w.rules.baseNoise
	if armour := w.Hero.worn(ClassArmour); armour != nil {
		noise += armour.Kind.noise
	}
	return w.heroFigure(statNoise, noise)
}

// wander keeps a heading until something is in the way, which leads a monster
// along corridors and across rooms. It knows where the traps are.
func (w *world) wander(m *creature) {
	if w.seesHero(m) && m.At.Distance(w.Hero.At) <= w.modify(statNotice, occasion{who: m}, w.noise()+noticeMargin) {
		w.rouse(m, w.Hero.At)
		m.Energy = 0 // this was the action
		return
	}
	if m.is(guardian) {
		w.resumeThrone(m)
		return
	}
	side := 1 - 2*w.dice.IntN(2)
	for _, turn := range [...]int{0, side, -side, 2 * side, -2 * side, 3 * side, -3 * side, 4} {
		heading := (m.Mind.Heading + turn + len(directions)) % len(directions)
		to := m.At.Add(directions[heading])
		if !w.floor.at(to).Fire() && w.floor.trapAt(to) == Unknown && w.step(m, to) {
			m.Mind.Heading = heading
			return
		}
	}
}

func (w *world) pursue(m *creature) {
	sees := w.seesHero(m)
	if !w.track(m, sees) {
		m.Mind.State = Wandering
		return
	}
	ready := m.Kind.special != nil && (m.Kind.charges == 0 || m.Mind.Specials < m.Kind.charges)
	switch {
	case sees && ready && m.Mind.Cooldown == 0 && m.Kind.special(w, m):
		w.startCooldown(m)
	case sees && w.inReach(m):
		w.attack(m)
	case sees && ready && m.is(aloof) && w.hasShot(m, aloofDistance):
	default:
		if next, ok := w.nextStep(m, m.Mind.Goal); ok {
			w.step(m, next)
		} else if m.is(bulky) {
			w.retreat(m)
			m.Wounds = max(0, m.Wounds-bulkyMending)
		}
	}
}

// startCooldown counts a special, and starts the wait for the next.
func (w *world) startCooldown(m *creature) {
	m.Mind.Cooldown = w.modify(statCooldown, occasion{who: m}, m.Kind.cooldown)
	m.Mind.Specials++
}

// track updates where a hunter believes the hero is, and reports whether it
// still cares. Round a corner it follows the scent; ash breaks the trail.
func (w *world) track(m *creature, sees bool) bool {
	switch {
	case sees:
		m.Mind.Goal, m.Mind.Scent = w.Hero.At, scentTurns
	case w.heroHidden():
		m.Mind.Scent -= scentTurns / 2
	default:
		m.Mind.Scent--
		if m.Mind.Goal.Distance(w.Hero.At) <= 2 {
			m.Mind.Goal = w.Hero.At
		}
	}
	return m.Mind.Scent > 0
}

func (w *world) inReach(m *creature) bool {
	return m.At.Distance(w.Hero.At) <= m.reach() && m.At.inLine(w.Hero.At)
}

// reach is how far a monster's usual blow goes in a line.
func (c *creature) reach() int {
	if c.is(longArmed) || c.shape() == Reach {
		return 2
	}
	return 1
}

// windedForGood reports whether a monster has had the one flight that the rules allow it.
func (w *world) windedForGood(m *creature) bool {
	return w.rules.lastingWounds && m.Mind.Fled > fleeingBreath
}

func (w *world) startFleeing(m *creature) {
	m.Mind.State, m.Mind.Scent = Fleeing, scentTurns
	w.reportBy(m, Event{Kind: EventFled})
}

// flee runs from the hero, and turns when there is nowhere left to go, or no
// breath. Out of sight a coward mends and comes back, and a thief naps on its loot.
func (w *world) flee(m *creature) {
	if w.seesHero(m) {
		m.Mind.Scent = scentTurns
		m.Mind.Fled++
		if m.Mind.Fled > fleeingBreath || !w.retreat(m) && m.At.Distance(w.Hero.At) <= 2 {
			m.Mind.State = Cornered
			w.reportBy(m, Event{Kind: EventCornered})
		}
		return
	}
	if m.Mind.Scent--; m.Mind.Scent > 0 {
		if m.Mind.Scent > scentTurns/2 {
			w.retreat(m)
		}
		return
	}
	if !w.rules.lastingWounds {
		m.Wounds = 0
	}
	if m.is(timid) {
		if m.hunt(w.Hero.At); w.rules.lastingWounds {
			m.Mind.Fled = fleeingBreath + 1
		}
	} else {
		m.Mind.State, m.Mind.Sleep = Asleep, deepestSleep
	}
}

// retreat takes the step that leads farthest from the hero, if any does.
func (w *world) retreat(m *creature) bool {
	best := m.At
	for _, d := range directions {
		p := m.At.Add(d)
		if p.squaredDistance(w.Hero.At) > best.squaredDistance(w.Hero.At) && w.fits(m, p) && !w.floor.at(p).Fire() {
			best = p
		}
	}
	return best != m.At && w.step(m, best)
}
