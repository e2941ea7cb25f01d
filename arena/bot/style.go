package bot

// style is all that sets one house bot apart from another.
type style struct {
	name string

	blind       bool
	margin      int
	siege       bool
	siegeMargin int
	huntRange   int
	meleeTurns  int
	killTurns   int

	planWork      int
	longestLeg    int
	longestBand   int
	stolenWorth   int32
	mutate        int
	stick         float64
	planSiege     int
	planSiegeRate float64
	sunk          float64
	overhead      float64
	clinging      float64
	hope, sure    float64
}

var styles = []style{
	{name: "rat", blind: true, planWork: 10, longestLeg: 5, longestBand: 14, stolenWorth: 2, stick: 1, sunk: 1, overhead: 4},
	{name: "ghoul", huntRange: 6, planWork: 10, longestLeg: 6, longestBand: 16, stolenWorth: 4, stick: 1, sunk: 1, overhead: 4, sure: 1},
	{name: "wraith", huntRange: far, meleeTurns: 1, planWork: 10, longestLeg: 20, longestBand: 60, stolenWorth: 6, mutate: 30, stick: 1, sunk: 1, overhead: 4, sure: 1},
	{name: "warden", siege: true, siegeMargin: 1, huntRange: far, meleeTurns: 3, killTurns: 3, planWork: 40, longestLeg: 100, longestBand: far, stolenWorth: 8, mutate: 40, stick: 1,
		planSiege: 2, planSiegeRate: 0.2, sunk: 1, overhead: 4, sure: 0.8},
}
