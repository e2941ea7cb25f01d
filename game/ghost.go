package game

import "slices"

// A grave marks where a Ghost lies.
type grave struct {
	Epitaph
	GhostID string `json:"ghost_id"`
	Seen    bool   `json:"seen,omitempty"`
}

// ghost returns what a dead hero leaves, or nil.
func (w *world) ghost() *Ghost {
	if w.Outcome != Died {
		return nil
	}
	hero := &w.Hero
	ghost := &Ghost{Edition: w.rules.edition, Depth: w.Depth, Cause: w.Cause, CauseNoun: w.CauseNoun, Level: w.Level, MaxHP: hero.maxHP(), Power: hero.power(), Defence: hero.defence()}
	if weapon := hero.worn(ClassWeapon); weapon != nil {
		ghost.Weapon = weapon.Kind.Key
	}
	if armour := hero.worn(ClassArmour); armour != nil {
		ghost.Armour = armour.Kind.Key
	}
	return ghost
}

// usableGhosts keeps the first ghost of each floor that exists.
func usableGhosts(ghosts []Ghost) []Ghost {
	var usable []Ghost
	for _, ghost := range ghosts {
		taken := slices.ContainsFunc(usable, func(other Ghost) bool { return other.Depth == ghost.Depth })
		if !taken && ghost.Depth >= 1 && ghost.Depth <= MaxDepth {
			ghost.CauseNoun = ghost.CauseNoun.or(ghost.Cause)
			usable = append(usable, ghost)
		}
	}
	return usable
}

// bury adds the floor's ghost, if it has one, asleep on a grave in the half
// farther from the entrance. Nothing else on the floor changes.
func (w *world) bury(f *floor) {
	i := slices.IndexFunc(w.Ghosts, func(ghost Ghost) bool { return ghost.Depth == f.Depth })
	if i < 0 {
		return
	}
	var plots []Point
	f.flood(f.Entrance, func(p Point) bool {
		if f.vacant(p) && (f.Lair == nil || !f.Lair.Area.contains(p)) {
			plots = append(plots, p)
		}
		return true
	})
	ghost, at := w.Ghosts[i], pick(stream(w.Seed, graveStream, f.Depth), plots[len(plots)/2:])
	f.set(at, Grave)
	f.Grave = &grave{Epitaph: Epitaph{at, ghost.Name, ghost.Level, ghost.Cause, ghost.CauseNoun}, GhostID: ghost.ID}

	m := f.spawn(w.rules.speciesByKey["ghost"], at)
	m.rename(ghostOf(ghost.Name))
	m.Pack = w.bequest(ghost)
	m.Mind = mind{State: Asleep, Sleep: lightestSleep}
	want := ghost.figures()
	m.Gains.MaxHP += want.MaxHP - m.maxHP()
	m.Gains.Power += want.Power - m.power()
	m.Gains.Defence += want.Defence - m.defence()
}

// figures scales a ghost to its floor. It leans a little the way that the hero
// did, compared with a usual hero of that depth.
func (ghost Ghost) figures() figures {
	lean := func(had, usual, limit int) int { return max(usual-limit, min(had, usual+limit)) - usual }
	depth := ghost.Depth
	scaled := ghostFigures(depth)
	scaled.MaxHP += lean(ghost.MaxHP, 26+5*depth, 2*depth)
	scaled.Power += lean(ghost.Power, 5+3*depth/2, 1)
	scaled.Defence += max(0, lean(ghost.Defence, 1+depth, 1))
	return scaled
}

// bequest is the ghost's weapon, made keener, and its armour. What would be out
// of place on its floor is replaced by a whetstone.
func (w *world) bequest(ghost Ghost) []item {
	var pack []item
	suits := func(key string, class Class) bool {
		kind := w.rules.itemsByKey[key]
		return kind != nil && kind.Class == class && kind.minDepth <= ghost.Depth+1
	}
	if suits(ghost.Weapon, ClassWeapon) {
		weapon := w.rules.newItem(ghost.Weapon)
		weapon.Plus, weapon.Worn = 1+ghost.Depth/4, true
		if w.rules.edgeFollows { // whetting adds up, so it is worth no more than the whetstone
			weapon.Plus = 1
		}
		pack = append(pack, weapon)
	} else {
		pack = append(pack, w.rules.newItem("whetstone"))
	}
	if suits(ghost.Armour, ClassArmour) && w.rules.itemsByKey[ghost.Armour].weight > 0 {
		pack = append(pack, w.rules.newItem(ghost.Armour))
	}
	return pack
}

func layToRest(w *world, m *creature) {
	if grave := w.floor.Grave; grave != nil {
		w.Avenged = append(w.Avenged, grave.GhostID)
		w.milestone(Event{Kind: EventAvenged, TargetNoun: Named(grave.Name), What: grave.GhostID, At: m.At})
	}
}
