package matches

import (
	"errors"
	"strings"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/hub/background"
	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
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
// It is guarded by the service's lock.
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
// session is disconnected, and any match that it was in goes on here.
func (s *Session) SeatBot(name string) (string, error) {
	sv := s.service
	owner, err := s.account.Member()
	if err != nil {
		return "", err
	}
	account, err := s.botAccount(owner, strings.TrimSpace(name))
	if err != nil {
		return "", err
	}
	if _, banned := sv.store.Banned(account.ID, s.conn.Visitor().Addr); banned && !s.conn.Visitor().Admin {
		return "", i18n.Error("hub.bot.banned")
	}

	sv.mu.Lock()
	defer sv.unlock()
	if s.isOver() {
		return "", background.ErrShuttingDown
	}
	if s.bot != nil {
		return "", i18n.Error("hub.bot.second")
	}
	// The seat moves before the older session leaves it, which would count as a drop.
	if seat := sv.seats[account.ID]; seat != nil && seat.match.isUndecided() {
		sv.sitLocked(seat, s)
	}
	if older := sv.bots[account.ID]; older != nil {
		older.session.conn.End(i18n.M("hub.end.bot_replaced", "Name", account.Name))
		older.session.leaveLocked(older.Player)
	}
	s.bot = &connectedBot{entrant: entrant{sv.roster.AddBot(s.conn, account), s}}
	sv.bots[account.ID] = s.bot
	sv.touchLocked(s)
	s.link().Track()
	return account.Name, nil
}

// botAccount returns the owner's bot of this name. A new one counts as a record.
func (s *Session) botAccount(owner store.Account, name string) (store.Account, error) {
	st := s.service.store
	if _, err := st.AccountByName(owner.Name + "/" + name); errors.Is(err, store.ErrNotFound) {
		if err := s.account.SpendRecord(); err != nil {
			return store.Account{}, err
		}
	}
	return st.EnsureBot(owner.ID, name)
}

// JoinLadder has the session's bot paired with others, or else with house bots,
// whenever it has no challenge to see to.
func (s *Session) JoinLadder() {
	sv := s.service
	sv.mu.Lock()
	defer sv.unlock()
	if bot := s.bot; bot != nil && !bot.climbing {
		bot.climbing = true
		sv.climbLocked(bot)
	}
}

func (sv *Service) dismissBotLocked(bot *connectedBot) {
	sv.leaveLadderLocked(bot)
	delete(sv.bots, bot.ID())
	bot.session.bot = nil
	sv.roster.DropBot(bot.session.conn)
}

// releaseLocked finds more to do for a bot that has left a match.
func (sv *Service) releaseLocked(bot *connectedBot, opponent store.Account) {
	rest := min(leastRest+time.Duration(bot.played)*restPerMatch, longestRest)
	if !opponent.Bot {
		rest = max(rest, rematchRest)
	}
	bot.played, bot.last = bot.played+1, opponent.ID
	sv.restLocked(bot, rest)
	sv.employLocked(bot)
}

// employLocked has a bot that is free accept the challenge that has waited longest.
func (sv *Service) employLocked(bot *connectedBot) {
	if waiting := sv.challengesToLocked(bot.Player); len(waiting) > 0 && sv.readyLocked(bot.entrant) == nil {
		sv.agreeLocked(waiting[0], bot.entrant)
	}
}

func (sv *Service) restLocked(bot *connectedBot, rest time.Duration) {
	sv.leaveLadderLocked(bot)
	sv.afterLocked(bot, rest, func() {
		sv.employLocked(bot)
		sv.climbLocked(bot)
	})
}

// climbLocked pairs a bot with one that is waiting, or has it wait.
func (sv *Service) climbLocked(bot *connectedBot) {
	switch {
	case !bot.climbing || sv.challengeFromLocked(bot.Player) != nil:
		return
	case sv.readyLocked(bot.entrant) != nil:
		// With no match in hand, it is the last session's that is still being recorded.
		if len(bot.session.handles) == 0 {
			sv.restLocked(bot, leastRest)
		}
		return
	}
	if rival := sv.rivalLocked(bot); rival != nil {
		sv.pairLocked(bot, [2]entrant{rival.entrant, bot.entrant})
		return
	}
	sv.leaveLadderLocked(bot)
	sv.ladder = append(sv.ladder, bot)
	sv.afterLocked(bot, housePatience, func() {
		house := presence.Offline(sv.house.matchFor(bot.Account().Rating))
		sv.pairLocked(bot, [2]entrant{bot.entrant, {Player: house}})
	})
}

// pairLocked starts a match of the ladder, which counts against the address of
// the bot that sought it, as a challenge does. A bot that has had its share rests.
func (sv *Service) pairLocked(seeker *connectedBot, pair [2]entrant) {
	if err := seeker.session.account.SpendRecord(); err != nil {
		seeker.session.conn.Notify(i18n.M("hub.notice.ladder_rests", "Error", err))
		sv.restLocked(seeker, longestRest)
		return
	}
	sv.startMatchLocked(pair, DefaultTerms())
}

// rivalLocked returns the waiting bot to pair with, if any: a fresh opponent
// before the last one, and never a bot of the same owner twice running.
func (sv *Service) rivalLocked(bot *connectedBot) (rival *connectedBot) {
	for _, waiting := range sv.ladder {
		switch {
		case waiting == bot || !sv.compatible(bot.Player, waiting.Player):
		case waiting.ID() != bot.last:
			return waiting
		case waiting.Account().Owner != bot.Account().Owner:
			rival = waiting
		}
	}
	return rival
}

// afterLocked runs do under the service's lock after a delay, unless the bot leaves the ladder first.
func (sv *Service) afterLocked(bot *connectedBot, delay time.Duration, do func()) {
	if sv.tasks.Stopped() {
		return
	}
	var timer *time.Timer
	timer = time.AfterFunc(delay, func() {
		sv.mu.Lock()
		defer sv.unlock()
		if bot.timer == timer && !sv.tasks.Stopped() {
			_ = sv.tasks.Attempt("pairing bots", do)
		}
	})
	bot.timer = timer
}

// leaveLadderLocked ends a bot's rest or wait.
func (sv *Service) leaveLadderLocked(bot *connectedBot) {
	if bot.timer != nil {
		bot.timer.Stop()
		bot.timer = nil
	}
	sv.ladder = without(sv.ladder, bot)
}
