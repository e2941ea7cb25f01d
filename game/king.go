package game

// court is whom the King calls on entering each phase.
var court = [...][]string{
	2: {"cinderling", "cinderling"},
	3: {"cinderling", "priest"},
}

const throneMending = 5 // health a turn

// bossPhase is 1 at first, 2 from two thirds of its health, and 3 from one third.
func bossPhase(m *creature) int { return min(1+3*m.Wounds/m.maxHP(), 3) }

// reign is the King's fight. He sweeps at a neighbour and breathes at anyone
// else; from the second phase on, every other attack is a rain of fire, which
// leaves less and less of the hall to stand in.
func reign(w *world, king *creature) bool {
	if phase := max(king.Mind.Phase, 1) + 1; phase <= bossPhase(king) {
		king.Mind.Phase = phase
		w.emit(Event{Kind: EventEnraged, ActorNoun: king.noun(), Amount: phase, At: king.At})
		for _, key := range court[phase] {
			w.callUp(king, key)
		}
		return true
	}
	if king.Mind.Phase > 1 && king.Mind.Specials%2 == 0 {
		w.windUp(king, AttackRainOfFire, w.cross(w.Hero.At, king.Mind.Phase))
		return true
	}
	return windUpSweep(w, king) || drawBreath(w, king)
}

// cross returns centre and the open cells of four straight arms.
func (w *world) cross(centre Point, arm int) []Point {
	cells := []Point{centre}
	for i := 0; i < len(directions); i += 2 {
		for p := range ray(centre, centre.Add(directions[i]), arm) {
			if !w.floor.terrain(p).Walkable() {
				break
			}
			cells = append(cells, p)
		}
	}
	return cells
}

// resumeThrone takes a King who has lost the hero back to the Crown, where he
// mends and sleeps: the fight cannot be won in instalments.
func (w *world) resumeThrone(king *creature) {
	switch {
	case king.At.Distance(w.floor.Exit) > 1:
		w.approach(king, w.floor.Exit)
	case king.Wounds > 0:
		w.heal(king, throneMending, "")
	default:
		king.Mind.State, king.Mind.Sleep = Asleep, 1
	}
}

func unseal(w *world, king *creature) {
	dismiss(w, king)
	w.milestone(Event{Kind: EventUnsealed, At: king.At})
}

func (w *world) crownGuarded() bool {
	for _, m := range w.floor.Monsters {
		if m.is(guardian) && m.alive() {
			return true
		}
	}
	return false
}
