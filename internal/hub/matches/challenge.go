package matches

import (
	"slices"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
)

const (
	challengeLifetime = time.Minute
	// botChallengeLifetime lets a connected bot finish the match that it is in.
	botChallengeLifetime = 5 * time.Minute
)

var (
	errOwnChallenge  = i18n.Error("hub.challenge.yourself")
	errChallengeGone = i18n.Error("hub.challenge.gone")
	errBotRace       = i18n.Error("hub.challenge.bot_race")
)

// ChallengeID identifies a challenge, so that an answer never lands on a later one.
type ChallengeID uint64

// Challenge is an offer of a match or a race.
type Challenge struct {
	ID       ChallengeID
	From, To string
	Rating   store.Rating // the challenger's
	Terms    Terms
	Expires  time.Time
	Away     bool // the target has not been online since it was made, and will see it if they come
}

// challenge is guarded by the service's lock. It is between players and not
// names, so it follows a rename.
type challenge struct {
	Challenge   // but for the names
	from        entrant
	to          *presence.Player
	expiry      *time.Timer
	speedChosen bool // by the challenger, and not left to suit the links
}

func (c *challenge) named() Challenge {
	named := c.Challenge
	named.From, named.To = c.from.Name(), c.to.Name()
	return named
}

// Challenge offers a match or a race to a player or a bot, in place of the
// session's last offer. It starts at once against a bot that is free, or someone
// who has challenged this player. How it ends otherwise comes as a notice.
// With no speed in the terms, it proposes one that both links can bear.
func (s *Session) Challenge(name string, terms Terms) error {
	sv := s.service
	speedChosen := terms.Speed != ""
	terms, err := terms.complete()
	if err != nil {
		return err
	}
	target, err := sv.target(name)
	if err != nil {
		return err
	}
	account, err := s.account.Keep()
	if err != nil {
		return err
	}
	s.link().AwaitFirst()

	sv.mu.Lock()
	defer sv.unlock()
	from := s.entrant()
	if err := sv.readyLocked(from); err != nil {
		return err
	}
	target = sv.latest(target) // they may have come since
	if crossed := sv.challengeFromLocked(target); crossed != nil && crossed.to.Is(from.Player) {
		if crossed.Terms.RaceFloors != terms.RaceFloors {
			return i18n.Error("hub.challenge.crossed", "Name", target.Name(), "Terms", crossed.Terms.Summary())
		}
		crossed.Terms.Casual = crossed.Terms.Casual || terms.Casual
		sv.agreeLocked(crossed, from)
		return nil
	}
	if err := sv.mayChallengeLocked(from, target, terms); err != nil {
		return err
	}
	if err := s.spendChallenge(account.ID); err != nil {
		return err
	}
	terms = terms.suited(from.Player, s.link().RoundTrip(), speedChosen).suited(target, roundTripOf(target), speedChosen)
	if isHouse(target.Account()) {
		sv.startMatchLocked([2]entrant{from, {Player: target}}, terms)
		return nil
	}
	sv.offerLocked(from, target, terms, speedChosen)
	return nil
}

func (sv *Service) mayChallengeLocked(from entrant, target *presence.Player, terms Terms) error {
	switch to := target.Account(); {
	case target.Is(from.Player):
		return errOwnChallenge
	case terms.RaceFloors != 0 && (to.Bot || from.Account().Bot):
		return errBotRace
	case to.RefuseChallenges || sv.shuns(target, from.Player):
		return i18n.Error("hub.challenge.not_taking", "Name", to.Name)
	case !to.Bot && sv.busyLocked(to.ID):
		return i18n.Error("hub.challenge.target_busy", "Name", to.Name)
	}
	return nil
}

func (sv *Service) offerLocked(from entrant, target *presence.Player, terms Terms, speedChosen bool) {
	sv.standDownLocked(from.Player)
	if own := from.session.bot; own != nil {
		sv.leaveLadderLocked(own)
	}
	bot, lifetime := sv.bots[target.ID()], challengeLifetime
	if bot != nil {
		lifetime = botChallengeLifetime
	}
	sv.lastChallenge++
	c := &challenge{from: from, to: target, speedChosen: speedChosen, Challenge: Challenge{
		ID: sv.lastChallenge, Rating: from.Account().Rating,
		Terms: terms.between(from.Account(), target.Account()), Expires: time.Now().Add(lifetime), Away: !target.Shown(),
	}}
	c.expiry = time.AfterFunc(lifetime, func() {
		sv.mu.Lock()
		defer sv.unlock()
		if slices.Contains(sv.challenges, c) {
			sv.refuseLocked(c, i18n.M("hub.challenge.expired", "Name", c.to.Name()))
		}
	})
	sv.challenges = append(sv.challenges, c)
	sv.touchBothLocked(c)
	if bot != nil {
		sv.employLocked(bot)
	}
}

