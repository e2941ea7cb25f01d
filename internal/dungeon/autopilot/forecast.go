package autopilot

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
)

// The figures of the rules that a player learns by playing, since no view shows
// them. TestFatalIsNeverWrong holds them to the rules.
const (
	impactDamage    = 3
	lavaDamage      = 14
	poisonDamage    = 1
	starvingPeriod  = 4 // turns for each point of health lost
	levelHealth     = 2
	bloodthirstHeal = 2
	footworkDefence = 2
	duellistPower   = 2
)

func burnDamage(depth int) int  { return 2 + depth/4 }
func spikeDamage(depth int) int { return 4 + 2*depth }

// A forecast plays one action and its answer from a view, keeping only the harm
// to the hero that is certain.
type forecast struct {
	v        *game.View
	at       game.Point // where the hero will be
	thrown   bool       // the hero may have been moved from there
	burning  bool
	poisoned bool
	healing  int
	wounds   Doom
	doubts   map[*game.Monster]doubt
}

// A doubt is what may have become of a monster, from the least to the most.
type doubt uint8

const (
	mayFlee doubt = iota + 1 // what it has wound up still lands
	mayStop                  // stunned, confused, asleep or thrown back
	mayDie
)

func newForecast(v *game.View) *forecast {
	return &forecast{
		v: v, at: v.Hero.At, burning: Has(v, game.Burning), poisoned: Has(v, game.Poisoned),
		doubts: map[*game.Monster]doubt{},
	}
}

func (f *forecast) wound(source Source, damage int, by *game.Monster) {
	if damage > 0 {
		f.wounds = append(f.wounds, Wound{source, damage, by})
	}
}

// fire is what the hero loses to so much fire.
func (f *forecast) fire(damage int) int {
	if knows(f.v, "fireproof") {
		return damage / 2
	}
	return damage
}

// heroActs plays the hero's part. It reports false for an action that may be
// refused, or whose effect the view does not tell.
func (f *forecast) heroActs(action game.Action) bool {
	switch action.Verb {
	case game.VerbWait:
		return true
	case game.VerbMove:
		return action.At.Distance(game.Point{}) == 1 && f.move(action.At)
	case game.VerbUse:
		return f.v.CheckAim(action.Slot, action.At) == nil && f.use(action.Slot, action.At)
	case game.VerbPickUp:
		it := f.v.ItemAt(f.at)
		return it != nil && it.Class != game.ClassCrown && it.Price <= f.v.Hero.Gold && len(f.v.Pack) < game.PackSize
	}
	return false
}

func (f *forecast) move(step game.Point) bool {
	v := f.v
	struck, at := victims(v, step)
	if f.at = at; at != v.Hero.At && !knows(v, "trapper") {
		switch v.At(at).Terrain() {
		case game.SpikeTrap:
			f.wound(ByTrap, spikeDamage(v.Depth), nil)
		case game.FireTrap:
			f.burning = true
		}
	}
	for _, m := range struck {
		if m.DamageTaken >= m.HP && m.At.Distance(at) == 1 {
			f.wound(ByBurst, habitsOf(m).burst, m)
		}
		most := m.DamageTaken
		if (len(struck) > 1 || at != v.Hero.At) && knows(v, "duellist") { // it may be alone by then
			most += duellistPower
		}
		if v.Hero.Shape == game.Smash && !suffers(m.Statuses, game.Braced) {
			most += f.throw(m, step)
		}
		f.mayHurt(m, most)
	}
	return len(struck) > 0 || at != v.Hero.At
}

// throw knocks a monster a step back, and returns the most that this may hurt it.
func (f *forecast) throw(m *game.Monster, step game.Point) int {
	switch behind := f.v.At(m.At.Add(step)).Terrain(); behind {
	case game.Wall, game.Pillar, game.Statue:
		return impactDamage
	case game.Lava, game.Unknown:
		f.doubt(m, mayStop)
		return lavaDamage
	case game.SpikeTrap:
		return m.HP
	}
	f.doubt(m, mayStop)
	return impactDamage
}

