package hub

// duels holds challenges and matches. It is guarded by the hub's lock.
type duels struct{}

// openDuels is called once by New.
func (h *Hub) openDuels() error { return nil }

// closeDuels is called once by Shutdown, without the hub's lock.
func (h *Hub) closeDuels() {}

// leaveDuelsLocked is called when a session closes or changes player, while
// s.player is still set but no longer lists s.
func (h *Hub) leaveDuelsLocked(*Session) {}

// appearInDuelsLocked is called when a session becomes visible as its player.
func (h *Hub) appearInDuelsLocked(*Session) {}

// describeDuelLocked fills in what p is doing in paper band, if anything.
func (h *Hub) describeDuelLocked(*player, *Presence) {}

// inDuelLocked reports whether s is playing or watching a match, and so has no use for the lobby's news.
func (h *Hub) inDuelLocked(*Session) bool { return false }

func (h *Hub) liveMatchesLocked() int { return 0 }
