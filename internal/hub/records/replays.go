package records

import (
	"iter"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/dungeon/replay"
	"github.com/ashen-depths/ashen-ssh/internal/hub/fields"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
)

// replayPatience is how long a viewer waits for its turn to open a replay.
const replayPatience = 10 * time.Second

var errReplaysBusy = i18n.Error("hub.limit.replays")

// Replay returns a finished run's record and its recording as stored, unless they
// would give away a dungeon.
func (r *Reader) Replay(id store.RunID) (store.Run, []byte, error) {
	record, err := r.visibleRun(id)
	if err != nil {
		return store.Run{}, nil, err
	}
	recording, err := r.store.RunReplay(id)
	return record, recording, err
}

// OpenReplay is Replay with the recording ready to view. Opening reads every frame,
// so viewers take turns at it, and each turn is followed by a rest as long as
// itself: however many ask, they take at most half a core from the players.
func (r *Reader) OpenReplay(id store.RunID) (store.Run, *replay.Replay, error) {
	turn := r.service.replayTurn
	select {
	case turn <- struct{}{}:
	case <-time.After(replayPatience):
		return store.Run{}, nil, errReplaysBusy
	case <-r.viewer.Done():
		return store.Run{}, nil, errReplaysBusy
	}
	began := time.Now()
	defer func() { time.AfterFunc(time.Since(began), func() { <-turn }) }()

	record, data, err := r.Replay(id)
	if err != nil {
		return store.Run{}, nil, err
	}
	recording, err := replay.Open(data)
	return record, recording, err
}

// RoundReplay returns a round of the field, ready to view.
func (r *Reader) RoundReplay(id store.RoundID) (*fields.Replay, error) {
	return fields.ReadReplay(r.store, id)
}

// EachRoundOf yields the rounds that an account took part in.
func (r *Reader) EachRoundOf(id store.AccountID) iter.Seq2[store.Round, error] {
	return r.store.EachRoundOf(id)
}