func (f *forecast) use(slot int, target game.Point) bool {
	v, it := f.v, &f.v.Pack[slot]
	area := v.Area(slot, target)
	switch {
	case it.Class == game.ClassWeapon, it.Key == "haste":
	case it.Heal > 0 && v.Hero.HP < v.Hero.MaxHP:
		f.healing, f.burning, f.poisoned = min(it.Heal, v.Hero.MaxHP-v.Hero.HP), false, false
	case it.Damage > 0 && it.Aim == game.AimNone: // it finds the nearest
		if len(v.Monsters) == 0 || v.Monsters[0].At.Distance(f.at) > it.Range {
			return false
		}
		f.mayHurt(&v.Monsters[0], it.Damage)
	case it.Damage > 0:
		if slices.Contains(area, f.at) {
			f.wound(ByItem, f.fire(it.Damage), nil)
			f.burning = true
		}
		if slices.ContainsFunc(area, func(p game.Point) bool { return v.At(p).Ash() || !v.At(p).Visible() }) {
			f.healing += levelHealth + bloodthirstHeal // it may kill something unseen
		}
		for _, m := range f.standingIn(area) {
			f.mayHurt(m, it.Damage)
			f.mayBurn(m, it.Damage)
		}
	case it.Key == "confusion", it.Key == "sleep":
		for _, m := range f.standingIn(area) {
			f.doubt(m, mayStop)
		}
	default:
		return false
	}
	return true
}

func (f *forecast) standingIn(area []game.Point) (monsters []*game.Monster) {
	for _, p := range area {
		if m := f.v.MonsterAt(p); m != nil {
			monsters = append(monsters, m)
		}
	}
	return monsters
}

// mayHurt allows for a monster losing up to so much health.
func (f *forecast) mayHurt(m *game.Monster, damage int) {
	switch left := m.HP - damage; {
	case left <= 0:
		f.doubt(m, mayDie)
	case 3*left <= m.MaxHP && m.State == game.Hunting && habitsOf(m).timid:
		f.doubt(m, mayFlee)
	}
}

// mayBurn allows for a monster burning to death, after it has lost so much.
func (f *forecast) mayBurn(m *game.Monster, lost int) {
	if m.HP <= lost+burnDamage(f.v.Depth) {
		f.doubt(m, mayDie)
	}
}

// doubt records what may become of a monster, and what its death would bring
// down: its neighbours if it bursts, and the minions that it may have called.
func (f *forecast) doubt(m *game.Monster, d doubt) {
	if f.doubts[m] >= d {
		return
	}
	if f.doubts[m] = d; d < mayDie {
		return
	}
	h := habitsOf(m)
	for i := range f.v.Monsters {
		other := &f.v.Monsters[i]
		caught := h.burst > 0 && other.At.Distance(m.At) <= 2 // it may have come a step nearer
		if caught || h.wily && other.XP == 0 {
			f.doubt(other, mayDie)
		}
	}
}

// timePasses reports whether the action is sure to end the turn, which one of a
// hasted hero's two does not.
func (f *forecast) timePasses() bool {
	v := f.v
	hasted := Has(v, game.Hasted)
	for i := v.History.Len() - 1; i >= 0 && v.History.At(i).Turn == v.Turn; i-- {
		m := v.History.At(i)
		hasted = hasted || m.Kind == game.EventStatusEnd && m.WhatNoun == game.Hasted.Noun()
	}
	return !hasted || slices.ContainsFunc(v.Monsters, func(m game.Monster) bool { return m.State != game.Asleep && !m.SkipsTurn })
}

// monstersAct plays the monsters in the order of their IDs, as the rules do.
func (f *forecast) monstersAct() {
	var order []*game.Monster
	for i := range f.v.Monsters {
		order = append(order, &f.v.Monsters[i])
	}
	slices.SortFunc(order, func(a, b *game.Monster) int { return a.ID - b.ID })
	for _, m := range order {
		switch {
		case m.SkipsTurn || m.State == game.Asleep:
		case m.WindUpNoun != "":
			f.release(m)
		default:
			f.pursue(m)
		}
		if suffers(m.Statuses, game.Burning) || f.v.At(m.At).Fire() {
			f.mayBurn(m, m.DamageTaken)
		}
	}
}

func (f *forecast) release(m *game.Monster) {
	if slices.Contains(m.Threat, f.at) && f.doubts[m] < mayStop && !f.thrown {
		f.wound(ByWindUp, m.ThreatDamage-f.footwork(), m)
		f.burning = f.burning || ignites(m)
	}
	for _, caught := range f.standingIn(m.Threat) {
		if caught == m {
			f.doubt(m, mayDie)
		} else {
			f.mayHurt(caught, 2*m.Power+caught.DamageTaken)
		}
	}
}

