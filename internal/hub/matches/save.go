package matches

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/store"
)

const saveVersion = 1

// savedMatch is what store.LiveMatch.State holds. It has no names, which may change or be erased.
type savedMatch struct {
	Version int               `json:"version"`
	Terms   Terms             `json:"terms"`
	Started time.Time         `json:"started"`
	Sides   [2]savedSide      `json:"sides"`
	Played  []json.RawMessage `json:"played,omitempty"` // as in the match's record
	Game    *savedGame        `json:"game,omitempty"`   // nil between games

	// A match that has a verdict only waits to be recorded.
	Verdict Verdict `json:"verdict,omitempty"`
	Winner  int     `json:"winner,omitempty"`
}

type savedSide struct {
	Account  store.AccountID `json:"account"`
	Bot      bool            `json:"bot,omitempty"`
	Owner    store.AccountID `json:"owner,omitempty"`
	TimeLeft time.Duration   `json:"time_left"`
	Grace    time.Duration   `json:"grace"`
}

type savedGame struct {
	First   int           `json:"first"`
	Setup   arena.Setup   `json:"setup"`
	MaxTime time.Duration `json:"max_time"`
	Moves   []arena.Turn  `json:"moves"`
}

// save returns all that it takes to go on with the match, or says that it is void.
// It holds the match's lock only to copy, and not to encode.
func (m *match) save() (data []byte, void bool) {
	m.mu.Lock()
	state, graces := m.state, [2]time.Duration{m.seats[0].grace, m.seats[1].grace}
	m.mu.Unlock()
	if state.Phase == Void {
		return nil, true
	}
	saved := savedMatch{Version: saveVersion, Terms: state.Terms, Started: m.started, Verdict: state.Verdict, Winner: state.Winner}
	for side, seat := range m.seats {
		saved.Sides[side] = savedSide{seat.account.ID, seat.account.Bot, seat.account.Owner, state.Sides[side].TimeLeft, graces[side]}
	}
	for _, game := range state.Played {
		saved.Played = append(saved.Played, packGame(game))
	}
	if game := state.Game; state.Number == len(state.Played) {
		saved.Game = &savedGame{game.First, game.Setup, game.MaxTime, game.Moves}
	}
	data, _ = json.Marshal(saved) // numbers and words always encode
	return data, false
}

// load returns a stored match, with empty seats. One from a newer build gives store.ErrNewer.
func (sv *Service) load(live store.LiveMatch) (*match, error) {
	var saved savedMatch
	switch err := json.Unmarshal(live.State, &saved); {
	case saved.Version > saveVersion:
		return nil, store.ErrNewer
	case err != nil:
		return nil, err
	case saved.Game == nil && len(saved.Played) == 0:
		return nil, errors.New("it has no game")
	case saved.Winner < store.Draw || saved.Winner >= len(saved.Sides):
		return nil, errors.New("its winner is on neither side")
	}
	terms, err := saved.Terms.complete()
	if err != nil {
		return nil, err
	}
	var accounts [2]store.Account
	for side, player := range saved.Sides {
		if accounts[side], err = sv.store.Account(player.Account); err != nil {
			accounts[side] = store.Account{ID: player.Account, Name: store.DepartedName, Bot: player.Bot, Owner: player.Owner}
		}
	}
	m := sv.newMatch(live.ID, accounts, terms)
	m.started, m.state.Verdict, m.state.Winner = saved.Started, saved.Verdict, saved.Winner
	for side, player := range saved.Sides {
		m.seats[side].grace, m.state.Sides[side].TimeLeft = player.Grace, player.TimeLeft
	}
	return m, m.loadGames(saved)
}

func (m *match) loadGames(saved savedMatch) (err error) {
	state := &m.state
	for i, data := range saved.Played {
		if state.Game, err = unpackGame(data, m.names()); err != nil {
			return fmt.Errorf("game %d: %w", i+1, err)
		}
		state.Number = i
		state.score()
	}
	game := saved.Game
	if game == nil {
		if state.Verdict == "" {
			m.beginNextGame(time.Now())
		}
		return nil
	}
	if m.board, err = arena.NewBoard(game.Setup); err != nil {
		return err
	}
	for _, turn := range game.Moves {
		m.board.Move(turn)
	}
	if m.board.Over() || game.First != 0 && game.First != 1 {
		return errors.New("its game cannot go on")
	}
	record := arena.Record{Setup: game.Setup, MaxTime: game.MaxTime, Moves: m.board.MovesSince(0)}
	state.Game, state.Number = newGame(record, game.First, m.names()), len(state.Played)
	return nil
}
