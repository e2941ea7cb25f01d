package hub

import (
	"fmt"
	"slices"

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
	h := s.hub
	h.mu.Lock()
	r, _, err := h.watchableLocked(name)
	h.mu.Unlock()
	if err != nil {
		return nil, err
	}
	if err := s.maySee(r.info); err != nil {
		return nil, err
	}

	h.mu.Lock()
	defer h.mu.Unlock()
	still, name, err := h.watchableLocked(name)
	if err != nil {
		return nil, err
	}
	if still != r || s.closed {
		return nil, fmt.Errorf("%s has just left that run", name)
	}
	watch := &Watch{session: s, run: r, name: name}
	s.watches = append(s.watches, watch)
	h.lobbyNews.announce()
	r.mu.Lock()
	defer r.mu.Unlock()
	r.watchers = append(r.watchers, watch)
	r.tellLocked()
	return watch, nil
}

// watchableLocked returns the run of the named player, and their name as they spell it.
func (h *Hub) watchableLocked(name string) (*run, string, error) {
	p := h.playerNamedLocked(name)
	if p == nil {
		return nil, "", fmt.Errorf("nobody called %q is online", name)
	}
	r, name := p.playingLocked(), p.account.Name
	switch {
	case r == nil:
		return nil, "", fmt.Errorf("%s is not playing just now", name)
	case p.account.Private:
		return nil, "", fmt.Errorf("%s has turned watching off", name)
	}
	return r, name, nil
}

// State returns the run as its player sees it. Once Gone is set there is no View.
func (w *Watch) State() RunState {
	r := w.run
	r.mu.Lock()
	defer r.mu.Unlock()
	if !slices.Contains(r.watchers, w) {
		return RunState{Name: w.name, Gone: true}
	}
	state := r.stateLocked(w.name)
	if state.Race != nil && state.Race.Result == RaceRunning {
		state.Ending = nil // it holds the seed, on which the rival is still running
	}
	return state
}

// Leave stops watching.
func (w *Watch) Leave() {
	w.run.hub.mu.Lock()
	defer w.run.hub.mu.Unlock()
	w.leaveLocked()
}

func (w *Watch) leaveLocked() {
	isThis := func(other *Watch) bool { return other == w }
	s, r := w.session, w.run
	s.watches = slices.DeleteFunc(s.watches, isThis)
	s.hub.lobbyNews.announce()
	s.hub.saver.mark(r)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.watchers = slices.DeleteFunc(r.watchers, isThis)
	r.tellLocked()
}

func (r *run) watchingSessions() []*Session {
	r.mu.Lock()
	defer r.mu.Unlock()
	sessions := make([]*Session, len(r.watchers))
	for i, watch := range r.watchers {
		sessions[i] = watch.session
	}
	return sessions
}

func (h *Hub) dismissWatchers(id store.AccountID) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for key, r := range h.runs {
		if key.account != id {
			continue
		}
		r.mu.Lock()
		watchers := slices.Clone(r.watchers)
		r.mu.Unlock()
		for _, watch := range watchers {
			watch.leaveLocked()
			watch.session.wake()
		}
	}
}
