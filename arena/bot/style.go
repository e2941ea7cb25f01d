package bot

// style is all that sets one house bot apart from another.
type style struct {
	name string

	// Tactics.
	harmless      bool // steps round the opponent rather than on it
	wary          bool // keeps a way home that the opponent cannot cut
	fearsSiege    bool // keeps a home that the opponent cannot enclose or nibble away
	huntRange     int  // the longest race to the opponent's band that it counts
	meleeTurns    int  // how far it searches for life and death at close quarters
	skirmishPlies int  // how far it searches for ground at close quarters

	// Planning.
	planWork    int // for each move, per hundred cells of the board
	longestLeg  int
	longestBand int
	stolenWorth int32   // of a cell of the opponent's, where a free one is freeWorth
	bounty      int32   // on the cell that the opponent stands on or set out from
	overhead    float64 // moves added to every loop, which favours large ones
	// clinging is how much it prefers loops near the opponent, which keep the
	// opponent's own loops small. leadClinging is added as it gets ahead.
	clinging, leadClinging float64
	dawdle                 int // moves spent strolling at home after each capture
}

// freeWorth is the planner's price of a cell that nobody owns.
const freeWorth = 4

// styles are the house bots, weakest first.
var styles = []style{
	{
		name:     "rat",
		harmless: true,
		planWork: 10, longestLeg: 5, longestBand: 14, stolenWorth: 1, overhead: 4, dawdle: 24,
	},
	{
		name: "ghoul",
		wary: true, huntRange: 5,
		planWork: 10, longestLeg: 5, longestBand: 14, stolenWorth: 4, overhead: 4, dawdle: 4,
	},
	{
		name: "wraith",
		wary: true, huntRange: far, meleeTurns: 1,
		planWork: 10, longestLeg: 20, longestBand: 60, stolenWorth: 6, overhead: 4,
	},
	{
		name: "warden",
		wary: true, fearsSiege: true, huntRange: far, meleeTurns: 3, skirmishPlies: 6,
		planWork: 120, longestLeg: 100, longestBand: far, stolenWorth: 10, bounty: 500, overhead: 9,
		clinging: 1, leadClinging: 1,
	},
}
