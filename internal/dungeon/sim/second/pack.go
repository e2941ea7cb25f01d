package second

import (
	"slices"
	"strings"

	"github.com/ashen-depths/ashen-ssh/game"
)

// kitShapes are the weapons that feed each kit's ability.
var kitShapes = map[game.Kit]game.Shape{game.Wanderer: game.Stab, game.Lancer: game.Reach, game.Breaker: game.Smash, game.Scribe: game.Reach}

func (s *Script) slotOf(key string) int {
	for slot := range s.v.Pack {
		if s.v.Pack[slot].Key == key {
			return slot
		}
	}
	return -1
}

func (s *Script) count(key string) int {
	if slot := s.slotOf(key); slot >= 0 {
		return s.v.Pack[slot].Count
	}
	return 0
}

// larder is about how many turns of food the hero has, eaten or not.
func (s *Script) larder() int {
	const rationTurns = 650
	return s.v.Hero.Food + rationTurns*s.count("ration")
}

func isGear(it *game.Item) bool { return it.Class == game.ClassWeapon || it.Class == game.ClassArmour }

func isRune(it *game.Item) bool { return strings.HasPrefix(it.Key, "rune_") }

// upgrade is how much better gear is than what is worn, in halves of a point.
func (s *Script) upgrade(it *game.Item) int {
	merit := func(it *game.Item) (merit int) {
		if it.Lends != "" {
			merit++
		}
		if it.Shape != "" && it.Shape == kitShapes[s.v.Hero.Kit] {
			merit += 4
		}
		if it.Noun.Mark() != "" && s.v.Hero.WeaponNoun.Mark() == "" {
			merit += 4
		}
		return merit
	}
	for i := range s.v.Pack {
		if worn := &s.v.Pack[i]; worn.Worn && worn.Class == it.Class && s.Plans {
			return 2*it.Change + merit(it) - merit(worn)
		}
	}
	return 2 * it.Change
}

// worth is what an item would be worth to the hero, in gold.
func (s *Script) worth(it *game.Item) int {
	switch {
	case it.Class == game.ClassGold:
		return it.Count
	case it.Class == game.ClassCrown, len(s.v.Pack) == game.PackSize:
		return 0
	case it.Class == game.ClassArmour:
		return 40 * s.upgrade(it)
	case it.Class == game.ClassWeapon:
		return 25 * s.upgrade(it)
	case it.Class == game.ClassFood && s.larder() < 700:
		return 100
	case it.Key == "healing":
		return 60
	case !s.Plans:
		return 1
	case it.Key == "whetstone":
		return 65
	case isRune(it) && s.v.Hero.WeaponNoun.Mark() == "":
		return 70
	case it.Key == "lightning":
		return 35
	case slices.Contains(weaponsOfNeed, it.Key):
		return 20
	}
	return 1
}

// tendPack takes what is underfoot, wears the best gear, and sells what that replaces.
func (s *Script) tendPack() game.Action {
	if here := s.v.ItemAt(s.at); here != nil && here.Price == 0 && s.worth(&here.Item) > 0 && s.dares(here) {
		if s.v.Catch.Noun != "" && s.weary() {
			return game.Wait()
		}
		return game.PickUp()
	}
	armed := s.v.Hero.Weapon != ""
	for slot := range s.v.Pack {
		switch it := &s.v.Pack[slot]; {
		case it.Worn:
		case isGear(it) && s.upgrade(it) > 0, it.Key == "whetstone" && armed && (s.Plans || !s.Wary):
			return game.Use(slot)
		case s.Plans && (it.Key == "mapping" && !s.floor.explored || isRune(it) && armed && s.v.Hero.WeaponNoun.Mark() == ""):
			return game.Use(slot)
		case isGear(it) && (s.terrain(s.at) == game.Carpet || len(s.v.Pack) == game.PackSize):
			return game.Drop(slot)
		}
	}
	return none
}

// dares reports whether an item is worth the catch of its room, and is the best there if only one can be had.
func (s *Script) dares(it *game.FloorItem) bool {
	const roomSize = 5
	if !s.Plans {
		return true
	}
	switch s.v.Catch.Noun {
	case "catch.blood":
		return s.worth(&it.Item) >= 60
	case "catch.tithe":
		return s.worth(&it.Item) > s.v.Hero.Gold/4
	case "catch.choice":
		return !slices.ContainsFunc(s.v.Items, func(other game.FloorItem) bool {
			return !other.Visited && other.Price == 0 && other.At.Distance(it.At) <= roomSize && s.worth(&other.Item) > s.worth(&it.Item)
		})
	}
	return true
}

// chooseWare returns the best ware that the hero can afford, or nil.
func (s *Script) chooseWare() (choice *game.FloorItem) {
	const leastWorth = 10
	purse := s.v.Hero.Gold
	if s.holds("miser_purse") || s.holds("gilded_mail") {
		purse -= 150
	}
	for i := range s.v.Items {
		ware := &s.v.Items[i]
		if worth := s.worth(&ware.Item); s.Wary && ware.Price > 0 && ware.Price <= purse && worth >= leastWorth && (choice == nil || worth > s.worth(&choice.Item)) {
			choice = ware
		}
	}
	return choice
}
