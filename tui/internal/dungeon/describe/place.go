package describe

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// Shrine reports whether a terrain makes an offer to whoever picks up there.
func Shrine(terrain game.Terrain) bool { return terrain == game.Reliquary || terrain == game.Altar }

// WayAt returns the place in the view's fork of the stairs at a cell, or -1.
func WayAt(v *game.View, at game.Point) int {
	return slices.IndexFunc(v.Fork, func(way game.Stairs) bool { return way.At == at })
}

// Way gives the two labels of a fork's stairs.
func Way(lang *i18n.Language, way game.Stairs) []Note {
	return []Note{
		{ui.Blood, lang.T("dungeon.fork.danger", "Danger", way.Danger.Message())},
		{ui.Poison, lang.T("dungeon.fork.reward", "Reward", way.Reward.Message())},
	}
}

// Branches returns the floors of a route that a fork led to.
func Branches(edition game.Edition, route []game.Noun) []game.Noun {
	all := Nouns(edition.Perks(game.SortFloor)...)
	return slices.DeleteFunc(slices.Clone(route), func(floor game.Noun) bool { return !slices.Contains(all, floor) })
}

// Arrives reports whether the latest action brought the hero to a floor with a rule of its own.
func Arrives(v *game.View) bool {
	return v.FloorRule.Noun != "" && slices.ContainsFunc(v.Events, func(e game.Event) bool { return e.Kind == game.EventEntered })
}

// Floor gives the rule of the floor.
func Floor(lang *i18n.Language, v *game.View) Card {
	c := Card{Ink: ui.Ember, Title: Title(lang, v.FloorNoun), Tags: lang.T("dungeon.floor.depth", "N", v.Depth)}
	c.add(ui.Bone, lang.Say(v.FloorRule.Rule.Message()))
	return c
}

// groundCard describes a cell with nothing and nobody on it.
func groundCard(lang *i18n.Language, v *game.View, at game.Point) Card {
	terrain := v.At(at).Terrain()
	c := Card{Ink: ui.Bone, Title: Title(lang, terrain.Noun())}
	if way := WayAt(v, at); way >= 0 {
		c = Card{'>', ui.Gold, lang.T("dungeon.fork.stairs_to", "Floor", v.Fork[way].Floor.The()), "", Way(lang, v.Fork[way])}
	} else if terrain == game.StairsDown && v.Edition > game.FirstEdition {
		c.add(ui.Ash, lang.T("dungeon.look.no_way_back"))
	} else {
		c.add(ui.Ash, lang.Say(terrain.RuleText().Message()))
	}
	switch {
	case terrain == game.StairsDown && v.Sealed:
		c.add(ui.Ember, lang.T("dungeon.look.sealed"))
	case terrain == game.LockedReliquary:
		c.note(PerkNote(lang, v.FloorRule))
	case Shrine(terrain) && v.At(at).Visible():
		c.note(Catch(lang, v))
	}
	return c
}

// Underfoot describes what the hero could take or use without a step, if there is anything.
func Underfoot(lang *i18n.Language, v *game.View) Card {
	if v.ItemAt(v.Hero.At) != nil {
		return Cell(lang, v, v.Hero.At)
	}
	return groundCard(lang, v, v.Hero.At)
}

// StandsOnSomething reports whether [Underfoot] has anything to tell.
func StandsOnSomething(v *game.View) bool {
	here := v.At(v.Hero.At).Terrain()
	return v.ItemAt(v.Hero.At) != nil || Shrine(here) || here == game.LockedReliquary || here == game.Gate && v.Sealed || WayAt(v, v.Hero.At) >= 0
}
