package game

// secondHeats are in order: each heat adds the next.
var secondHeats = []perk{}

// secondLaws hold in every run.
var secondLaws = []perk{}
