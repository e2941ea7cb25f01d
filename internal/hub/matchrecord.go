package hub

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/feats"
	"github.com/ashen-depths/ashen-ssh/store"
)

const termsVersion = 1

// storedTerms is what store.Match.Terms holds.
type storedTerms struct {
	Version int `json:"version"`
	Terms
}

// sideLabels stand for the names in a stored game, which could not follow a rename.
var sideLabels = [2]string{"side0", "side1"}

// record stores a decided match, and returns nil if it could not.
func (m *match) record() *store.Match {
	h := m.hub
	m.mu.Lock()
	state := m.state
	m.mu.Unlock()
	accounts := [2]store.Account{m.seats[0].account, m.seats[1].account}
	recorded, err := h.writeMatch(m, &state, accounts)
	if err != nil {
		h.log.Error("recording a match", "match", m.id, "error", err)
		return nil
	}
	for side, account := range accounts {
		if isHouse(account) {
			continue
		}
		if strongest := h.duels.house.accounts[len(h.duels.house.accounts)-1]; state.Winner == side && accounts[1-side].ID == strongest.ID {
			if _, err := h.store.AwardFeats(account.ID, feats.WardenBeat); err != nil {
				h.log.Warn("awarding a feat", "account", account.ID, "error", err)
			}
		}
		h.reload(account.ID)
	}
	return &recorded
}

func (h *Hub) writeMatch(m *match, state *MatchState, accounts [2]store.Account) (store.Match, error) {
	terms, err := json.Marshal(storedTerms{termsVersion, state.Terms})
	if err != nil {
		return store.Match{}, err
	}
	games := make([][]byte, len(state.Played))
	for i, game := range state.Played {
		game.Players = [2]string{sideLabels[game.First], sideLabels[1-game.First]}
		if games[i], err = game.Compact(); err != nil {
			return store.Match{}, err
		}
	}
	record := store.Match{
		ID: m.id, Winner: state.Winner, Reason: string(state.Verdict),
		Rated: !state.Terms.Casual, Terms: terms, Started: m.started,
	}
	for side, account := range accounts {
		record.Players[side] = store.MatchPlayer{Account: account.ID, Wins: state.Sides[side].Wins}
	}
	return h.store.RecordMatch(record, games, rater(accounts, state.Winner))
}

// TermsOf returns the terms that a stored match was played on.
func TermsOf(match store.Match) Terms {
	stored := storedTerms{Terms: DefaultTerms()}
	_ = json.Unmarshal(match.Terms, &stored) // the games say all that the rules need
	stored.Casual = !match.Rated
	return stored.Terms
}

// MatchGames returns a finished match and its games, under the players' present
// names. Its errors are worded for a player, and wrap the store's.
func (h *Hub) MatchGames(id store.MatchID) (store.Match, []Game, error) {
	match, err := h.store.Match(id)
	if errors.Is(err, store.ErrNotFound) {
		return match, nil, fmt.Errorf("match %s: %w", id, err)
	} else if err != nil {
		return match, nil, err
	}
	stored, err := h.store.MatchGames(id)
	if err != nil {
		return match, nil, err
	}
	games := make([]Game, len(stored))
	for i, data := range stored {
		game := &games[i]
		if game.Record, err = arena.ParseRecord(data); err != nil {
			return match, nil, fmt.Errorf("game %d of match %s is damaged: %w", i+1, id, err)
		}
		if game.Players[0] == sideLabels[1] {
			game.First = 1
		}
		game.Players = [2]string{match.Players[game.First].Name, match.Players[1-game.First].Name}
	}
	return match, games, nil
}
