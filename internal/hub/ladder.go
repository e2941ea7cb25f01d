package hub

import (
	"errors"
	"strings"
	"time"

	"github.com/ashen-depths/ashen-ssh/store"
)

const (
	// A bot's rest between ladder matches grows with each, so that one left
	// running for a year writes a few hundred records a day and no more.
	leastRest    = 2 * time.Second
	restPerMatch = time.Second
	longestRest  = 5 * time.Minute
	// rematchRest gives a person the time to ask for another match.
	rematchRest = 15 * time.Second
	// housePatience is how long a bot waits for another before it gets a house bot.
	housePatience = 5 * time.Second
)

// connectedBot is a player's program, playing through one of their sessions.
// It is guarded by the hub's lock.
type connectedBot struct {
	entrant
	climbing bool // on the ladder, whether waiting, resting or playing
	played   int
	last     store.AccountID // its latest opponent
	timer    *time.Timer     // of its rest or its patience
}

// SeatBot makes the session play as its member's bot of this name until it
// closes, and returns the bot's full name. From then on Challenge and Duels are
// the bot's, and it accepts every challenge in turn. The same bot on an older
// session is disconnected.
func (s *Session) SeatBot(name string) (string, error) {
	h := s.hub
	owner, err := s.Member()
	if err != nil {
		return "", err
	}
	account, err := h.store.EnsureBot(owner.ID, strings.TrimSpace(name))
	if err != nil {
		return "", err
	}
	if _, banned := h.store.Banned(account.ID, s.visitor.Addr); banned && !s.visitor.Admin {
		return "", errors.New("that bot is banned from this server")
	}

	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closing || s.closed {
		return "", ErrShuttingDown
	}
	if h.duels.bots[s] != nil {
		return "", errors.New("this session already has a bot")
	}
	if p := h.accounts[account.ID]; p != nil {
		older := p.sessions[0]
		older.End(account.Name + " has connected again from somewhere else.")
		h.leaveDuelsLocked(older)
	}
	p := h.playerLocked(account)
	p.sessions, p.shown = []*Session{s}, 1
	h.duels.bots[s] = &connectedBot{entrant: entrant{p, s}}
	h.lobbyNews.announce()
	return account.Name, nil
}

// JoinLadder has the session's bot paired with others, or else with house bots,
// whenever it has no challenge to see to.
func (s *Session) JoinLadder() {
	h := s.hub
	h.mu.Lock()
	defer h.mu.Unlock()
	if bot := h.duels.bots[s]; bot != nil && !bot.climbing {
		bot.climbing = true
		h.climbLocked(bot)
	}
}

func (h *Hub) connectedBotLocked(p *player) *connectedBot {
	if !p.account.Bot || len(p.sessions) == 0 {
		return nil
	}
	return h.duels.bots[p.sessions[0]]
}

func (h *Hub) dismissBotLocked(s *Session) {
	if bot := h.duels.bots[s]; bot != nil {
		h.leaveLadderLocked(bot)
		delete(h.duels.bots, s)
		bot.sessions, bot.shown = nil, 0
		h.unlistLocked(bot.player)
		h.lobbyNews.announce()
	}
}

// releaseLocked finds more to do for a bot that has left a match.
func (h *Hub) releaseLocked(bot *connectedBot, opponent store.Account) {
	rest := min(leastRest+time.Duration(bot.played)*restPerMatch, longestRest)
	if !opponent.Bot {
		rest = max(rest, rematchRest)
	}
	bot.played, bot.last = bot.played+1, opponent.ID
	h.restLocked(bot, rest)
	h.employLocked(bot)
}

// employLocked has a bot that is free accept the challenge that has waited longest.
func (h *Hub) employLocked(bot *connectedBot) {
	if waiting := h.duels.incoming[bot.account.Name]; len(waiting) > 0 && h.readyLocked(bot.entrant) == nil {
		h.agreeLocked(waiting[0], bot.entrant)
	}
}

func (h *Hub) restLocked(bot *connectedBot, rest time.Duration) {
	h.leaveLadderLocked(bot)
	h.afterLocked(bot, rest, func() {
		h.employLocked(bot)
		h.climbLocked(bot)
	})
}

// climbLocked pairs a bot with one that is waiting, or has it wait.
func (h *Hub) climbLocked(bot *connectedBot) {
	switch {
	case !bot.climbing || h.duels.outgoing[bot.player] != nil:
		return
	case h.readyLocked(bot.entrant) != nil:
		// With no match in hand, it is the last session's that is still being recorded.
		if len(h.duels.handles[bot.session]) == 0 {
			h.restLocked(bot, leastRest)
		}
		return
	}
	if rival := h.rivalLocked(bot); rival != nil {
		h.startMatchLocked([2]entrant{rival.entrant, bot.entrant}, DefaultTerms())
		return
	}
	h.leaveLadderLocked(bot)
	h.duels.ladder = append(h.duels.ladder, bot)
	h.afterLocked(bot, housePatience, func() {
		house := &player{account: h.duels.house.matchFor(bot.account.Rating)}
		h.startMatchLocked([2]entrant{bot.entrant, {player: house}}, DefaultTerms())
	})
}

// rivalLocked returns the waiting bot to pair with, if any: a fresh opponent
// before the last one, and never a bot of the same owner twice running.
func (h *Hub) rivalLocked(bot *connectedBot) (rival *connectedBot) {
	for _, waiting := range h.duels.ladder {
		switch {
		case waiting == bot || !h.compatibleLocked(bot.player, waiting.player):
		case waiting.account.ID != bot.last:
			return waiting
		case waiting.account.Owner != bot.account.Owner:
			rival = waiting
		}
	}
	return rival
}

// afterLocked runs do under the hub's lock after a delay, unless the bot leaves the ladder first.
func (h *Hub) afterLocked(bot *connectedBot, delay time.Duration, do func()) {
	if h.closing {
		return
	}
	var timer *time.Timer
	timer = time.AfterFunc(delay, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		if bot.timer == timer && !h.closing {
			_ = h.attempt("pairing bots", do)
		}
	})
	bot.timer = timer
}

// leaveLadderLocked ends a bot's rest or wait.
func (h *Hub) leaveLadderLocked(bot *connectedBot) {
	if bot.timer != nil {
		bot.timer.Stop()
		bot.timer = nil
	}
	h.duels.ladder = without(h.duels.ladder, bot)
}
