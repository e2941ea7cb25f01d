package bot

// style is all that sets one house bot apart from another.
type style struct {
	name   string
	rating int // see [Rating]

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
	// opponent's own loops small; below zero it keeps away. leadClinging is added
	// as it gets ahead.
	clinging, leadClinging float64

	// Resting.
	dawdle int  // moves spent at home after each capture
	nap    int  // the longest nap that now and then follows, per hundred turns of the game
	lurks  bool // rests at the border nearest the opponent, where others stroll
}

// freeWorth is the planner's price of a cell that nobody owns.
const freeWorth = 4

// styles are the house bots, weakest first. Servers store the ratings, so to change
// one takes a migration there.
var styles = []style{
	{
		name: "rat", rating: 472,
		harmless: true,
		planWork: 10, longestLeg: 5, longestBand: 14, stolenWorth: 1, overhead: 4, dawdle: 24,
	},
	{
		name: "moth", rating: 607,
		harmless: true,
		planWork: 10, longestLeg: 5, longestBand: 14, stolenWorth: 1, overhead: 4, clinging: 1, dawdle: 21,
	},
	{
		name: "hare", rating: 949,
		wary:     true,
		planWork: 10, longestLeg: 7, longestBand: 20, stolenWorth: 4, overhead: 4, clinging: -0.75, nap: 30,
	},
	{
		name: "ghoul", rating: 1172,
		wary: true, huntRange: 5,
		planWork: 10, longestLeg: 5, longestBand: 14, stolenWorth: 4, overhead: 4, dawdle: 4,
	},
	{
		name: "spider", rating: 1441,
		wary: true, huntRange: far, meleeTurns: 2,
		planWork: 10, longestLeg: 20, longestBand: 60, stolenWorth: 10, bounty: 500, overhead: 4, nap: 37, lurks: true,
	},
	{
		name: "wraith", rating: 1737,
		wary: true, huntRange: far, meleeTurns: 1,
		planWork: 10, longestLeg: 20, longestBand: 60, stolenWorth: 6, overhead: 4,
	},
	{
		name: "knight", rating: 1962,
		wary: true, huntRange: far, meleeTurns: 2, skirmishPlies: 4,
		planWork: 20, longestLeg: 100, longestBand: far, stolenWorth: 10, bounty: 500, overhead: 9, clinging: 1,
	},
	{
		name: "warden", rating: 2218,
		wary: true, fearsSiege: true, huntRange: far, meleeTurns: 3, skirmishPlies: 6,
		planWork: 120, longestLeg: 100, longestBand: far, stolenWorth: 10, bounty: 500, overhead: 9,
		clinging: 1, leadClinging: 1,
	},
}
