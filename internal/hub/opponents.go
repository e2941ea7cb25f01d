package hub

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/ashen-depths/ashen-ssh/store"
)

// maxBlocks bounds what one account can make the store keep.
const maxBlocks = 200

// Opponent returns whom a typed name means, online or not, or says why they cannot be challenged.
func (h *Hub) Opponent(name string) (Presence, error) {
	p, err := h.target(name)
	if err != nil {
		return Presence{}, err
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.presenceLocked(p), nil
}

// target finds whom a name means. Someone who is offline gets a player that is listed nowhere.
func (h *Hub) target(name string) (*player, error) {
	name = strings.TrimSpace(name)
	stored, err := h.store.AccountByName(name)
	h.mu.Lock()
	defer h.mu.Unlock()
	if p := h.playerNamedLocked(name); p != nil && strings.EqualFold(p.account.Name, name) {
		return p, nil
	}
	switch {
	case errors.Is(err, store.ErrNotFound):
		return nil, fmt.Errorf("nobody here is called %.40q", name)
	case err != nil:
		return nil, err
	case stored.Bot && !isHouse(stored):
		return nil, fmt.Errorf("%s is not connected", stored.Name)
	}
	return &player{account: stored}, nil
}

// Queue starts a match on the default terms against the person who has waited
// longest, or else waits for the next, until Withdraw. It counts as a challenge.
func (s *Session) Queue() error {
	if _, err := s.keep(); err != nil {
		return err
	}
	h := s.hub
	h.mu.Lock()
	defer h.mu.Unlock()
	e := entrant{s.player, s}
	if err := h.readyLocked(e); err != nil {
		return err
	}
	if err := s.spendChallenge(e.account.ID); err != nil {
		return err
	}
	h.standDownLocked(e.player)
	for _, waiting := range h.duels.queue {
		if h.compatibleLocked(waiting.player, e.player) {
			h.startMatchLocked([2]entrant{waiting, e}, DefaultTerms())
			return nil
		}
	}
	h.duels.queue = append(h.duels.queue, e)
	return nil
}

func (h *Hub) compatibleLocked(a, b *player) bool {
	return !h.shunsLocked(a, b) && !h.shunsLocked(b, a)
}

// Block stops, or allows again, the named player's challenges and phrases, and
// being paired with them. They are not told. It waits for the disk.
func (s *Session) Block(name string, blocked bool) error {
	h := s.hub
	other, err := h.store.AccountByName(name)
	switch identity := s.Identity(); {
	case errors.Is(err, store.ErrNotFound):
		return fmt.Errorf("%.40q has no account to block", strings.TrimSpace(name))
	case err != nil:
		return err
	case other.ID == identity.ID:
		return errors.New("you cannot block yourself")
	case isHouse(other):
		return errors.New("the house bots never challenge anyone")
	case blocked && len(identity.Blocked) >= maxBlocks:
		return fmt.Errorf("you have blocked %d players, which is the limit: refuse all challenges instead", maxBlocks)
	}
	err = s.ChangePreferences(func(stored *store.Preferences) {
		if stored.Blocked = without(stored.Blocked, other.ID); blocked {
			stored.Blocked = append(stored.Blocked, other.ID)
		}
	})
	if err != nil {
		return err
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, c := range slices.Clone(h.duels.incoming[s.player.account.Name]) {
		if h.shunsLocked(s.player, c.from.player) {
			h.refuseLocked(c, c.To+" declined your challenge.")
		}
	}
	return nil
}
