package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"os"
	"slices"
	"sync"
)

const (
	unwrittenFile    = "unwritten-endings"
	unwrittenSize    = 256 << 10
	unwrittenVersion = 1
	// maxNotedReplay is the longest last piece of a replay that is noted with its ending.
	maxNotedReplay = 8 << 10
)

// unwritten holds the endings that the database refused, so that their heroes
// stay dead. They are also noted in a file whose room was claimed beforehand:
// each after its length, gzipped, and then a zero.
type unwritten struct {
	path    string
	mu      sync.Mutex
	endings map[RunID]Ending
	used    int // bytes of the file
}

type notedEnding struct {
	Version int    `json:"version"`
	Ending  Ending `json:"ending"`
}

func (u *unwritten) allocate() error {
	u.mu.Lock()
	defer u.mu.Unlock()
	return extend(u.path, unwrittenSize, bytes.NewReader(make([]byte, unwrittenSize)))
}

// load reads the file as far as it is whole.
func (u *unwritten) load() error {
	u.endings = map[RunID]Ending{}
	data, err := os.ReadFile(u.path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	for {
		packed, rest, _ := cutSized(data[u.used:])
		text, _ := decompress(packed)
		var noted notedEnding
		if json.Unmarshal(text, &noted) != nil {
			return err
		}
		u.endings[noted.Ending.Claim.Run], u.used = noted.Ending, len(data)-len(rest)
	}
}

// note keeps an ending. If even the file refuses it, it lasts as long as the process.
func (u *unwritten) note(e Ending) error {
	u.mu.Lock()
	defer u.mu.Unlock()
	if _, known := u.endings[e.Claim.Run]; known {
		return nil
	}
	u.endings[e.Claim.Run] = e
	if len(e.Replay) > maxNotedReplay {
		e.Replay = nil
	}
	if u.used > unwrittenSize/2 { // the rest is for the deaths themselves
		e.Replay, e.Summary, e.Ghost = nil, nil, nil
	}
	text, _ := json.Marshal(notedEnding{unwrittenVersion, e}) // plain fields always encode
	return u.append(appendSized(nil, compress(text)))
}

func (u *unwritten) append(entry []byte) error {
	file, err := os.OpenFile(u.path, os.O_WRONLY|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	defer file.Close()
	if _, err := file.WriteAt(append(entry, 0), int64(u.used)); err != nil {
		return err
	}
	u.used += len(entry)
	return file.Sync()
}

func (u *unwritten) forget(run RunID) {
	u.mu.Lock()
	defer u.mu.Unlock()
	if delete(u.endings, run); len(u.endings) == 0 && u.used > 0 {
		u.used = 0
		_ = u.append(nil) // an ending that is read again is recorded only once
	}
}

func (u *unwritten) holds(run RunID) bool {
	u.mu.Lock()
	defer u.mu.Unlock()
	_, held := u.endings[run]
	return held
}

func (u *unwritten) list() []Ending {
	u.mu.Lock()
	defer u.mu.Unlock()
	return slices.Collect(maps.Values(u.endings))
}

// finishUnwritten records the endings that were refused, until one is again.
func (s *Store) finishUnwritten() (finished int, err error) {
	for _, e := range s.unwritten.list() {
		if _, err := s.FinishRun(e); s.unwritten.holds(e.Claim.Run) {
			return finished, err
		}
		finished++
	}
	return finished, nil
}

// finishUnwrittenIn clears a slot of a run that has ended but is not yet recorded.
func (s *Store) finishUnwrittenIn(id AccountID, slot Slot) error {
	for _, e := range s.unwritten.list() {
		if e.Claim.Account == id && e.Claim.Slot == slot {
			if _, err := s.FinishRun(e); s.unwritten.holds(e.Claim.Run) {
				return err
			}
		}
	}
	return nil
}
