package hub

import (
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/names"
	"github.com/ashen-depths/ashen-ssh/internal/throttle"
	"github.com/ashen-depths/ashen-ssh/keys"
	"github.com/ashen-depths/ashen-ssh/store"
)

// LinkCodeLifetime is how long a code that adds a key to an account is good for.
const LinkCodeLifetime = 15 * time.Minute

// Refusals about who someone is, worded for them.
var (
	ErrUnregistered = errors.New("this key has no account yet: choose a name with `register NAME`")
	ErrGuest        = errors.New("that needs an account: connect with an SSH key (ssh-keygen makes one)")

	errRegistered       = errors.New("this key already has an account")
	errInviteRequired   = errors.New("this server is by invitation: enter your code first")
	errTooManyCodeTries = errors.New("too many tries at codes from your address: wait a minute")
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

// Identity returns who the session is.
func (s *Session) Identity() Identity {
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	identity := Identity{Account: s.player.account, GuestCode: s.player.guestCode}
	switch {
	case !identity.Guest:
		identity.Standing = Member
	case !s.visitor.Key.IsZero():
		identity.Standing = Newcomer
		identity.Uninvited = s.hub.config.InviteOnly && !s.visitor.Admin && s.invite == ""
	}
	return identity
}

// Name returns the player's name.
func (s *Session) Name() string { return s.Identity().Name }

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

func (s *Session) currentPlayer() *player {
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	return s.player
}

// keep returns the session's account, making a guest's now that there is
// something to keep. Visitors who only look leave nothing behind.
func (s *Session) keep() (store.Account, error) {
	h, p := s.hub, s.currentPlayer()
	p.opening.Lock()
	defer p.opening.Unlock()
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
	account, code, err := h.store.CreateGuest(identity.Name)
	if err != nil {
		return store.Account{}, err
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	p.guestCode = code
	h.setAccountLocked(p, account)
	h.saveSettingsLocked(p)
	return account, nil
}

// SuggestName returns a name that Register would accept.
func (s *Session) SuggestName() string { return names.Suggest(s.visitor.User, s.hub.store.NameTaken) }

// Register gives a newcomer's key an account, using any code given to Redeem.
func (s *Session) Register(name string) error {
	h, identity := s.hub, s.Identity()
	switch {
	case identity.Standing == Guest:
		return ErrGuest
	case identity.Standing == Member:
		return errRegistered
	case identity.Uninvited:
		return errInviteRequired
	}
	name = strings.TrimSpace(name)
	if err := names.Check(name); err != nil {
		return err
	}
	if err := s.spendRegistration(); err != nil {
		return err
	}
	h.mu.Lock()
	registration := store.Registration{Name: name, Key: s.visitor.Key, Invite: s.invite, Guest: s.adopted}
	h.mu.Unlock()
	account, err := h.store.Register(registration)
	if err != nil {
		return err
	}
	h.log.Info("registered", "name", account.Name, "key", s.visitor.Key.Fingerprint())
	// Whoever is still here on the guest's code has not proved the key.
	h.expel(account.ID, "This guest is now the account "+account.Name+". Connect with its key to go on.",
		func(other *Session) bool { return other.visitor.Key.IsZero() })
	h.reload(account.ID)
	return s.become(account)
}

// Redeem uses a code as typed, and says what it was for. A link code joins a
// newcomer's key to its account. A guest code turns a guest into that guest; for
// a newcomer it, like an invitation, takes effect when they Register.
func (s *Session) Redeem(typed string) (store.Purpose, error) {
	h, standing := s.hub, s.Identity().Standing
	if standing == Member {
		return "", errRegistered
	}
	code, err := keys.ParseCode(typed)
	if err != nil {
		return "", err
	}
	if !h.codeTries.Allow(throttle.Network(s.visitor.Addr)) {
		return "", errTooManyCodeTries
	}
	purpose, owner, err := h.store.CodePurpose(code)
	switch {
	case err != nil:
		return "", err
	case standing == Guest && purpose == store.PurposeGuest:
		return purpose, s.resumeGuest(code)
	case standing == Guest:
		return purpose, ErrGuest
	case purpose == store.PurposeLink:
		return purpose, s.link(code)
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	if purpose == store.PurposeGuest {
		s.adopted = owner
	} else {
		s.invite = code
	}
	return purpose, nil
}

func (s *Session) resumeGuest(code keys.Code) error {
	account, err := s.hub.store.ResumeGuest(code)
	if err != nil {
		return err
	}
	if err := s.become(account); err != nil {
		return err
	}
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	s.player.guestCode = code
	return nil
}

func (s *Session) link(code keys.Code) error {
	account, err := s.hub.store.LinkKey(code, s.visitor.Key)
	if err != nil {
		return err
	}
	s.hub.log.Info("key linked", "name", account.Name, "key", s.visitor.Key.Fingerprint())
	s.hub.reload(account.ID)
	return s.become(account)
}

// NewLinkCode returns a one-time code with which another key joins the account.
func (s *Session) NewLinkCode() (keys.Code, error) {
	account, err := s.Member()
	if err != nil {
		return "", err
	}
	return s.hub.store.NewLinkCode(account.ID, LinkCodeLifetime)
}

// RemoveKey takes a key from the account, and ends the other sessions that came by it.
func (s *Session) RemoveKey(fingerprint string) error {
	account, err := s.Member()
	if err != nil {
		return err
	}
	if _, err := s.hub.store.RemoveKey(account.ID, fingerprint); err != nil {
		return err
	}
	s.hub.expel(account.ID, "This key has been removed from the account.",
		func(other *Session) bool { return other != s && other.visitor.Key.Fingerprint() == fingerprint })
	s.hub.reload(account.ID)
	return nil
}

// Rename gives the account a new name. It counts as a registration.
func (s *Session) Rename(name string) error {
	account, err := s.Member()
	if err != nil {
		return err
	}
	if !s.hub.registrations.Allow(throttle.Network(s.visitor.Addr)) {
		return errors.New("too many new names from your address: try again in a minute")
	}
	_, err = s.hub.rename(account.ID, name)
	return err
}

// DeleteAccount erases the account for good and ends its other sessions. The
// caller should end this one.
func (s *Session) DeleteAccount() error {
	h, account := s.hub, s.Identity().Account
	if account.ID == 0 {
		return errors.New("there is no account to delete")
	}
	if _, err := s.Member(); err != nil && !account.Guest {
		return err
	}
	if err := h.store.DeleteAccount(account.ID); err != nil {
		return err
	}
	h.log.Info("account deleted", "name", account.Name)
	h.expel(account.ID, "This account has been deleted.", func(other *Session) bool { return other != s })
	h.dismissWatchers(account.ID)
	h.lobbyNews.announce()
	return nil
}
