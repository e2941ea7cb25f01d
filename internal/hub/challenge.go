package hub

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"github.com/ashen-depths/ashen-ssh/store"
)

const (
	challengeLifetime = time.Minute
	// botChallengeLifetime lets a connected bot finish the match that it is in.
	botChallengeLifetime = 5 * time.Minute
)

var (
	errBusy          = errors.New("you are already in a match or a race")
	errOwnChallenge  = errors.New("you cannot challenge yourself: try rat, the gentlest of the house bots")
	errChallengeGone = errors.New("that challenge is no longer open")
	errBotRace       = errors.New("bots play paper band, and do not race")
)

// ChallengeID identifies a challenge, so that an answer never lands on a later one.
type ChallengeID uint64

var lastChallengeID atomic.Uint64

// Challenge is an offer of a match or a race.
type Challenge struct {
	ID       ChallengeID
	From, To string
	Rating   store.Rating // the challenger's
	Terms    Terms
	Expires  time.Time
	Away     bool // the target is not online, and will see it if they come
}

// challenge is guarded by the hub's lock.
type challenge struct {
	Challenge
	from      entrant
	delivered bool // the target has been online since it was made
	expiry    *time.Timer
}

// Challenge offers a match or a race to a player or a bot, in place of the
// session's last offer. It starts at once against a bot that is free, or someone
// who has challenged this player. How it ends otherwise comes as a notice.
func (s *Session) Challenge(name string, terms Terms) error {
	h := s.hub
	terms, err := terms.complete()
	if err != nil {
		return err
	}
	target, err := h.target(name)
	if err != nil {
		return err
	}
	account, err := s.keep()
	if err != nil {
		return err
	}

	h.mu.Lock()
	defer h.mu.Unlock()
	from := s.entrantLocked()
	if err := h.readyLocked(from); err != nil {
		return err
	}
	target = cmp.Or(h.accounts[target.account.ID], target) // they may have come since
	if crossed := h.duels.outgoing[target]; crossed != nil && crossed.To == from.account.Name {
		if crossed.Terms.RaceFloors != terms.RaceFloors {
			return fmt.Errorf("%s has already challenged you (%s): answer that first", crossed.From, crossed.Terms)
		}
		crossed.Terms.Casual = crossed.Terms.Casual || terms.Casual
		h.agreeLocked(crossed, from)
		return nil
	}
	if err := h.mayChallengeLocked(from, target, terms); err != nil {
		return err
	}
	if err := s.spendChallenge(account.ID); err != nil {
		return err
	}
	if isHouse(target.account) {
		h.startMatchLocked([2]entrant{from, {player: target}}, terms)
		return nil
	}
	h.offerLocked(from, target, terms)
	return nil
}

func (h *Hub) mayChallengeLocked(from entrant, target *player, terms Terms) error {
	switch to := target.account; {
	case target == from.player:
		return errOwnChallenge
	case terms.RaceFloors != 0 && (to.Bot || from.account.Bot):
		return errBotRace
	case to.RefuseChallenges || h.shunsLocked(target, from.player):
		return fmt.Errorf("%s is not taking challenges", to.Name)
	case !to.Bot && h.busyLocked(target):
		return fmt.Errorf("%s is in a match or a race just now", to.Name)
	}
	return nil
}

// shunsLocked reports whether p has blocked other. A bot shares its owner's blocks, both ways.
func (h *Hub) shunsLocked(p, other *player) bool {
	if owner := h.accounts[p.account.Owner]; owner != nil {
		p = owner
	}
	return p.blocksLocked(other) || other.account.Owner != 0 && slices.Contains(p.account.Blocked, other.account.Owner)
}

func (h *Hub) offerLocked(from entrant, target *player, terms Terms) {
	h.standDownLocked(from.player)
	if own := h.duels.bots[from.session]; own != nil {
		h.leaveLadderLocked(own)
	}
	bot, lifetime := h.connectedBotLocked(target), challengeLifetime
	if bot != nil {
		lifetime = botChallengeLifetime
	}
	c := &challenge{from: from, delivered: target.shown > 0, Challenge: Challenge{
		ID:   ChallengeID(lastChallengeID.Add(1)),
		From: from.account.Name, To: target.account.Name, Rating: from.account.Rating,
		Terms: terms.between(from.account, target.account), Expires: time.Now().Add(lifetime), Away: target.shown == 0,
	}}
	c.expiry = time.AfterFunc(lifetime, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		if h.duels.outgoing[from.player] == c {
			h.refuseLocked(c, c.To+" did not answer, and the challenge has expired.")
		}
	})
	h.duels.outgoing[from.player] = c
	h.duels.incoming[c.To] = append(h.duels.incoming[c.To], c)
	from.session.wake()
	target.wakeLocked()
	if bot != nil {
		h.employLocked(bot)
	}
}

