package game

var secondKits = []kitPlan{}

var secondAbilities = []perk{}
