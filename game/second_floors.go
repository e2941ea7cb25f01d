package game

var secondBranches = []floorPlan{}

// secondFloorRules each have the noun of their floor.
var secondFloorRules = []perk{}
