package sim

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
)

// favouriteTalents are those that the scripts know how to use, best first.
var favouriteTalents = []string{"duellist", "executioner", "second_wind", "bloodthirst", "footwork", "herbalist", "artificer", "poise", "fireproof", "soft_step", "ascetic", "assassin"}

func (p *firstScript) levelUp(v *game.View) game.Action {
	if p.policy == Random {
		return game.Choose(v.Turn % len(v.Offers))
	}
	sortOf := func(o game.Offer) Policy {
		if o.Talent {
			return Talents
		}
		return Policy(o.Key)
	}
	appeal := func(o game.Offer) int {
		appeal := -20 * p.taken[sortOf(o)]
		if sortOf(o) == p.policy {
			appeal = 1000
		}
		if rank := slices.Index(favouriteTalents, o.Key); rank >= 0 {
			appeal -= 3*rank - 10
		} else if o.Talent {
			appeal -= 50
		}
		return appeal
	}
	best := slices.MaxFunc(v.Offers, func(a, b game.Offer) int { return appeal(a) - appeal(b) })
	p.taken[sortOf(best)]++
	return game.Choose(slices.Index(v.Offers, best))
}

func slotOf(v *game.View, key string) int {
	for slot := range v.Pack {
		if v.Pack[slot].Key == key {
			return slot
		}
	}
	return -1
}

func count(v *game.View, key string) int {
	if slot := slotOf(v, key); slot >= 0 {
		return v.Pack[slot].Count
	}
	return 0
}

func isSpare(it *game.Item) bool {
	return !it.Worn && (it.Class == game.ClassWeapon || it.Class == game.ClassArmour)
}

// tendPack takes and wears better gear, and sells what it replaces.
func (p *firstScript) tendPack(v *game.View) (game.Action, bool) {
	if here := v.ItemAt(v.Hero.At); here != nil && here.Price == 0 && here.Change > 0 && len(v.Pack) < game.PackSize {
		return game.PickUp(), true
	}
	for slot := range v.Pack {
		switch it := &v.Pack[slot]; {
		case it.Change > 0, it.Key == "whetstone" && p.keepsWeapon(v), it.Key == "mapping" && p.style == Careful:
			return game.Use(slot), true
		case isSpare(it) && (v.At(v.Hero.At).Terrain() == game.Carpet || len(v.Pack) == game.PackSize):
			return game.Drop(slot), true
		}
	}
	return game.Action{}, false
}

// keepsWeapon reports whether the weapon in hand is worth a whetstone.
func (p *firstScript) keepsWeapon(v *game.View) bool {
	return v.Hero.Weapon != "" && (p.style == Reckless || v.Depth >= 4)
}

// chooseWare returns the best ware that a careful player can afford, or nil.
// With gear to sell it returns any, for the carpet under it.
func (p *firstScript) chooseWare(v *game.View) *game.FloorItem {
	if p.style != Careful || len(v.Pack) == game.PackSize {
		return nil
	}
	var best *game.FloorItem
	bestWorth := 0
	selling := slices.ContainsFunc(v.Pack, func(it game.Item) bool { return isSpare(&it) })
	for i := range v.Items {
		switch ware := &v.Items[i]; {
		case ware.Price == 0:
		case selling:
			return ware
		case ware.Price <= v.Hero.Gold && wareWorth(v, &ware.Item) > bestWorth:
			best, bestWorth = ware, wareWorth(v, &ware.Item)
		}
	}
	return best
}

func wareWorth(v *game.View, it *game.Item) int {
	switch {
	case it.Class == game.ClassArmour:
		return 60 * it.Change
	case it.Class == game.ClassWeapon:
		return 30 * it.Change
	case it.Class == game.ClassFood && larder(v) < 900:
		return 100
	case it.Key == "healing":
		return 50
	case it.Key == "whetstone":
		return 35
	case slices.Contains(weaponsOfNeed, it.Key):
		return 20
	}
	return 0
}
