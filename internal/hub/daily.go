package hub

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"time"

	"github.com/ashen-depths/ashen-ssh/store"
)

var (
	errDailySecret = errors.New("that would show you the daily descent: finish your own try first, or wait until the day is over")
	errDailyGuest  = errors.New("the daily descent is one try for each account, so guests cannot enter: connect with an SSH key")
)

func (h *Hub) dailySeed(day store.Day) uint64 {
	mac := hmac.New(sha256.New, h.store.Secret())
	mac.Write([]byte("daily descent " + day))
	return binary.BigEndian.Uint64(mac.Sum(nil))
}

// seedOf returns a run's seed. That of a day's dungeon is left out of the
// run's record, so that boards and histories are safe to show to anyone.
func (h *Hub) seedOf(info store.RunInfo) uint64 {
	if info.Day != "" {
		return h.dailySeed(info.Day)
	}
	return info.Seed
}

// mayKnow returns nil if the session may see the dungeon of a day, or day is empty.
// A try that outlasts its day keeps that day hidden from its player.
func (s *Session) mayKnow(day store.Day) error {
	if day == "" {
		return nil
	}
	try, err := s.hub.store.DailyTry(s.Identity().ID, day)
	switch {
	case err != nil:
		return err
	case try.Finished, try.Run == 0 && day < store.DayOf(time.Now()):
		return nil
	default:
		return errDailySecret
	}
}

// Unspoiled returns a run's record fit to list for this session: what killed a
// hero in a dungeon that it may not see yet is left unnamed.
func (s *Session) Unspoiled(run store.Run) store.Run {
	if run.Cause != "" && s.mayKnow(run.Day) != nil {
		run.Cause = "unseen foe"
	}
	return run
}

// awaitMidnightLocked has the lobby told when a new descent opens.
func (h *Hub) awaitMidnightLocked() {
	const day = 24 * time.Hour
	h.midnight = time.AfterFunc(time.Until(time.Now().Truncate(day).Add(day)), func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		if !h.closing {
			h.lobbyNews.announce()
			h.awaitMidnightLocked()
		}
	})
}
