package game

var secondBestiary = []species{}

// secondAffixes are the affixes of elites, the aspects of the King and the knacks of species.
var secondAffixes = []perk{}
