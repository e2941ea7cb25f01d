package matches

import (
	"encoding/json"
	"errors"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/feats"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
)

const termsVersion = 1

// The waits between tries to record a match.
const (
	firstRetry   = time.Second
	longestRetry = 30 * time.Second
)

// recorder is the store, or in tests a disk that fails.
type recorder interface {
	RecordMatch(store.Match, [][]byte, store.RateFunc) (store.Match, error)
}

// storedTerms is what store.Match.Terms holds.
type storedTerms struct {
	Version int `json:"version"`
	Terms
}

// sideLabels stand for the names in a stored game, which could not follow a rename.
var sideLabels = [2]string{"side0", "side1"}

// packGame returns the stored form of a game that is over.
func packGame(game Game) []byte {
	data, _ := newGame(game.Record, game.First, sideLabels).Compact() // numbers and words always encode
	return data
}

// unpackGame reverses packGame, given the names of sides 0 and 1.
func unpackGame(data []byte, names [2]string) (Game, error) {
	record, err := arena.ParseRecord(data)
	first := 0
	if record.Players[0] == sideLabels[1] {
		first = 1
	}
	return newGame(record, first, names), err
}

// recordAtLast tries to record a decided match until it succeeds, and shows the
// record to whoever is still looking. At a shutdown the saver has the verdict for the next start.
func (m *match) recordAtLast(wait time.Duration) {
	for ; m.service.tasks.Sleep(wait); wait = min(max(2*wait, firstRetry), longestRetry) {
		if record := m.record(); record != nil {
			m.mu.Lock()
			defer m.mu.Unlock()
			m.state.Record = record
			m.tell()
			return
		}
	}
}

// record stores a decided match, and returns nil if it may not have. The store counts a match only once.
func (m *match) record() *store.Match {
	sv := m.service
	m.mu.Lock()
	state := m.state
	m.mu.Unlock()
	accounts := [2]store.Account{m.seats[0].account, m.seats[1].account}
	recorded, err := sv.writeMatch(m, &state, accounts)
	if err != nil {
		sv.tasks.Log.Error("recording a match, which will be tried again", "match", m.id, "error", err)
		return nil
	}
	for side, account := range accounts {
		if isHouse(account) {
			continue
		}
		if strongest := sv.house.accounts[len(sv.house.accounts)-1]; state.Winner == side && accounts[1-side].ID == strongest.ID {
			if _, err := sv.store.AwardFeats(account.ID, feats.WardenBeat); err != nil {
				sv.tasks.Log.Warn("awarding a feat", "account", account.ID, "error", err)
			}
		}
		sv.roster.Reload(account.ID)
	}
	return &recorded
}

func (sv *Service) writeMatch(m *match, state *State, accounts [2]store.Account) (store.Match, error) {
	terms, err := json.Marshal(storedTerms{termsVersion, state.Terms})
	if err != nil {
		return store.Match{}, err
	}
	games := make([][]byte, len(state.Played))
	for i, game := range state.Played {
		games[i] = packGame(game)
	}
	record := store.Match{
		ID: m.id, Winner: state.Winner, Reason: string(state.Verdict),
		Rated: !state.Terms.Casual, Terms: terms, Started: m.started,
	}
	for side, account := range accounts {
		record.Players[side] = store.MatchPlayer{Account: account.ID, Wins: state.Sides[side].Wins}
	}
	return sv.recorder.RecordMatch(record, games, rater(accounts, state.Winner))
}

// TermsOf returns the terms that a stored match was played on.
func TermsOf(match store.Match) Terms {
	stored := storedTerms{Terms: DefaultTerms()}
	_ = json.Unmarshal(match.Terms, &stored) // the games say all that the rules need
	stored.Casual = !match.Rated
	return stored.Terms
}

// ReadGames returns a finished match and its games, under the players' present
// names. Its errors are worded for a player, and wrap the store's.
func ReadGames(st *store.Store, id store.MatchID) (store.Match, []Game, error) {
	match, err := st.Match(id)
	if errors.Is(err, store.ErrNotFound) {
		return match, nil, i18n.Error("hub.match.not_found", "Match", id, "Error", err)
	} else if err != nil {
		return match, nil, err
	}
	stored, err := st.MatchGames(id)
	if err != nil {
		return match, nil, err
	}
	games := make([]Game, len(stored))
	for i, data := range stored {
		if games[i], err = unpackGame(data, [2]string{match.Players[0].Name, match.Players[1].Name}); err != nil {
			return match, nil, i18n.Error("hub.match.damaged", "Game", i+1, "Match", id, "Error", err)
		}
	}
	return match, games, nil
}
