package matches

import (
	"errors"
	"slices"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
)

// restartGrace is how long a match waits for its players after the server has started again.
const restartGrace = 3 * time.Minute

// suspendLocked tells the players that the server is stopping, and whether their match is safe.
func (m *match) suspendLocked(saved bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	reason := i18n.M("hub.end.match_saved", "N", int(restartGrace.Minutes()))
	if !saved {
		reason = i18n.M("hub.end.match_unsaved")
	}
	for _, seat := range m.seats {
		if seat.holder != nil && m.state.Verdict == "" {
			seat.holder.session.conn.End(reason)
		}
	}
}

// resume takes up the stored matches. One that cannot be read costs only itself.
func (sv *Service) resume() error {
	stored, err := sv.store.LiveMatches()
	sv.mu.Lock()
	defer sv.unlock()
	for _, live := range slices.Backward(stored) {
		switch m, err := sv.load(live); {
		case errors.Is(err, store.ErrNewer):
			sv.tasks.Log.Warn("leaving alone a match that a newer build stored", "match", live.ID)
		case err != nil:
			sv.tasks.Log.Error("dropping a stored match", "match", live.ID, "error", err)
			_ = sv.store.DropMatch(live.ID) // or else at the next start
		case m.state.Verdict != "":
			sv.tasks.Go(func() { m.recordAtLast(0) })
		case slices.ContainsFunc(m.seats[:], func(s *seat) bool { return sv.seats[s.account.ID] != nil }):
			m.state.Phase = Void // a player went on to a newer one, so this had ended
			sv.saver.mark(m)
		default:
			m.expectPlayers(time.Now().Add(restartGrace))
			sv.launchLocked(m)
		}
	}
	return err
}

func (m *match) expectPlayers(until time.Time) {
	m.state.Phase, m.state.Restarted, m.due = Paused, true, until
	for _, seat := range m.seats {
		if !isHouse(seat.account) {
			seat.contender().BackBy = until
		}
	}
}

// awaitPlayers reports whether a match must wait longer after a restart. Nobody
// is to blame for one, so where a player would otherwise forfeit, the match is called off.
func (m *match) awaitPlayers(now time.Time) (waiting bool) {
	absent := slices.ContainsFunc(m.seats[:], (*seat).isAbsent)
	m.calledOff = absent && !now.Before(m.due) || m.isConceded()
	m.state.Restarted = absent || m.calledOff
	return m.state.Restarted
}

// tellLatecomers leaves word of a match that was called off for the people who were not there.
func (m *match) tellLatecomers() {
	m.mu.Lock()
	late := slices.DeleteFunc(slices.Clone(m.seats[:]), func(s *seat) bool { return !s.isAbsent() || s.account.Bot })
	m.mu.Unlock()
	for _, seat := range late {
		name := seat.opponent().account.Name
		word := i18n.M("hub.notice.match_void", "Name", name)
		// A courtesy, to an account that may be gone.
		_ = m.service.store.LeaveNotice(seat.account.ID, store.Notice{Text: word.String(), Key: string(word.Key), Name: name})
	}
}
