package game

var secondRelics = []perk{}
