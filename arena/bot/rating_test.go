package bot

import (
	"math"
	"slices"
	"testing"
)

// measuredWins holds the wins of each bot against each other, in the order of Names,
// from the round robin that docs/house-bots.md describes.
var measuredWins = [][]float64{
	{0, 54, 23, 0, 1, 0, 0, 0},
	{144, 0, 26, 0, 0, 0, 0, 0},
	{176, 174, 0, 51, 18, 0, 1, 0},
	{200, 200, 149, 0, 37, 5, 0, 0},
	{199, 200, 182, 163, 0, 35, 15, 0},
	{200, 200, 200, 195, 165, 0, 47, 7},
	{200, 200, 199, 200, 185, 153, 0, 45},
	{200, 200, 200, 200, 200, 193, 155, 0},
}

const measuredGames = 200 // for each pair

// measuredScore is a's share of the points against b. A draw is half a point.
func measuredScore(a, b int) float64 {
	return 0.5 + (measuredWins[a][b]-measuredWins[b][a])/(2*measuredGames)
}

func expectedScore(lead float64) float64 { return 1 / (1 + math.Pow(10, -lead/400)) }

// fitRatings returns the ratings under which the results are likeliest, which are
// those that expect each player's total score. Their mean is zero.
func fitRatings(players int, score func(a, b int) float64) []float64 {
	ratings := make([]float64, players)
	for range 5000 {
		before := slices.Clone(ratings)
		for a := range players {
			for b := range a {
				step := 100 * (score(a, b) - expectedScore(before[a]-before[b]))
				ratings[a], ratings[b] = ratings[a]+step, ratings[b]-step
			}
		}
	}
	return ratings
}

func TestRatingsFitTheMeasuredResults(t *testing.T) {
	fitted, names := fitRatings(len(styles), measuredScore), Names()
	shift := 1400.0 // the mean of these four
	for _, name := range []string{"rat", "ghoul", "wraith", "warden"} {
		shift -= fitted[slices.Index(names, name)] / 4
	}
	for i, name := range names {
		if want := int(math.Round(fitted[i] + shift)); Rating(name) != want {
			t.Errorf("%s is rated %d, and its results give %d", name, Rating(name), want)
		}
		for j := range i {
			if got, want := measuredScore(i, j), expectedScore(float64(Rating(name)-Rating(names[j]))); math.Abs(got-want) > 0.08 {
				t.Errorf("%s scores %.2f against %s, where their ratings predict %.2f", name, got, names[j], want)
			}
		}
	}
}

// A few fresh games notice a bot that has drifted from its measured results.
func TestEachBotBeatsTheOneBelowButNotAlways(t *testing.T) {
	for i, name := range Names()[1:] {
		if score := measuredScore(i+1, i); score < 0.65 || score > 0.9 {
			t.Errorf("%s is measured at %.2f against the one below", name, score)
		}
		if testing.Short() {
			continue
		}
		const count = 30
		if wins := winsOf(t, house(name), house(Names()[i]), count); wins <= count/2 || wins == count {
			t.Errorf("%s won %d of %d against the one below", name, wins, count)
		}
	}
}
