package game

// secondXPPerLevel brings a hero to about level 11 by the end.
const secondXPPerLevel = 30

// secondHardening is the first figure to turn when a floor is too easy or too hard. docs/balance.md has the aims.
var secondHardening = [MaxDepth + 1]hardening{
	2: {health: 40, power: 1},
	3: {health: 35, power: 2, burn: 1},
	4: {health: 45, power: 3, burn: 1},
	5: {health: 55, power: 4, burn: 2},
	6: {health: 55, power: 4, burn: 2},
	7: {health: 80, power: 5, burn: 3},
	8: {health: 100, power: 6, burn: 4},
}
