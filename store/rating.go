package store

import (
	"cmp"
	"slices"
	"time"
)

// Rating holds an account's Glicko-2 figures. It is zero until one is set, and
// the starting figures are the caller's to choose.
type Rating struct {
	Value      float64   `json:"value"`
	Deviation  float64   `json:"deviation"`
	Volatility float64   `json:"volatility"`
	Matches    int       `json:"matches"` // rated ones; kept by the store
	Updated    time.Time `json:"updated"` // kept by the store
}

// IsZero reports whether the account is unrated.
func (r Rating) IsZero() bool { return r.Deviation == 0 }

// RatingPoint is a point on a rating graph.
type RatingPoint struct {
	Time      time.Time `json:"time"`
	Match     MatchID   `json:"match"`
	Value     float64   `json:"value"`
	Deviation float64   `json:"deviation"`
}

// Tally counts matches from one player's side.
type Tally struct {
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
	Draws  int `json:"draws"`
}

// Played returns the number of matches.
func (t Tally) Played() int { return t.Wins + t.Losses + t.Draws }

func (t *Tally) count(winner, side int) {
	switch winner {
	case Draw:
		t.Draws++
	case side:
		t.Wins++
	default:
		t.Losses++
	}
}

// Rival is an opponent, and how an account has fared against them.
type Rival struct {
	Account AccountID `json:"-"`
	Name    string    `json:"name"`
	Tally
}

// SeedRating puts an unrated account on its board, as house bots are before
// their first match. An account that has a rating keeps it.
func (s *Store) SeedRating(id AccountID, rating Rating) (Account, error) {
	return s.editAccount(id, func(t *txn, a *Account) error {
		if a.Rating.IsZero() {
			a.Rating = rating
			a.Rating.Updated = now()
			t.postRating(*a)
		}
		return nil
	})
}

// RatingHistory returns an account's latest limit ratings, oldest first. A limit of zero means all.
func (s *Store) RatingHistory(id AccountID, limit int) ([]RatingPoint, error) {
	return read(s, func(t *txn) ([]RatingPoint, error) {
		points := []RatingPoint{}
		for k := range t.newest(bucketRatings, id) {
			if (Page{Limit: limit}).full(len(points)) {
				break
			}
			if point, ok := sound[RatingPoint](t, bucketRatings, k); ok {
				points = append(points, point)
			}
		}
		slices.Reverse(points)
		return points, nil
	})
}

// HeadToHead returns how an account has fared against one opponent.
func (s *Store) HeadToHead(id, opponent AccountID) (Tally, error) {
	return read(s, func(t *txn) (tally Tally, _ error) {
		tally, _ = sound[Tally](t, bucketRivals, keyOf(id).number(uint64(opponent)))
		return tally, nil
	})
}

// Rivals lists up to limit opponents, the most played first. A limit of zero means all.
func (s *Store) Rivals(id AccountID, limit int) ([]Rival, error) {
	return read(s, func(t *txn) (rivals []Rival, _ error) {
		for k, tally := range soundRecords[Tally](t, bucketRivals, keyOf(id)) {
			rivals = append(rivals, Rival{Account: AccountID(lastNumber(k)), Tally: tally})
		}
		slices.SortStableFunc(rivals, func(a, b Rival) int { return cmp.Compare(b.Played(), a.Played()) })
		if limit > 0 {
			rivals = rivals[:min(limit, len(rivals))]
		}
		for i := range rivals {
			rivals[i].Name = t.nameOf(rivals[i].Account)
		}
		return rivals, nil
	})
}
