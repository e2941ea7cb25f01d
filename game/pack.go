package game

import (
	"slices"
)

// An item is a thing or a stack, in a pack or on the ground.
type item struct {
	Kind  itemRef `json:"kind"`
	Count int     `json:"count"`
	Plus  int     `json:"plus,omitempty"` // of a weapon
	Worn  bool    `json:"worn,omitempty"`
	Rune  perkRef `json:"rune,omitzero"` // of a weapon
}

func (r *ruleset) newItem(key string) item { return item{Kind: itemRef{r.itemsByKey[key]}, Count: 1} }

func (it item) noun() Noun {
	if it.Rune.perk != nil {
		return it.Kind.Noun.plus(it.Plus).marked(it.Rune.noun)
	}
	return it.Kind.Noun.plus(it.Plus)
}

func (it item) name() string {
	if it.Plus == 0 && it.Rune.perk == nil {
		return it.Kind.Name
	}
	return it.noun().english()
}

func (it item) power() int { return it.Kind.Power + it.Plus }

// stackFor returns the slot that the item would join, or -1.
func (c *creature) stackFor(it item) int {
	return slices.IndexFunc(c.Pack, func(held item) bool { return held.Kind == it.Kind && it.Kind.consumable() })
}

func (c *creature) hasRoomFor(it item) bool { return len(c.Pack) < PackSize || c.stackFor(it) >= 0 }

func (c *creature) stow(it item) {
	if slot := c.stackFor(it); slot >= 0 {
		c.Pack[slot].Count += it.Count
	} else {
		c.Pack = append(c.Pack, it)
	}
}

// takeOne removes one thing from a slot.
func (c *creature) takeOne(slot int) item {
	one := c.Pack[slot]
	one.Count = 1
	if c.Pack[slot].Count--; c.Pack[slot].Count == 0 {
		c.Pack = slices.Delete(c.Pack, slot, slot+1)
	}
	return one
}

// stepOnItem picks up gold and consumables on the way, but nothing that has a
// price or that the hero has left before.
func (w *world) stepOnItem() {
	i := w.floor.itemAt(w.Hero.At)
	if i < 0 {
		return
	}
	lying := &w.floor.Items[i]
	wanted := lying.Kind.Class == ClassGold || lying.Kind.consumable() && !lying.Visited
	if wanted && lying.Price == 0 && !lying.Bait && w.pickUp() == nil {
		return
	}
	lying.Visited = true
	w.emit(Event{Kind: EventStandsOn, WhatNoun: lying.noun(), Amount: w.price(*lying), At: lying.At})
}

// price is what the hero would pay for an item: 0 unless it is a ware.
func (w *world) price(it lyingItem) int {
	if it.Price == 0 {
		return 0
	}
	return max(1, w.modify(statPrice, occasion{who: &w.Hero, what: it.Kind.Noun}, it.Price))
}

func (w *world) pickUp() error {
	i := w.floor.itemAt(w.Hero.At)
	if i < 0 {
		return w.openShrine()
	}
	lying := w.floor.Items[i]
	lying.Price = w.price(lying)
	switch {
	case lying.Kind.Class == ClassCrown:
		if w.crownGuarded() {
			return ErrCrownGuarded
		}
		w.finish(Won, Event{Kind: EventWon, WhatNoun: lying.noun()})
	case lying.Kind.Class == ClassGold:
		w.Gold += lying.Count
		w.Counters.GoldFound += lying.Count
		w.emit(Event{Kind: EventGold, Amount: lying.Count, At: lying.At})
	case lying.Price > w.Gold:
		return ErrTooPoor
	case !w.Hero.hasRoomFor(lying.item):
		return ErrPackFull
	case lying.Price > 0:
		w.Gold -= lying.Price
		w.Counters.GoldSpent += lying.Price
		w.Hero.stow(lying.item)
		w.milestone(Event{Kind: EventBought, WhatNoun: lying.noun(), Amount: lying.Price, At: lying.At})
	default:
		w.Hero.stow(lying.item)
		w.emit(Event{Kind: EventPickedUp, WhatNoun: lying.noun(), Amount: lying.Count, At: lying.At})
	}
	w.floor.Items = slices.Delete(w.floor.Items, i, i+1)
	w.fire(onTake, occasion{who: &w.Hero})
	if lying.Bait {
		w.plunder()
	}
	return nil
}

