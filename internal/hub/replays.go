package hub

import (
	"errors"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/dungeon/replay"
	"github.com/ashen-depths/ashen-ssh/store"
)

// replayPatience is how long a session waits for its turn to open a replay.
const replayPatience = 10 * time.Second

var errReplaysBusy = errors.New("too many replays are being opened just now: try again in a moment")

// Replay returns a finished run's record and its recording as stored, unless they
// would give away a dungeon.
func (s *Session) Replay(id store.RunID) (store.Run, []byte, error) {
	record, err := s.visibleRun(id)
	if err != nil {
		return store.Run{}, nil, err
	}
	recording, err := s.hub.store.RunReplay(id)
	return record, recording, err
}

// OpenReplay is Replay with the recording ready to view. Opening reads every frame,
// so sessions take turns at it, and each turn is followed by a rest as long as
// itself: however many ask, they take at most half a core from the players.
func (s *Session) OpenReplay(id store.RunID) (store.Run, *replay.Replay, error) {
	turn := s.hub.replayTurn
	select {
	case turn <- struct{}{}:
	case <-time.After(replayPatience):
		return store.Run{}, nil, errReplaysBusy
	case <-s.done:
		return store.Run{}, nil, errReplaysBusy
	}
	began := time.Now()
	defer func() { time.AfterFunc(time.Since(began), func() { <-turn }) }()

	record, data, err := s.Replay(id)
	if err != nil {
		return store.Run{}, nil, err
	}
	recording, err := replay.Open(data)
	return record, recording, err
}
