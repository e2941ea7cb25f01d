package contest

import (
	"cmp"
	"slices"

	"github.com/ashen-depths/ashen-ssh/arena"
)

// A Standing is one player's results.
type Standing struct {
	Rank   int            `json:"rank"` // shared by equal points
	Name   string         `json:"name"`
	Points float64        `json:"points"` // one for a win, a half for a draw
	Wins   int            `json:"wins"`
	Draws  int            `json:"draws"`
	Losses int            `json:"losses"`
	WonBy  map[string]int `json:"won_by"` // by [arena.Reason.String]
	LostBy map[string]int `json:"lost_by"`
	Beat   []int          `json:"beat"` // wins against each player, by place in the field

	place int
}

// Tally returns the players' results, in the order of the field.
func Tally(field []Entry, games []Game) []Standing {
	all := make([]Standing, len(field))
	for i, entry := range field {
		all[i] = Standing{Name: entry.Name, WonBy: map[string]int{}, LostBy: map[string]int{}, Beat: make([]int, len(field)), place: i}
	}
	for _, game := range games {
		result := game.Record.Result
		if result.Winner == arena.Nobody {
			all[game.Sides[0]].Draws++
			all[game.Sides[1]].Draws++
			continue
		}
		winner, loser := &all[game.Sides[result.Winner.Index()]], &all[game.Sides[result.Winner.Other().Index()]]
		winner.Wins++
		winner.WonBy[result.Reason.String()]++
		winner.Beat[loser.place]++
		loser.Losses++
		loser.LostBy[result.Reason.String()]++
	}
	for i := range all {
		all[i].Points = float64(all[i].Wins) + float64(all[i].Draws)/2
	}
	for i := range all {
		all[i].Rank = 1
		for _, other := range all {
			if other.Points > all[i].Points {
				all[i].Rank++
			}
		}
	}
	return all
}

// Ranked returns a copy of the standings with the best first.
func Ranked(standings []Standing) []Standing {
	return slices.SortedStableFunc(slices.Values(standings), func(a, b Standing) int { return cmp.Compare(a.Rank, b.Rank) })
}
