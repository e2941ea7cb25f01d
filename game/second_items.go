package game

var secondItems = []itemKind{}

var secondRunes = []perk{}
