package matches

import (
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/glicko"
	"github.com/ashen-depths/ashen-ssh/store"
)

const (
	// idlePeriod is the time without a match that counts as one rating period.
	idlePeriod = 7 * 24 * time.Hour
	// placementMatches is how many of a bot's first rated matches may be against
	// its owner's other bots. After them, those move its rating no more.
	placementMatches = 5
)

// between returns the terms as they apply to two accounts. People are rated only
// against people and bots against bots, who always play turn by turn.
func (t Terms) between(a, b store.Account) Terms {
	t.Casual = t.Casual || a.Guest || b.Guest || a.Bot != b.Bot
	if a.Bot && b.Bot {
		t.Speed = TurnByTurn
	}
	return t
}

// currentRating returns a stored rating as it stands today.
func currentRating(stored store.Rating) glicko.Rating {
	if stored.IsZero() {
		return glicko.Initial()
	}
	rating := glicko.Rating{Value: stored.Value, Deviation: stored.Deviation, Volatility: stored.Volatility}
	return rating.Idle(float64(time.Since(stored.Updated) / idlePeriod))
}

// rater returns what a match does to its players' ratings. Each match is a rating period.
func rater(accounts [2]store.Account, winner int) store.RateFunc {
	siblings := accounts[0].Bot && accounts[0].Owner == accounts[1].Owner
	return func(before [2]store.Rating) [2]store.Rating {
		after := before
		for side, account := range accounts {
			if isHouse(account) || siblings && before[side].Matches >= placementMatches {
				continue
			}
			result := glicko.Result{Opponent: currentRating(before[1-side])}
			if isHouse(accounts[1-side]) {
				result.Opponent.Deviation = houseDeviation
			}
			switch winner {
			case side:
				result.Score = 1
			case store.Draw:
				result.Score = 0.5
			}
			rating := currentRating(before[side]).After(result)
			after[side].Value, after[side].Deviation, after[side].Volatility = rating.Value, rating.Deviation, rating.Volatility
		}
		return after
	}
}
