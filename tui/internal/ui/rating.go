package ui

import (
	"fmt"
	"math"

	"github.com/ashen-depths/ashen-ssh/internal/glicko"
	"github.com/ashen-depths/ashen-ssh/store"
)

// Rating rounds a rating, and marks a provisional one with a "?".
func (e *Env) Rating(rating store.Rating) string {
	switch {
	case rating.IsZero():
		return e.T("rating.none")
	case glicko.Provisional(rating.Deviation):
		return fmt.Sprintf("%.0f?", math.Round(rating.Value))
	default:
		return fmt.Sprintf("%.0f", math.Round(rating.Value))
	}
}

// RatingChange gives a player's rating after a match and its change, or nothing if it did not move.
func (e *Env) RatingChange(player store.MatchPlayer) string {
	if player.After == player.Before {
		return ""
	}
	before := player.Before.Value
	if player.Before.IsZero() {
		before = glicko.Initial().Value
	}
	return fmt.Sprintf("%s (%+.0f)", e.Rating(player.After), math.Round(player.After.Value)-math.Round(before))
}