// Accept starts the match or race of a challenge to the session's player.
func (s *Session) Accept(id ChallengeID) error {
	if _, err := s.keep(); err != nil {
		return err
	}
	h := s.hub
	h.mu.Lock()
	defer h.mu.Unlock()
	e := s.entrantLocked()
	if err := h.readyLocked(e); err != nil {
		return err
	}
	c := h.incomingLocked(e.player, id)
	if c == nil {
		return errChallengeGone
	}
	h.agreeLocked(c, e)
	return nil
}

// Decline turns down a challenge to the session's player, if it is still open.
func (s *Session) Decline(id ChallengeID) {
	h := s.hub
	h.mu.Lock()
	defer h.mu.Unlock()
	if c := h.incomingLocked(s.player, id); c != nil {
		h.refuseLocked(c, c.To+" declined your challenge.")
	}
}

// Withdraw takes back the session's challenge, and takes it out of the queue.
func (s *Session) Withdraw() {
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	s.hub.withdrawLocked(s.entrantLocked())
}

func (h *Hub) withdrawLocked(e entrant) {
	if c := h.duels.outgoing[e.player]; c != nil && c.from == e || slices.Contains(h.duels.queue, e) {
		h.standDownLocked(e.player)
	}
}

// standDownLocked ends p's search for an opponent, whichever session began it.
func (h *Hub) standDownLocked(p *player) {
	if c := h.duels.outgoing[p]; c != nil {
		h.dropChallengeLocked(c)
	}
	h.duels.queue = slices.DeleteFunc(h.duels.queue, func(e entrant) bool { return e.player == p })
	p.wakeLocked()
	h.lobbyNews.announce()
}

func (h *Hub) incomingLocked(p *player, id ChallengeID) *challenge {
	for _, c := range h.duels.incoming[p.account.Name] {
		if c.ID == id {
			return c
		}
	}
	return nil
}

// refuseLocked ends a challenge, and tells the challenger why.
func (h *Hub) refuseLocked(c *challenge, why string) {
	c.from.session.Notify(why)
	h.dropChallengeLocked(c)
	if bot := h.duels.bots[c.from.session]; bot != nil {
		h.restLocked(bot, leastRest)
	}
}

func (h *Hub) dropChallengeLocked(c *challenge) {
	d := &h.duels
	c.expiry.Stop()
	delete(d.outgoing, c.from.player)
	if d.incoming[c.To] = without(d.incoming[c.To], c); len(d.incoming[c.To]) == 0 {
		delete(d.incoming, c.To)
	}
	c.from.session.wake()
	if target := h.playerNamedLocked(c.To); target != nil {
		target.wakeLocked()
	}
}

// agreeLocked starts what c offers. Its challenger is free, or it would have been dropped.
func (h *Hub) agreeLocked(c *challenge, accepter entrant) {
	h.dropChallengeLocked(c)
	pair := [2]entrant{c.from, accepter}
	if c.Terms.RaceFloors == 0 {
		h.startMatchLocked(pair, c.Terms)
		return
	}
	for _, e := range pair {
		h.engageLocked(e.player)
		h.duels.toRace[e.player] = true
	}
	h.goLocked(func() {
		err := h.startRace([2]*Session{pair[0].session, pair[1].session}, c.Terms.RaceFloors)
		h.mu.Lock()
		defer h.mu.Unlock()
		for _, e := range pair {
			delete(h.duels.toRace, e.player)
			if err != nil {
				e.session.Notify("The race could not start: " + err.Error() + ".")
			}
		}
	})
}

// engageLocked clears away p's other offers as a match or a race begins. Those
// to a bot wait their turn.
func (h *Hub) engageLocked(p *player) {
	h.standDownLocked(p)
	if bot := h.connectedBotLocked(p); bot != nil {
		h.leaveLadderLocked(bot)
		return
	}
	for _, c := range slices.Clone(h.duels.incoming[p.account.Name]) {
		h.refuseLocked(c, c.To+" has started playing someone else.")
	}
}
