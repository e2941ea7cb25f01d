package game

// secondHardening is the first figure to turn when a floor is too easy or too hard. docs/balance.md has the aims.
var secondHardening = [MaxDepth + 1]hardening{
	2: {health: 25, power: 1},
	3: {health: 30, power: 2},
	4: {health: 40, power: 2},
	5: {health: 40, power: 3},
	6: {health: 50, power: 3},
	7: {health: 60, power: 5},
	8: {health: 70, power: 6},
}
