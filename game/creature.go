package game

import (
	"cmp"
	"slices"
)

// A creature, hero or monster, is a species plus the components that have
// changed from it: a fighter's state, a pack with equipment, and a mind.
type creature struct {
	Kind     speciesRef     `json:"kind"`
	ID       int            `json:"id,omitempty"`
	Noun     Noun           `json:"noun,omitempty"` // if not its species'
	Name     string         `json:"name,omitempty"` // in English, if it has a Noun
	At       Point          `json:"at"`
	Wounds   int            `json:"wounds,omitempty"`
	Gains    figures        `json:"gains,omitzero"`
	Energy   int            `json:"energy,omitempty"`
	Statuses []Status       `json:"statuses,omitempty"`
	Pack     []item         `json:"pack,omitempty"`
	Mind     mind           `json:"mind,omitzero"`
	Master   int            `json:"master,omitempty"` // the ID of whoever made it; such minions give no experience
	Perks    []perkRef      `json:"perks,omitempty"`  // but for the hero's talents
	Memos    map[Noun]*memo `json:"memos,omitempty"`  // by perk
}

type figures struct {
	MaxHP   int `json:"max_hp,omitempty"`
	Power   int `json:"power,omitempty"`
	Defence int `json:"defence,omitempty"`
}

func (f figures) times(n int) figures { return figures{n * f.MaxHP, n * f.Power, n * f.Defence} }

func (c *creature) noun() Noun   { return cmp.Or(c.Noun, c.Kind.Noun) }
func (c *creature) name() string { return cmp.Or(c.Name, c.Kind.Name) }

func (c *creature) rename(noun Noun) { c.Noun, c.Name = noun, noun.english() }

func (c *creature) isHero() bool         { return c.Kind.Noun == TheHero }
func (c *creature) is(trait traits) bool { return c.Kind.traits&trait != 0 }
func (c *creature) maxHP() int           { return c.Kind.MaxHP + c.Gains.MaxHP }
func (c *creature) hp() int              { return max(0, c.maxHP()-c.Wounds) }
func (c *creature) alive() bool          { return c.hp() > 0 }

func (c *creature) power() int {
	power := c.Kind.Power + c.Gains.Power
	if weapon := c.worn(ClassWeapon); weapon != nil {
		power += weapon.power()
	}
	return power
}

func (c *creature) defence() int {
	defence := c.Kind.Defence + c.Gains.Defence
	if armour := c.worn(ClassArmour); armour != nil {
		defence += armour.Kind.Defence
	}
	return defence
}

// gain changes a living creature's figures for good, but never kills it.
func (c *creature) gain(f figures) {
	c.Gains = figures{max(c.Gains.MaxHP+f.MaxHP, 1-c.Kind.MaxHP), c.Gains.Power + f.Power, c.Gains.Defence + f.Defence}
	c.Wounds = min(c.Wounds, c.maxHP()-1)
}

func (w *world) speed(c *creature) int {
	speed := c.Kind.Speed
	if c.has(Hasted) {
		speed *= 2
	}
	return max(leastSpeed, min(w.modify(statSpeed, occasion{who: c}, speed), mostSpeed))
}

// worn returns the equipped item of a class, or nil.
func (c *creature) worn(class Class) *item {
	for i := range c.Pack {
		if it := &c.Pack[i]; it.Worn && it.Kind.Class == class {
			return it
		}
	}
	return nil
}

func (c *creature) shape() Shape {
	if weapon := c.worn(ClassWeapon); weapon != nil {
		return weapon.Kind.Shape
	}
	return ""
}

func (c *creature) has(kind StatusKind) bool {
	return slices.ContainsFunc(c.Statuses, func(s Status) bool { return s.Kind == kind })
}

func (c *creature) cure(kind StatusKind) {
	c.Statuses = slices.DeleteFunc(c.Statuses, func(s Status) bool { return s.Kind == kind })
}

// unaware reports whether a blow on the monster is a sneak attack.
func (c *creature) unaware() bool {
	return c.Mind.State == Asleep || c.Mind.State == Wandering || c.has(Confused) || c.has(Stunned)
}

// guardianStatusTurns is the longest that anything binds the guardian.
const guardianStatusTurns = 2

// afflict gives a status, or prolongs it. Confusion and stunning also spoil a
// wind-up.
func (w *world) afflict(c *creature, kind StatusKind, turns int) {
	o := occasion{who: c, what: kind.Noun()}
	if turns = w.modify(statStatusTurns, o, turns); turns == 0 || !c.alive() {
		return
	}
	if c.is(guardian) && kind != Braced {
		turns = min(turns, guardianStatusTurns)
	}
	if kind == Confused || kind == Stunned {
		c.Mind.Threat = nil
	}
	for i := range c.Statuses {
		if s := &c.Statuses[i]; s.Kind == kind {
			s.Turns = max(s.Turns, turns)
			return
		}
	}
	c.Statuses = append(c.Statuses, Status{kind, turns})
	w.reportOn(c, Event{Kind: EventStatus, WhatNoun: o.what, Amount: turns})
	o.amount = turns
	if w.fire(onStatus, o); kind == Burning {
		w.fire(onIgnite, o)
	}
}

// endure lets a turn of the ground and of its statuses work on a creature.
func (w *world) endure(c *creature) {
	ground := w.floor.at(c.At)
	if ground.Fire() {
		w.setAlight(c)
	}
	if len(c.Statuses) == 0 {
		return
	}
	if c.has(Burning) && ground.Terrain() != Water {
		if ground.Terrain().Flammable() {
			w.floor.ignite(c.At)
		}
		w.hurt(c, w.fireDamage(c, w.burnDamage(c)), harm{what: HarmFire, fiery: true})
	}
	if c.has(Poisoned) {
		w.hurt(c, w.modify(statPoison, occasion{who: c}, 1), harm{what: HarmPoison})
	}
	lasting := c.Statuses[:0]
	for _, s := range c.Statuses {
		s.Turns--
		doused := s.Kind == Burning && ground.Terrain() == Water
		if s.Turns > 0 && !doused {
			lasting = append(lasting, s)
		} else if c.isHero() {
			w.emit(Event{Kind: EventStatusEnd, TargetNoun: TheHero, WhatNoun: s.Kind.Noun(), At: c.At})
		}
	}
	c.Statuses = lasting
}
