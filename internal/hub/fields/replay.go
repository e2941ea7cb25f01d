package fields

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/arena/field"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
)

const recordingVersion = 1

// recording is the stored form of a round. It holds no names, which could not follow a rename.
type recording struct {
	Version int                 `json:"version"`
	Width   int                 `json:"width"`
	Height  int                 `json:"height"`
	Events  []event             `json:"events"`
	Ways    [field.Seats]string `json:"ways"` // from seat 1, one of wayLetters for each tick
}

const wayLetters = "ESWN" // by arena.Direction

// An event happens just before the step of its tick.
type event struct {
	Tick   int        `json:"tick"`
	Seat   field.Seat `json:"seat"`
	Kind   eventKind  `json:"kind"`
	Player int        `json:"player,omitempty"` // who sits
	Head   arena.Head `json:"head,omitzero"`    // that enters
	Rest   int        `json:"rest,omitempty"`
}

type eventKind string

const (
	sits   eventKind = "sit"
	enters eventKind = "enter"
	leaves eventKind = "leave"
)

func (r *recording) isSound(players int) bool {
	const longestSide = 1000
	return min(r.Width, r.Height) > 0 && max(r.Width, r.Height) <= longestSide &&
		!slices.ContainsFunc(r.Ways[:], func(ways string) bool { return len(ways) != len(r.Ways[0]) || strings.Trim(ways, wayLetters) != "" }) &&
		!slices.ContainsFunc(r.Events, func(e event) bool {
			return e.Seat == field.Nobody || e.Seat > field.Seats || e.Player < 0 || e.Player >= players
		})
}

// Replay is a recorded round. It is not safe for concurrent use.
type Replay struct {
	Round store.Round

	recording recording
	game      game
	events    []event // yet to happen
}

// ReadReplay returns a round under its players' present names. Its errors are worded for a player.
func ReadReplay(st *store.Store, id store.RoundID) (*Replay, error) {
	round, err := st.Round(id)
	if errors.Is(err, store.ErrNotFound) {
		return nil, i18n.Error("field.replay.not_found", "ID", id.String())
	} else if err != nil {
		return nil, err
	}
	data, err := st.RoundReplay(id)
	if err != nil {
		return nil, err
	}
	r := &Replay{Round: round}
	switch err := json.Unmarshal(data, &r.recording); {
	case r.recording.Version > recordingVersion:
		return nil, i18n.Error("field.replay.newer", "ID", id.String())
	case err != nil || !r.recording.isSound(len(round.Players)):
		return nil, i18n.Error("field.replay.damaged", "ID", id.String())
	}
	r.rewind()
	return r, nil
}

// MarshalJSON writes the recording as it is stored.
func (r *Replay) MarshalJSON() ([]byte, error) { return json.Marshal(r.recording) }

func (r *Replay) rewind() {
	players := slices.Clone(r.Round.Players)
	for i := range players {
		players[i].Cuts = 0
	}
	scene := Scene{Board: field.NewBoard(r.recording.Width, r.recording.Height), Ticks: len(r.recording.Ways[0])}
	r.game, r.events = game{scene, players}, r.recording.Events
}

// At returns the scene after so many steps, or the nearest that there is.
func (r *Replay) At(tick int) *Scene {
	g := &r.game
	if tick = min(max(tick, 1), g.Ticks); tick < g.Tick {
		r.rewind()
	}
	for g.Tick < tick {
		for ; len(r.events) > 0 && r.events[0].Tick <= g.Tick; r.events = r.events[1:] {
			g.apply(r.events[0])
		}
		var ways [field.Seats + 1]arena.Direction
		for i, letters := range r.recording.Ways {
			ways[i+1] = arena.Direction(strings.IndexByte(wayLetters, letters[g.Tick]))
		}
		g.step(ways)
	}
	return g.snapshot()
}
