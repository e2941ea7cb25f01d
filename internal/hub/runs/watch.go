package runs

import (
	"slices"
	"strconv"

	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
)

// Watch is a session's seat beside someone else's run.
type Watch struct {
	session *Session
	run     *run
	name    string
}

// Watch follows the run that the named player is playing.
func (s *Session) Watch(name string) (*Watch, error) {
	sv := s.service
	sv.mu.Lock()
	r, _, err := sv.watchableLocked(name)
	sv.mu.Unlock()
	if err != nil {
		return nil, err
	}
	if err := sv.MaySee(s.conn.AccountID(), r.info); err != nil {
		return nil, err
	}

	sv.mu.Lock()
	defer sv.mu.Unlock()
	still, name, err := sv.watchableLocked(name)
	if err != nil {
		return nil, err
	}
	if still != r || s.conn.Closed() {
		return nil, i18n.Error("hub.watch.just_left", "Name", name)
	}
	watch := &Watch{session: s, run: r, name: name}
	s.watches = append(s.watches, watch)
	sv.roster.Changed()
	r.mu.Lock()
	defer r.mu.Unlock()
	r.watchers = append(r.watchers, watch)
	r.tellLocked()
	return watch, nil
}

// watchableLocked returns the run of the named player, and their name as they spell it.
func (sv *Service) watchableLocked(name string) (*run, string, error) {
	p := sv.roster.Named(name)
	if p == nil {
		return nil, "", i18n.Error("hub.watch.offline", "Name", strconv.Quote(name))
	}
	r, name := sv.playedByLocked(p), p.Name()
	switch {
	case r == nil:
		return nil, "", i18n.Error("hub.watch.not_playing", "Name", name)
	case p.Account().Private:
		return nil, "", i18n.Error("hub.watch.private", "Name", name)
	}
	return r, name, nil
}

// State returns the run as its player sees it. Once Gone is set there is no View.
func (w *Watch) State() State {
	r := w.run
	r.mu.Lock()
	defer r.mu.Unlock()
	if !slices.Contains(r.watchers, w) {
		return State{Name: w.name, Gone: true}
	}
	state := r.stateLocked(w.name)
	if state.Race != nil && state.Race.Result == RaceRunning {
		state.Ending = nil // it holds the seed, on which the rival is still running
	}
	return state
}

// Leave stops watching.
func (w *Watch) Leave() {
	w.run.service.mu.Lock()
	defer w.run.service.mu.Unlock()
	w.leaveLocked()
}

func (w *Watch) leaveLocked() {
	isThis := func(other *Watch) bool { return other == w }
	s, r := w.session, w.run
	s.watches = slices.DeleteFunc(s.watches, isThis)
	s.service.roster.Changed()
	r.mu.Lock()
	defer r.mu.Unlock()
	r.watchers = slices.DeleteFunc(r.watchers, isThis)
	s.service.saver.mark(r)
	r.tellLocked()
}

func (r *run) watchingConns() []*presence.Conn {
	r.mu.Lock()
	defer r.mu.Unlock()
	conns := make([]*presence.Conn, len(r.watchers))
	for i, watch := range r.watchers {
		conns[i] = watch.session.conn
	}
	return conns
}

// DismissWatchers sends away all who watch an account's runs.
func (sv *Service) DismissWatchers(id store.AccountID) {
	sv.mu.Lock()
	defer sv.mu.Unlock()
	for r := range sv.all {
		if r.info.Account != id {
			continue
		}
		r.mu.Lock()
		watchers := slices.Clone(r.watchers)
		r.mu.Unlock()
		for _, watch := range watchers {
			watch.leaveLocked()
			watch.session.conn.Nudge()
		}
	}
}
