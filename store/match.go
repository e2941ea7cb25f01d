package store

import (
	"iter"
	"slices"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

// Draw is the Winner of a match that nobody won.
const Draw = -1

// Match is the record of a finished series of games.
type Match struct {
	ID      MatchID        `json:"id"`
	Players [2]MatchPlayer `json:"players"`
	Winner  int            `json:"winner"`           // 0, 1 or Draw
	Reason  string         `json:"reason,omitempty"` // why the series ended
	Rated   bool           `json:"rated"`
	Terms   []byte         `json:"terms,omitempty"` // opaque and small: rules, speed and the like
	Started time.Time      `json:"started"`
	Ended   time.Time      `json:"ended"`
}

// MatchPlayer is one side of a match. To record one, give Account and Wins, and
// for a guest with no account the Name; the store fills in the rest.
type MatchPlayer struct {
	Account AccountID `json:"account,omitempty"`
	Name    string    `json:"name,omitempty"` // the present name, or "(departed)"
	Wins    int       `json:"wins"`           // games of the series
	Bot     bool      `json:"bot,omitempty"`
	Owner   AccountID `json:"owner,omitempty"`
	// Before and After differ if the match moved this player's rating.
	Before Rating `json:"before,omitzero"`
	After  Rating `json:"after,omitzero"`
}

// RateFunc returns both players' ratings after a match. Returning one
// unchanged leaves that player as they were.
type RateFunc func(before [2]Rating) (after [2]Rating)

func (m *Match) historyKey(holder AccountID) key {
	return keyOf(holder).time(m.Ended).number(uint64(m.ID))
}

// holders returns whose histories list the match: everyone's, the players' and their owners'.
func (m *Match) holders() []AccountID {
	a, b := m.Players[0], m.Players[1]
	holders := []AccountID{everyone, a.Account, a.Owner, b.Account, b.Owner}
	slices.Sort(holders)
	return slices.Compact(holders)
}

// RecordMatch stores a match and its opaque game records, and drops its
// LiveMatch. If it is rated, rate moves both ratings in the same transaction; an
// account deleted in mid-match still counts for its opponent. Give the match an id
// from NextMatchID: recording that id again returns the first record and changes nothing.
//
// Game records are never rewritten, so names kept in them follow neither a
// rename nor a deletion.
func (s *Store) RecordMatch(match Match, games [][]byte, rate RateFunc) (Match, error) {
	if match.ID == 0 {
		match.ID = s.NextMatchID()
	}
	s.matchIDs.note(match.ID)
	replay := compress(joinGames(games))
	update := func(op func(*txn) error) error { return s.updateMatches(matchResult, op) }
	return resultOf(update, func(t *txn) (Match, error) {
		if recorded, err := t.match(match.ID); err == nil {
			return recorded, nil
		}
		m := match
		m.Ended = now()
		t.settle(&m, rate)
		t.savePacked(bucketMatches, keyOf(m.ID), m)
		t.delete(bucketLiveMatches, keyOf(m.ID))
		for _, holder := range m.holders() {
			if holder == everyone || t.has(bucketAccounts, keyOf(holder)) {
				t.put(bucketMatchHistory, m.historyKey(holder), nil)
			}
		}
		t.putReplay(m.replayEntry(), replay)
		return t.match(m.ID)
	})
}

// settle brings a match to bear on its players' ratings and tallies.
func (t *txn) settle(m *Match, rate RateFunc) {
	var accounts [2]Account // zero for a player who has none
	var present [2]bool
	for side, player := range m.Players {
		if accounts[side], present[side] = sound[Account](t, bucketAccounts, keyOf(player.Account)); !present[side] {
			accounts[side], _ = sound[Account](t, bucketLeavers, keyOf(player.Account))
		}
	}
	distinct := accounts[0].ID != 0 && accounts[1].ID != 0 && accounts[0].ID != accounts[1].ID
	m.Rated = m.Rated && rate != nil && distinct && !accounts[0].Guest && !accounts[1].Guest

	ratings := [2]Rating{accounts[0].Rating, accounts[1].Rating}
	if m.Rated {
		ratings = rate(ratings)
	}
	for side, account := range accounts {
		player := &m.Players[side]
		if player.Account != 0 {
			player.Name = ""
		}
		player.Bot, player.Owner, player.Before, player.After = account.Bot, account.Owner, account.Rating, account.Rating
		if !present[side] {
			continue
		}
		if rating := ratings[side]; rating != account.Rating {
			rating.Matches, rating.Updated = account.Rating.Matches+1, m.Ended
			account.Rating = rating
			t.postRating(account)
			t.save(bucketRatings, m.historyKey(account.ID), RatingPoint{m.Ended, m.ID, rating.Value, rating.Deviation})
		}
		player.After = account.Rating
		account.Totals.Matches.count(m.Winner, side)
		t.saveAccount(account)

		if distinct && present[1-side] {
			pair := keyOf(account.ID).number(uint64(accounts[1-side].ID))
			tally, _ := sound[Tally](t, bucketRivals, pair)
			tally.count(m.Winner, side)
			t.save(bucketRivals, pair, tally)
		}
	}
}

// Match returns a finished match.
func (s *Store) Match(id MatchID) (Match, error) {
	return read(s, func(t *txn) (Match, error) { return t.match(id) })
}

// MatchGames returns the game records of a match, if they are still kept.
func (s *Store) MatchGames(id MatchID) ([][]byte, error) {
	joined, err := s.replay(bucketMatches, keyOf(id), id.String())
	if err != nil {
		return nil, err
	}
	return splitGames(joined)
}

// MatchesOf lists the matches of an account and of its bots, the latest first.
func (s *Store) MatchesOf(id AccountID, page Page) ([]Match, error) {
	if id == everyone {
		return nil, nil
	}
	return s.matchHistory(id, page)
}

// EachMatchOf yields all that MatchesOf would list, however many there are.
func (s *Store) EachMatchOf(id AccountID) iter.Seq2[Match, error] {
	return eachNewest(s, bucketMatchHistory, id, s.Match)
}

// RecentMatches lists everyone's matches, the latest first.
func (s *Store) RecentMatches(page Page) ([]Match, error) { return s.matchHistory(everyone, page) }

func (s *Store) matchHistory(holder AccountID, page Page) ([]Match, error) {
	return historyPage(s, bucketMatchHistory, bucketMatches, holder, page, (*txn).match)
}

func (t *txn) match(id MatchID) (match Match, err error) {
	if !t.load(bucketMatches, keyOf(id), &match) {
		return match, ErrNotFound
	}
	for side, player := range match.Players {
		if player.Account != 0 {
			match.Players[side].Name = t.nameOf(player.Account)
		}
	}
	return match, nil
}

// joinGames puts each game after its length.
func joinGames(games [][]byte) (joined []byte) {
	for _, game := range games {
		joined = appendSized(joined, game)
	}
	return joined
}

func splitGames(joined []byte) (games [][]byte, err error) {
	for len(joined) > 0 {
		game, rest, ok := cutSized(joined)
		if !ok {
			return nil, i18n.Error("store.damaged.games", "Kind", ErrDamaged)
		}
		games, joined = append(games, game), rest
	}
	return games, nil
}
