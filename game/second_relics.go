package game

import "slices"

// secondRelics are kept in a file for each family of builds. What pays in goods,
// gold, food or health does so only for what a run has a finite supply of: kills
// that give experience, new floors and consumables.
var secondRelics = slices.Concat(fireRelics, shadowRelics, forceRelics, timingRelics, groundRelics, bloodRelics, packRelics)
