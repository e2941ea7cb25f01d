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
	starvingPeriod  = 4  // turns for each point of health lost
	roofPercent     = 25 // of full health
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
	if knows(f.v, "talent.fireproof") {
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
	struck, at := Victims(v, step)
	if f.at = at; at != v.Hero.At && !Trapproof(v) {
		switch v.At(at).Terrain() {
		case game.SpikeTrap:
			f.wound(ByTrap, spikeDamage(v.Depth), nil)
		case game.FireTrap:
			f.burning = true
		}
	}
	for _, m := range struck {
		if m.DamageTaken >= m.HP && m.At.Distance(at) == 1 {
			f.wound(ByBurst, m.Burst, m)
		}
		most := m.DamageTaken
		if (len(struck) > 1 || at != v.Hero.At) && knows(v, "talent.duellist") { // it may be alone by then
			most += duellistPower
		}
		if (v.Hero.Shape == game.Smash || v.Theme == game.Causeways) && !suffers(m.Statuses, game.Braced) {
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
	case 3*left <= m.MaxHP && m.State == game.Hunting: // no view tells who is timid
		f.doubt(m, mayFlee)
	}
}

// mayBurn allows for a monster burning to death, after it has lost so much.
func (f *forecast) mayBurn(m *game.Monster, lost int) {
	burn := burnDamage(f.v.Depth)
	if f.v.Edition > game.FirstEdition { // its monsters burn up to twice as fast as the hero
		burn *= 2
	}
	if m.HP <= lost+burn {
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
	for i := range f.v.Monsters {
		other := &f.v.Monsters[i]
		caught := m.Burst > 0 && other.At.Distance(m.At) <= 2 // it may have come a step nearer
		if caught || (m.Wily || m.Key == "undertaker") && other.XP == 0 || m.Boss && other.Boss {
			f.doubt(other, mayDie)
		}
	}
}