func (w *world) drop(slot int) error {
	if slot < 0 || slot >= len(w.Hero.Pack) {
		return ErrNoItem
	}
	it := w.Hero.Pack[slot]
	it.Worn = false
	if it.Kind.gear() && w.floor.terrain(w.Hero.At) == Carpet {
		w.sell(slot)
		return nil
	}
	at, ok := w.floor.scatter(it, w.Hero.At)
	if !ok {
		return ErrNoRoom
	}
	w.floor.Items[w.floor.itemAt(at)].Visited = true
	w.Hero.Pack = slices.Delete(w.Hero.Pack, slot, slot+1)
	w.emit(Event{Kind: EventDropped, ActorNoun: TheHero, WhatNoun: it.noun(), At: at})
	return nil
}

// sell trades gear for gold, which does not score. It cannot be bought back.
func (w *world) sell(slot int) {
	it := w.Hero.takeOne(slot)
	w.Gold += it.Kind.resale()
	w.emit(Event{Kind: EventSold, WhatNoun: it.noun(), Amount: it.Kind.resale(), At: w.Hero.At})
}

func (w *world) use(slot int, target Point) error {
	if slot < 0 || slot >= len(w.Hero.Pack) {
		return ErrNoItem
	}
	kind := w.Hero.Pack[slot].Kind
	if kind.gear() {
		w.toggleGear(&w.Hero.Pack[slot])
		return nil
	}
	if kind.Aim != AimNone {
		if err := w.view().CheckAim(slot, target); err != nil {
			return err
		}
	} else {
		target = w.Hero.At
	}
	if kind.check != nil {
		if err := kind.check(w); err != nil {
			return err
		}
	}
	w.consume(slot, target)
	return nil
}

func (w *world) toggleGear(it *item) {
	kind := EventRemoved
	if !it.Worn {
		kind = EventEquipped
		if w.rules.edgeFollows && isWeapon(it.Kind.itemKind) {
			w.Hero.moveEdge(it)
		}
		if old := w.Hero.worn(it.Kind.Class); old != nil {
			old.Worn = false
		}
	}
	it.Worn = !it.Worn
	w.emit(Event{Kind: kind, WhatNoun: it.noun(), At: w.Hero.At})
}

// moveEdge gives a weapon the whetting of all the others in the pack, and the
// rune of the one in hand unless it has its own.
func (c *creature) moveEdge(to *item) {
	if old := c.worn(ClassWeapon); old != nil && to.Rune.perk == nil {
		to.Rune, old.Rune = old.Rune, perkRef{}
	}
	plus := 0
	for i := range c.Pack {
		plus, c.Pack[i].Plus = plus+c.Pack[i].Plus, 0
	}
	to.Plus = plus
}

func (w *world) consume(slot int, target Point) {
	it := w.Hero.takeOne(slot)
	event := Event{Kind: EventUsed, WhatNoun: it.noun(), At: target, From: w.Hero.At}
	switch it.Kind.Class {
	case ClassPotion:
		w.Counters.PotionsDrunk++
	case ClassScroll:
		w.Counters.ScrollsRead++
	case ClassFood:
		w.Counters.MealsEaten++
		event = Event{Kind: EventAte, WhatNoun: it.noun(), At: w.Hero.At}
	default:
		w.Counters.ToolsUsed++
	}
	w.Used[it.Kind.Key]++
	w.emit(event)
	it.Kind.effect(w, w.describe(it), target)
	w.fire(onUse, occasion{who: &w.Hero, what: it.Kind.Noun, at: target})
}

// describe returns an item's figures as they are in this hero's hands.
func (w *world) describe(it item) Item {
	d := it.Kind.Item
	d.Noun, d.Name = it.noun(), it.name()
	d.Count, d.Worn, d.Power = it.Count, it.Worn, it.power()
	if it.Kind.gear() {
		d.Change = d.Power + d.Defence
		if worn := w.Hero.worn(d.Class); worn != nil {
			d.Change -= worn.power() + worn.Kind.Defence
			if w.rules.edgeFollows && !it.Worn {
				d.Change += worn.Plus
			}
		}
	}
	if it.Rune.perk != nil {
		d.DescriptionText = it.Rune.text.and(d.DescriptionText)
		d.Description = d.DescriptionText.english()
	}
	if d.Damage > 0 {
		d.Damage = w.modify(statItemDamage, occasion{who: &w.Hero, what: d.Noun}, d.Damage)
	}
	if d.Key == "healing" {
		d.Heal = w.heroFigure(statHealing, w.potionStrength())
	}
	return d
}
