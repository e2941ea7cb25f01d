package replay

import "github.com/ashen-depths/ashen-ssh/game"

// The tags in this file are the stored format: never reuse or reorder them. A
// new field goes at the end of its record, with a tag of its own.

// blank is what a key frame is a change from.
var blank = &game.View{Cells: game.NewGrid()}

// key codes a key frame: the latest messages, then the view.
func (c *coder) key(now *game.View, messages *[]game.Message, events *newEvents) {
	c.strings, c.hero = nil, game.Point{}
	list(c, 1, nil, messages, nil, messageFields)
	c.end()
	c.change(blank, now, events)
}

// change codes the difference between two views: three records, then the cells.
func (c *coder) change(old, now *game.View, events *newEvents) {
	heroFields(c, &old.Hero, &now.Hero)
	c.end()
	c.hero = now.Hero.At
	viewFields(c, old, now)
	c.end()
	list(c, 1, nil, &events.messages, nil, messageFields)
	flag(c, 2, false, &events.repeated)
	c.end()
	c.cells(old, now)
}

func viewFields(c *coder, old, now *game.View) {
	number(c, 1, old.Turn, &now.Turn)
	number(c, 2, old.Depth, &now.Depth)
	text(c, 3, old.Theme, &now.Theme)
	noun(c, 4, old.FloorNoun, &now.FloorNoun, old.FloorName, &now.FloorName)
	number(c, 5, old.Score, &now.Score)
	text(c, 6, old.Outcome, &now.Outcome)
	noun(c, 7, old.CauseNoun, &now.CauseNoun, old.Cause, &now.Cause)
	list(c, 8, old.Pack, &now.Pack, sameItem, itemFields)
	list(c, 9, old.Offers, &now.Offers, equal, offerFields)
	list(c, 10, old.Monsters, &now.Monsters, sameMonster, monsterFields)
	list(c, 11, old.Items, &now.Items, sameFloorItem, floorItemFields)
	list(c, 12, old.Graves, &now.Graves, equal, epitaphFields)
	number(c, 13, old.Edition, &now.Edition)
	text(c, 14, old.Choice, &now.Choice)
	number(c, 15, old.Heat, &now.Heat)
	list(c, 16, old.HeatRules, &now.HeatRules, samePerk, perkFields)
	list(c, 17, old.Route, &now.Route, equal, nounFields)
	flag(c, 18, old.Branch, &now.Branch)
	nested(c, 19, &old.FloorRule, &now.FloorRule, perkFields)
	list(c, 20, old.Fork, &now.Fork, equal, stairsFields)
	flag(c, 21, old.Sealed, &now.Sealed)
	nested(c, 22, &old.Catch, &now.Catch, perkFields)
	nested(c, 23, &old.Lair, &now.Lair, lairFields)
	if c.version == firstVersion { // which knew one edition, and one kind of choice
		if now.Edition, now.Choice = game.FirstEdition, ""; len(now.Offers) > 0 {
			now.Choice = game.ChoiceLevel
		}
	}
}

func heroFields(c *coder, old, now *game.Hero) {
	point(c, 1, old.At, &now.At)
	text(c, 3, old.Kit, &now.Kit)
	number(c, 4, old.HP, &now.HP)
	number(c, 5, old.MaxHP, &now.MaxHP)
	number(c, 6, old.Power, &now.Power)
	number(c, 7, old.Defence, &now.Defence)
	number(c, 8, old.Speed, &now.Speed)
	number(c, 9, old.Level, &now.Level)
	number(c, 10, old.XP, &now.XP)
	number(c, 11, old.NextXP, &now.NextXP)
	number(c, 12, old.Gold, &now.Gold)
	number(c, 13, old.Kills, &now.Kills)
	number(c, 14, old.Food, &now.Food)
	text(c, 15, old.Hunger, &now.Hunger)
	number(c, 16, old.Noise, &now.Noise)
	flag(c, 17, old.Hidden, &now.Hidden)
	noun(c, 18, old.WeaponNoun, &now.WeaponNoun, old.Weapon, &now.Weapon)
	text(c, 19, old.Shape, &now.Shape)
	noun(c, 20, old.ArmourNoun, &now.ArmourNoun, old.Armour, &now.Armour)
	list(c, 21, old.Statuses, &now.Statuses, sameStatus, statusFields)
	list(c, 22, old.Talents, &now.Talents, equal, offerFields)
	list(c, 23, old.Relics, &now.Relics, samePerk, perkFields)
	list(c, 24, old.Bargains, &now.Bargains, samePerk, perkFields)
	nested(c, 25, &old.Ability, &now.Ability, abilityFields)
	flag(c, 26, old.Restless, &now.Restless)
}

