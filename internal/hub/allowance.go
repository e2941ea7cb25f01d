package hub

import (
	"errors"

	"github.com/ashen-depths/ashen-ssh/internal/throttle"
	"github.com/ashen-depths/ashen-ssh/store"
)

var (
	errTooManyAccounts   = errors.New("too many new players from your address: try again in a minute")
	errTooManyChallenges = errors.New("too many challenges: wait a minute")
	errTooManyRecords    = errors.New("your address has begun a whole day's share of runs and matches: try again in a few minutes")
)

// spendRecord counts something that the store may keep for good. The limits by
// the minute alone would let one address fill gigabytes in a day.
func (s *Session) spendRecord() error {
	if !s.hub.newRecords.Allow(throttle.Network(s.visitor.Addr)) {
		return errTooManyRecords
	}
	return nil
}

func (s *Session) spendRegistration() error {
	if !s.hub.registrations.Allow(throttle.Network(s.visitor.Addr)) {
		return errTooManyAccounts
	}
	return s.spendRecord()
}

func (s *Session) spendChallenge(challenger store.AccountID) error {
	if !s.hub.duels.challengeCap.Allow(challenger) {
		return errTooManyChallenges
	}
	return s.spendRecord()
}