func (f *forecast) pursue(m *game.Monster) {
	h := habitsOf(m)
	if !hunts(m) || f.thrown {
		return
	}
	if distance := m.At.Distance(f.at); distance > 1 && distance <= h.pull {
		f.thrown = true
	}
	if !reaches(f.v, m, f.at) {
		return
	}
	sure := !h.wily && f.doubts[m] == 0
	if blow := m.DamageDealt - f.footwork() - f.packLost(m); sure && m.ActsTwice && h.push == 0 {
		f.wound(ByBlow, 2*blow, m)
	} else if sure {
		f.wound(ByBlow, blow, m)
	}
	if h.push == 0 {
		return
	}
	switch behind := f.v.At(f.at.Add(f.at.Sub(m.At))).Terrain(); {
	case behind.Walkable() || behind == game.Unknown || m.At.Distance(f.at) > 1:
		f.thrown = true
	case !sure || h.push == 1 && Has(f.v, game.Braced) || m.Key == "ghost":
	case behind == game.Lava:
		f.wound(ByLava, f.fire(lavaDamage), m)
		f.burning = true
	default:
		f.wound(ByImpact, impactDamage, m)
	}
}

// footwork is the most defence that the hero may gain by moving.
func (f *forecast) footwork() int {
	if f.at != f.v.Hero.At && knows(f.v, "footwork") {
		return footworkDefence
	}
	return 0
}

// packLost is the most power that a monster may lose with the packmates that
// stood beside the hero.
func (f *forecast) packLost(m *game.Monster) (lost int) {
	for i := range f.v.Monsters {
		mate := &f.v.Monsters[i]
		stays := hunts(mate) && f.doubts[mate] == 0 && mate.At.Distance(f.at) == 1
		if mate != m && mate.Key == m.Key && mate.At.Distance(f.v.Hero.At) == 1 && !stays {
			lost++
		}
	}
	return min(lost, max(0, m.DamageDealt-(m.Power-f.v.Hero.Defence)))
}

func (f *forecast) heroEndures() {
	v, ground := f.v, f.v.At(f.at)
	wet := ground.Terrain() == game.Water
	if f.thrown {
		wet = v.Cells.Any(func(c game.Cell) bool { return c.Terrain() == game.Water })
	}
	if !wet && (f.burning || ground.Fire() && !f.thrown) {
		f.wound(ByFire, f.fire(burnDamage(v.Depth)), nil)
	}
	if f.poisoned {
		f.wound(ByPoison, poisonDamage, nil)
	}
	if v.Hero.Hunger == game.Starving && (v.Turn+1)%starvingPeriod == 0 && !hasFood(v) && v.ItemAt(f.at) == nil && !f.thrown {
		f.wound(ByHunger, 1, nil)
	}
}

// spoils is the most health that the deaths of monsters may bring the hero.
func (f *forecast) spoils() (health int) {
	xp := f.v.Hero.XP
	for m, d := range f.doubts {
		if d == mayDie && m.XP > 0 {
			xp += m.XP
			if knows(f.v, "bloodthirst") {
				health += bloodthirstHeal
			}
		}
	}
	if f.v.Hero.NextXP > 0 {
		health += xp / f.v.Hero.NextXP * levelHealth
	}
	return health
}

// secondWind is the most health that it may give. It cannot save a hero from a
// first wound that kills outright.
func (f *forecast) secondWind() int {
	v, first := f.v, f.wounds[0]
	alone := len(v.Monsters) == 0 || len(v.Monsters) == 1 && first.By != nil && !first.By.ActsTwice
	if !knows(v, "second_wind") || windSpent(v) || alone && first.Damage >= v.Hero.HP+f.healing+f.spoils() {
		return 0
	}
	return (v.Hero.MaxHP + levelHealth) / 4
}

// windSpent reports whether, since coming to this floor, the hero was seen to
// heal straight after a wound.
func windSpent(v *game.View) bool {
	for i := v.History.Len() - 1; i > 0; i-- {
		switch m := v.History.At(i); {
		case m.Kind == game.EventEntered, m.Kind == game.EventReturned:
			return false
		case m.Kind == game.EventHealed && m.TargetNoun == game.TheHero && wounds(v.History.At(i-1).Event):
			return true
		}
	}
	return false
}