func statusFields(c *coder, old, now *game.Status) {
	text(c, 1, old.Kind, &now.Kind)
	number(c, 2, old.Turns, &now.Turns)
}

func offerFields(c *coder, old, now *game.Offer) {
	text(c, 1, old.Key, &now.Key)
	noun(c, 2, old.Noun, &now.Noun, old.Name, &now.Name)
	description(c, 3, old.DescriptionText, &now.DescriptionText, old.Description, &now.Description)
	flag(c, 4, old.Talent, &now.Talent)
	text(c, 5, old.Cost, &now.Cost)
	text(c, 6, old.CostText, &now.CostText)
}

// perkFields shares a record with abilityFields, and owns the tags below 32.
func perkFields(c *coder, old, now *game.Perk) {
	text(c, 1, old.Noun, &now.Noun)
	text(c, 2, old.Rule, &now.Rule)
	number(c, 3, old.Charge, &now.Charge)
	number(c, 4, old.MaxCharge, &now.MaxCharge)
}

func abilityFields(c *coder, old, now *game.Ability) {
	perkFields(c, &old.Perk, &now.Perk)
	text(c, 32, old.Aim, &now.Aim)
	number(c, 33, old.Range, &now.Range)
	number(c, 34, old.Radius, &now.Radius)
	flag(c, 35, old.Path, &now.Path)
	number(c, 36, old.Damage, &now.Damage)
}

func nounFields(c *coder, old, now *game.Noun) { text(c, 1, *old, now) }

func stairsFields(c *coder, old, now *game.Stairs) {
	point(c, 1, old.At, &now.At)
	text(c, 3, old.Floor, &now.Floor)
	text(c, 4, old.Danger, &now.Danger)
	text(c, 5, old.Reward, &now.Reward)
}

func lairFields(c *coder, old, now *game.Lair) {
	text(c, 1, old.Noun, &now.Noun)
	point(c, 2, old.Min, &now.Min)
	point(c, 4, old.Max, &now.Max)
	flag(c, 6, old.Shut, &now.Shut)
}

func termFields(c *coder, old, now *game.Term) {
	text(c, 1, old.Noun, &now.Noun)
	number(c, 2, old.Amount, &now.Amount)
}

// speciesFields shares a record with monsterFields, and owns the tags below 32.
func speciesFields(c *coder, old, now *game.Species) {
	if !c.reading && *old == *now {
		return
	}
	text(c, 1, old.Key, &now.Key)
	noun(c, 2, old.Noun, &now.Noun, old.Name, &now.Name)
	number(c, 3, old.Glyph, &now.Glyph)
	text(c, 4, old.Hue, &now.Hue)
	description(c, 5, old.RuleText, &now.RuleText, old.Rule, &now.Rule)
	number(c, 6, old.MaxHP, &now.MaxHP)
	number(c, 7, old.Power, &now.Power)
	number(c, 8, old.Defence, &now.Defence)
	number(c, 9, old.Speed, &now.Speed)
	number(c, 10, old.XP, &now.XP)
	number(c, 11, old.MinDepth, &now.MinDepth)
	number(c, 12, old.MaxDepth, &now.MaxDepth)
}

func monsterFields(c *coder, old, now *game.Monster) {
	speciesFields(c, &old.Species, &now.Species)
	number(c, 32, old.ID, &now.ID)
	point(c, 33, old.At, &now.At)
	number(c, 35, old.HP, &now.HP)
	text(c, 36, old.State, &now.State)
	number(c, 37, old.Sleep, &now.Sleep)
	list(c, 38, old.Statuses, &now.Statuses, sameStatus, statusFields)
	noun(c, 39, old.CarriesNoun, &now.CarriesNoun, old.Carries, &now.Carries)
	number(c, 40, old.DamageTaken, &now.DamageTaken)
	number(c, 41, old.DamageDealt, &now.DamageDealt)
	number(c, 42, old.HitsToKill, &now.HitsToKill)
	number(c, 43, old.HitsToDie, &now.HitsToDie)
	flag(c, 44, old.Unaware, &now.Unaware)
	flag(c, 45, old.ActsTwice, &now.ActsTwice)
	flag(c, 46, old.SkipsTurn, &now.SkipsTurn)
	noun(c, 47, old.WindUpNoun, &now.WindUpNoun, old.WindUp, &now.WindUp)
	list(c, 48, old.Threat, &now.Threat, equal, threatFields)
	number(c, 49, old.ThreatDamage, &now.ThreatDamage)
	list(c, 50, old.TakenTerms, &now.TakenTerms, sameTerm, termFields)
	list(c, 51, old.DealtTerms, &now.DealtTerms, sameTerm, termFields)
	nested(c, 52, &old.Mark, &now.Mark, perkFields)
	flag(c, 53, old.Boss, &now.Boss)
	number(c, 54, old.Reach, &now.Reach)
	number(c, 55, old.Push, &now.Push)
	number(c, 56, old.Pull, &now.Pull)
	number(c, 57, old.Burst, &now.Burst)
	flag(c, 58, old.Wily, &now.Wily)
	number(c, 59, old.LaterDamage, &now.LaterDamage)
}

