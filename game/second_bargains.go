package game

// secondBargains are the boons and banes of altars.
var secondBargains = []perk{}