func (sv *Service) touchBothLocked(c *challenge) {
	sv.touchLocked(c.from.session)
	sv.touchLocked(sv.sessionsOfLocked(c.to)...)
}

// Accept starts the match or race of a challenge to the session's player.
func (s *Session) Accept(id ChallengeID) error {
	if _, err := s.account.Keep(); err != nil {
		return err
	}
	sv := s.service
	sv.mu.Lock()
	defer sv.unlock()
	e := s.entrant()
	if err := sv.readyLocked(e); err != nil {
		return err
	}
	c := sv.incomingLocked(e.Player, id)
	if c == nil {
		return errChallengeGone
	}
	sv.agreeLocked(c, e)
	return nil
}

// Decline turns down a challenge to the session's player, if it is still open.
func (s *Session) Decline(id ChallengeID) {
	sv := s.service
	sv.mu.Lock()
	defer sv.unlock()
	if c := sv.incomingLocked(s.conn.Player(), id); c != nil {
		sv.declineLocked(c)
	}
}

// RefuseBlocked declines the open challenges to an account from those whom it has blocked.
func (sv *Service) RefuseBlocked(id store.AccountID) {
	sv.mu.Lock()
	defer sv.unlock()
	for _, c := range slices.Clone(sv.challenges) {
		if c.to.ID() == id && sv.shuns(sv.latest(c.to), c.from.Player) {
			sv.declineLocked(c)
		}
	}
}

// challengesToLocked returns a new list of the challenges to p, the oldest first.
func (sv *Service) challengesToLocked(p *presence.Player) (incoming []*challenge) {
	for _, c := range sv.challenges {
		if c.to.Is(p) {
			incoming = append(incoming, c)
		}
	}
	return incoming
}

// challengeFromLocked returns the one challenge that p has made, or nil.
func (sv *Service) challengeFromLocked(p *presence.Player) *challenge {
	return sv.firstChallengeLocked(func(c *challenge) bool { return c.from.Is(p) })
}

func (sv *Service) incomingLocked(p *presence.Player, id ChallengeID) *challenge {
	return sv.firstChallengeLocked(func(c *challenge) bool { return c.ID == id && c.to.Is(p) })
}

func (sv *Service) firstChallengeLocked(match func(*challenge) bool) *challenge {
	if i := slices.IndexFunc(sv.challenges, match); i >= 0 {
		return sv.challenges[i]
	}
	return nil
}

func (sv *Service) declineLocked(c *challenge) {
	sv.refuseLocked(c, i18n.M("hub.challenge.declined", "Name", c.to.Name()))
}

// refuseLocked ends a challenge, and tells the challenger why.
func (sv *Service) refuseLocked(c *challenge, why i18n.Message) {
	c.from.session.conn.Notify(why)
	sv.dropChallengeLocked(c)
	if bot := c.from.session.bot; bot != nil {
		sv.restLocked(bot, leastRest)
	}
}

func (sv *Service) dropChallengeLocked(c *challenge) {
	c.expiry.Stop()
	sv.challenges = without(sv.challenges, c)
	sv.touchBothLocked(c)
}

// agreeLocked starts what c offers. Its challenger is free, or it would have been dropped.
func (sv *Service) agreeLocked(c *challenge, accepter entrant) {
	sv.dropChallengeLocked(c)
	if pair := [2]entrant{c.from, accepter}; c.Terms.RaceFloors == 0 {
		sv.startMatchLocked(pair, c.Terms.suitedTo(pair, c.speedChosen))
	} else {
		sv.startRaceLocked(pair, c.Terms.RaceFloors)
	}
}

// startRaceLocked keeps two entrants busy while their race is written to the disk.
func (sv *Service) startRaceLocked(pair [2]entrant, floors int) {
	for _, e := range pair {
		sv.engageLocked(e.Player)
		sv.toRace[e.ID()] = true
	}
	sv.tasks.Go(func() {
		err := sv.races.StartRace([2]*presence.Conn{pair[0].session.conn, pair[1].session.conn}, floors)
		sv.mu.Lock()
		defer sv.unlock()
		for _, e := range pair {
			delete(sv.toRace, e.ID())
			if err != nil {
				e.session.conn.Notify(i18n.M("hub.notice.race_failed", "Error", err))
			}
		}
	})
}
