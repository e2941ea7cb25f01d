package game

var secondTalents = []perk{}
