package accounts

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/keys"
	"github.com/ashen-depths/ashen-ssh/store"
)

// Refusals about who someone is, worded for them.
var (
	ErrUnregistered = i18n.Error("hub.account.unregistered")
	ErrGuest        = i18n.Error("hub.account.guest")
)

// Standing is how far a session is known.
type Standing uint8

// The standings.
const (
	Guest    Standing = iota // came with no key
	Newcomer                 // has a key that no account has yet
	Member
)

// Identity is who a session is, at one moment.
type Identity struct {
	// Account has no ID for a newcomer, nor for a guest with nothing to keep yet.
	store.Account
	Standing  Standing
	GuestCode keys.Code // resumes a guest that has an account
	Uninvited bool      // a newcomer who needs an invitation to register
}

// Identity returns who the session is. It takes no lock that other players share.
func (s *Session) Identity() Identity {
	identity := Identity{Account: s.conn.Player().Account(), GuestCode: s.profile.Load().code()}
	switch {
	case !identity.Guest:
		identity.Standing = Member
	case !s.visitor.Key.IsZero():
		s.mu.Lock()
		defer s.mu.Unlock()
		identity.Standing = Newcomer
		identity.Uninvited = s.service.inviteOnly && !s.visitor.Admin && s.invite == ""
	}
	return identity
}

// IsGuest reports whether the session's standing is Guest.
func (s *Session) IsGuest() bool { return s.Identity().Standing == Guest }

// Member returns the session's account, or says how to get one.
func (s *Session) Member() (store.Account, error) {
	// A session that was expelled keeps its player until it closes, but not its rights.
	switch identity := s.Identity(); {
	case s.visitor.Key.IsZero():
		return store.Account{}, ErrGuest
	case !slices.ContainsFunc(identity.Keys, func(key store.AccountKey) bool { return key.Key == s.visitor.Key }):
		return store.Account{}, ErrUnregistered
	default:
		return identity.Account, nil
	}
}

// Keep returns the session's account, making a guest's now that there is
// something to keep. Visitors who only look leave nothing behind.
func (s *Session) Keep() (store.Account, error) {
	sv, player, p := s.service, s.conn.Player(), s.profile.Load()
	p.creating.Lock()
	defer p.creating.Unlock()
	identity := s.Identity()
	switch {
	case identity.Standing == Newcomer:
		return store.Account{}, ErrUnregistered
	case identity.ID != 0:
		return identity.Account, nil
	}
	if err := s.spendRegistration(); err != nil {
		return store.Account{}, err
	}
	account, code, err := sv.store.CreateGuest(identity.Name)
	if err != nil {
		return store.Account{}, err
	}
	sv.keepProfile(p, account.ID, code)
	sv.roster.Update(player, account)
	return account, nil
}
