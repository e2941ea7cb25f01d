package matches

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/ashen-depths/ashen-ssh/internal/hub/background"
	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
)

var (
	errBusy              = i18n.Error("hub.challenge.busy")
	errTooManyChallenges = i18n.Error("hub.limit.challenges")
)

// Opponent returns whom a typed name means, online or not, or says why they cannot be challenged.
func (s *Session) Opponent(name string) (presence.Presence, error) {
	p, err := s.service.target(name)
	if err != nil {
		return presence.Presence{}, err
	}
	return s.service.roster.PresenceOf(p), nil
}

// target finds whom a name means, online or not.
func (sv *Service) target(name string) (*presence.Player, error) {
	name = strings.TrimSpace(name)
	if p := sv.roster.Named(name); p != nil && strings.EqualFold(p.Name(), name) {
		return p, nil
	}
	switch stored, err := sv.store.AccountByName(name); {
	case errors.Is(err, store.ErrNotFound):
		return nil, i18n.Error("hub.challenge.nobody", "Name", fmt.Sprintf("%.40q", name))
	case err != nil:
		return nil, err
	case stored.Bot && !isHouse(stored):
		return nil, i18n.Error("hub.challenge.bot_offline", "Name", stored.Name)
	default:
		return presence.Offline(stored), nil
	}
}

// Queue starts a match on the default terms, at a speed that suits the links, against
// the person who has waited longest, or else waits for the next, until Withdraw. It counts as a challenge.
func (s *Session) Queue() error {
	if _, err := s.account.Keep(); err != nil {
		return err
	}
	sv := s.service
	sv.mu.Lock()
	defer sv.unlock()
	e := entrant{s.conn.Player(), s}
	if err := sv.readyLocked(e); err != nil {
		return err
	}
	if err := s.spendChallenge(e.ID()); err != nil {
		return err
	}
	sv.standDownLocked(e.Player)
	for _, waiting := range sv.queue {
		if sv.compatible(waiting.Player, e.Player) {
			pair := [2]entrant{waiting, e}
			sv.startMatchLocked(pair, DefaultTerms().suitedTo(pair, false))
			return nil
		}
	}
	sv.queue = append(sv.queue, e)
	return nil
}

// Withdraw takes back the session's challenge, and takes it out of the queue.
func (s *Session) Withdraw() {
	s.service.mu.Lock()
	defer s.service.unlock()
	s.withdrawLocked(s.conn.Acting())
}

// withdrawLocked ends p's search for an opponent, if this session began it.
func (s *Session) withdrawLocked(p *presence.Player) {
	sv, e := s.service, entrant{p, s}
	if c := sv.challengeFromLocked(p); c != nil && c.from == e || slices.Contains(sv.queue, e) {
		sv.standDownLocked(p)
	}
}

// standDownLocked ends p's search for an opponent, whichever session began it.
func (sv *Service) standDownLocked(p *presence.Player) {
	if c := sv.challengeFromLocked(p); c != nil {
		sv.dropChallengeLocked(c)
	}
	sv.queue = slices.DeleteFunc(sv.queue, func(e entrant) bool { return e.Is(p) })
	sv.touchLocked(sv.sessionsOfLocked(p)...)
	sv.roster.Changed()
}

// engageLocked clears away p's other offers as a match or a race begins. Those
// to a bot wait their turn.
func (sv *Service) engageLocked(p *presence.Player) {
	sv.standDownLocked(p)
	if bot := sv.bots[p.ID()]; bot != nil {
		sv.leaveLadderLocked(bot)
		return
	}
	for _, c := range sv.challengesToLocked(p) {
		sv.refuseLocked(c, i18n.M("hub.challenge.engaged", "Name", p.Name()))
	}
}

// busyLocked reports whether an account cannot start a match or a race now.
func (sv *Service) busyLocked(id store.AccountID) bool {
	if bot := sv.bots[id]; bot != nil && len(bot.session.handles) > 0 {
		return true // it has yet to read the end of its last match
	}
	return sv.seats[id] != nil || sv.toRace[id] || sv.races.IsRacing(id)
}

// readyLocked says why e cannot look for an opponent, if that is so.
func (sv *Service) readyLocked(e entrant) error {
	switch {
	case e.session.isOver():
		return background.ErrShuttingDown
	case sv.busyLocked(e.ID()):
		return errBusy
	}
	return nil
}

func (s *Session) spendChallenge(challenger store.AccountID) error {
	if !s.service.challengeCap.Allow(challenger) {
		return errTooManyChallenges
	}
	return s.account.SpendRecord()
}

// shuns reports whether p has blocked other. A bot shares its owner's blocks, both ways.
func (sv *Service) shuns(p, other *presence.Player) bool {
	p = cmp.Or(sv.roster.Player(p.Account().Owner), p)
	return p.Blocks(other.ID()) || p.Blocks(other.Account().Owner)
}

func (sv *Service) compatible(a, b *presence.Player) bool { return !sv.shuns(a, b) && !sv.shuns(b, a) }