func threatFields(c *coder, old, now *game.Point) { point(c, 1, *old, now) }

// itemFields shares a record with floorItemFields, and owns the tags below 32.
func itemFields(c *coder, old, now *game.Item) {
	if !c.reading && *old == *now {
		return
	}
	text(c, 1, old.Key, &now.Key)
	noun(c, 2, old.Noun, &now.Noun, old.Name, &now.Name)
	number(c, 3, old.Glyph, &now.Glyph)
	text(c, 4, old.Hue, &now.Hue)
	text(c, 5, old.Class, &now.Class)
	description(c, 6, old.DescriptionText, &now.DescriptionText, old.Description, &now.Description)
	number(c, 7, old.Count, &now.Count)
	flag(c, 8, old.Worn, &now.Worn)
	number(c, 9, old.Power, &now.Power)
	number(c, 10, old.Defence, &now.Defence)
	text(c, 11, old.Shape, &now.Shape)
	number(c, 12, old.Change, &now.Change)
	text(c, 13, old.Aim, &now.Aim)
	number(c, 14, old.Range, &now.Range)
	number(c, 15, old.Radius, &now.Radius)
	number(c, 16, old.Damage, &now.Damage)
	number(c, 17, old.Heal, &now.Heal)
	text(c, 18, old.Lends, &now.Lends)
}

func floorItemFields(c *coder, old, now *game.FloorItem) {
	itemFields(c, &old.Item, &now.Item)
	point(c, 32, old.At, &now.At)
	number(c, 34, old.Price, &now.Price)
	flag(c, 35, old.Visited, &now.Visited)
}

func epitaphFields(c *coder, old, now *game.Epitaph) {
	point(c, 1, old.At, &now.At)
	text(c, 3, old.Name, &now.Name)
	number(c, 4, old.Level, &now.Level)
	noun(c, 5, old.CauseNoun, &now.CauseNoun, old.Cause, &now.Cause)
}

// eventFields shares a record with messageFields, and owns the tags below 32.
func eventFields(c *coder, old, now *game.Event) {
	text(c, 1, old.Kind, &now.Kind)
	noun(c, 2, old.ActorNoun, &now.ActorNoun, old.Actor, &now.Actor)
	noun(c, 3, old.TargetNoun, &now.TargetNoun, old.Target, &now.Target)
	noun(c, 4, old.WhatNoun, &now.WhatNoun, old.What, &now.What)
	number(c, 5, old.Amount, &now.Amount)
	point(c, 6, c.hero, &now.At)
	point(c, 8, old.From, &now.From)
	switch {
	case c.version == firstVersion: // whose names alone do not tell a player from a thing
		now.ActorNoun, now.TargetNoun, now.WhatNoun = "", "", ""
		*now = now.WithNouns()
	case now.WhatNoun == "": // a ghost's ID
		text(c, 10, old.What, &now.What)
	}
}

func messageFields(c *coder, old, now *game.Message) {
	eventFields(c, &old.Event, &now.Event)
	number(c, 32, old.Turn, &now.Turn)
	number(c, 33, old.Count, &now.Count)
}

func equal[T comparable](a, b *T) bool        { return *a == *b }
func sameItem(a, b *game.Item) bool           { return a.Key == b.Key }
func sameFloorItem(a, b *game.FloorItem) bool { return a.At == b.At }
func sameMonster(a, b *game.Monster) bool     { return a.ID == b.ID }
func sameStatus(a, b *game.Status) bool       { return a.Kind == b.Kind }
func samePerk(a, b *game.Perk) bool           { return a.Noun == b.Noun }
func sameTerm(a, b *game.Term) bool           { return a.Noun == b.Noun }
