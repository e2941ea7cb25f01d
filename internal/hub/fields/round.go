package fields

import (
	"encoding/json"
	"slices"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/arena/field"
	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/store"
)

// A round is a live game, which writes itself down. After the bell nothing changes it.
type round struct {
	game
	entrants []entrant // beside game.players
	events   []event
	ways     [field.Seats][]byte
	company  int // ticks with two or more people
}

// An entrant is what the record needs of a player. A house bot's is zero.
type entrant struct {
	person  *presence.Player
	account Account
}

func newRound() *round {
	return &round{game: game{Scene: Scene{Board: field.NewBoard(width, height), Ticks: roundTicks}}}
}

func (r *round) note(e event) {
	e.Tick = r.Tick
	r.events = append(r.events, e)
	r.apply(e)
}

// sit puts the holder of a seat in the round, as the player that they were if they have been in it before.
func (r *round) sit(number field.Seat, s *seat) {
	var e entrant
	player := store.RoundPlayer{Name: s.style.Name, House: true}
	at := slices.IndexFunc(r.players, func(p store.RoundPlayer) bool { return p.House && p.Name == player.Name })
	if s.holder != nil {
		e = entrant{person: s.holder.person, account: s.holder.session.account}
		player = store.RoundPlayer{Name: e.person.Name()}
		at = slices.IndexFunc(r.entrants, func(other entrant) bool { return other.person != nil && other.person.Is(e.person) })
	}
	if at < 0 {
		at, r.players, r.entrants = len(r.players), append(r.players, player), append(r.entrants, e)
	}
	r.note(event{Seat: number, Kind: sits, Player: at})
}

func (r *round) play(ways [field.Seats + 1]arena.Direction) {
	people := 0
	for i := range r.ways {
		r.ways[i] = append(r.ways[i], wayLetters[ways[i+1]])
		if occupant := r.Seats[i+1]; occupant.Name != "" && !occupant.House {
			people++
		}
	}
	if people >= 2 {
		r.company++
	}
	r.step(ways)
}

// pay charges the round's one record to the first of its people whose address has any left.
func (r *round) pay() (err error) {
	for _, e := range r.entrants {
		if e.person != nil {
			if err = e.account.SpendRecord(); err == nil {
				break
			}
		}
	}
	return err
}

// result returns what to store of a round that is over.
func (r *round) result() (store.Round, []byte) {
	result := store.Round{Players: slices.Clone(r.players), Ranked: r.company >= companyTicks}
	for i, e := range r.entrants {
		if e.person == nil {
			continue
		}
		account := e.person.Account()
		result.Players[i].Account, result.Players[i].Guest = account.ID, account.Guest
	}
	for _, seat := range r.Standings() {
		result.Players[r.Seats[seat].player].Share = r.Share(seat)
	}
	stored := recording{Version: recordingVersion, Width: width, Height: height, Events: r.events}
	for i, ways := range r.ways {
		stored.Ways[i] = string(ways)
	}
	data, _ := json.Marshal(stored) // numbers and words always encode
	return result, data
}
