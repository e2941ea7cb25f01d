package describe

import (
	"cmp"
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
)

// Crown returns the Crown if the hero has seen it on this floor, or else nil.
func Crown(v *game.View) *game.FloorItem {
	for i := range v.Items {
		if v.Items[i].Class == game.ClassCrown {
			return &v.Items[i]
		}
	}
	return nil
}

// HealingSlot returns the slot of the weakest thing in the pack that heals, or -1.
func HealingSlot(v *game.View) int {
	slot := -1
	for i := range v.Pack {
		if heal := v.Pack[i].Heal; heal > 0 && (slot < 0 || heal < v.Pack[slot].Heal) {
			slot = i
		}
	}
	return slot
}

// CarriesBetterGear reports whether anything in the pack would raise power or defence.
func CarriesBetterGear(v *game.View) bool {
	for i := range v.Pack {
		if v.Pack[i].Change > 0 {
			return true
		}
	}
	return false
}

// WareInSight reports whether the hero can see something for sale.
func WareInSight(v *game.View) bool {
	for i := range v.Items {
		if item := &v.Items[i]; item.Price > 0 && v.At(item.At).Visible() {
			return true
		}
	}
	return false
}

// Wares returns what the hero has seen for sale on this floor: weapons, armour,
// then the rest, each from the cheapest up.
func Wares(v *game.View) []game.FloorItem {
	wares := slices.DeleteFunc(slices.Clone(v.Items), func(item game.FloorItem) bool { return item.Price == 0 })
	shelf := func(ware game.FloorItem) int {
		return -slices.Index([]game.Class{game.ClassArmour, game.ClassWeapon}, ware.Class)
	}
	slices.SortStableFunc(wares, func(a, b game.FloorItem) int { return cmp.Or(shelf(a)-shelf(b), a.Price-b.Price) })
	return wares
}

// Knows reports whether the hero has seen a terrain on this floor.
func Knows(v *game.View, terrain game.Terrain) bool {
	return v.Cells.Any(func(c game.Cell) bool { return c.Terrain() == terrain })
}
