package matches

import "slices"

// Duels is a session's paper band at one moment.
type Duels struct {
	Incoming []Challenge // oldest first
	Outgoing Challenge   // has no ID if there is none
	Queued   bool
	Match    *Match // the latest that the session plays in, until it leaves it
}

// postedDuels is what Duels is made from. A terminal asks at every tick, so it
// is posted when it changes, and then never changed.
type postedDuels struct {
	incoming []challenge
	outgoing *challenge
	queued   bool
	match    *Match
}

// Duels returns the session's challenges and match. It is woken when they change. It takes no lock.
func (s *Session) Duels() Duels {
	posted := s.posted.Load()
	duels := Duels{Queued: posted.queued, Match: posted.match}
	for _, c := range posted.incoming {
		duels.Incoming = append(duels.Incoming, c.named())
	}
	if posted.outgoing != nil {
		duels.Outgoing = posted.outgoing.named()
	}
	return duels
}

func (s *Session) postLocked() {
	sv, e := s.service, s.entrant()
	posted := &postedDuels{queued: slices.Contains(sv.queue, e)}
	for _, c := range sv.challengesToLocked(e.Player) {
		posted.incoming = append(posted.incoming, *c)
	}
	if c := sv.challengeFromLocked(e.Player); c != nil && c.from.session == s {
		posted.outgoing = new(*c)
	}
	for _, handle := range s.handles {
		if handle.seat != nil {
			posted.match = handle
		}
	}
	s.posted.Store(posted)
}

// touchLocked notes that the Duels of some sessions have changed.
func (sv *Service) touchLocked(sessions ...*Session) { sv.touched = append(sv.touched, sessions...) }

// unlock posts the Duels that have changed, and releases the service's lock. So
// nobody sees half a change, such as a challenge gone and its match not begun.
func (sv *Service) unlock() {
	defer sv.mu.Unlock()
	touched := sv.touched
	sv.touched = nil
	for _, s := range touched {
		s.postLocked()
	}
	for _, s := range touched {
		s.conn.Nudge()
	}
}
