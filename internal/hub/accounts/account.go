package accounts

import (
	"strings"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/names"
	"github.com/ashen-depths/ashen-ssh/internal/throttle"
	"github.com/ashen-depths/ashen-ssh/keys"
	"github.com/ashen-depths/ashen-ssh/store"
)

// LinkCodeLifetime is how long a code that adds a key to an account is good for.
const LinkCodeLifetime = 15 * time.Minute

var (
	errRegistered       = i18n.Error("hub.account.registered")
	errInviteRequired   = i18n.Error("hub.account.invite_required")
	errTooManyCodeTries = i18n.Error("hub.limit.codes")
)

// SuggestName returns a name that Register would accept.
func (s *Session) SuggestName() string {
	return names.Suggest(s.visitor.User, s.service.store.NameTaken)
}

// Register gives a newcomer's key an account, using any code given to Redeem.
func (s *Session) Register(name string) error {
	sv, identity := s.service, s.Identity()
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
	s.mu.Lock()
	registration := store.Registration{Name: name, Key: s.visitor.Key, Invite: s.invite, Guest: s.adopted}
	s.mu.Unlock()
	account, err := sv.store.Register(registration)
	if err != nil {
		return err
	}
	sv.tasks.Log.Info("registered", "name", account.Name, "key", s.visitor.Key.Fingerprint())
	// Whoever is still here on the guest's code has not proved the key.
	sv.expel(account.ID, i18n.M("hub.end.guest_registered", "Name", account.Name),
		func(other *presence.Conn) bool { return other.Visitor().Key.IsZero() })
	sv.roster.Reload(account.ID)
	return s.become(account)
}

// Redeem uses a code as typed, and says what it was for. A link code joins a
// newcomer's key to its account. A guest code turns a guest into that guest; for
// a newcomer it, like an invitation, takes effect when they Register.
func (s *Session) Redeem(typed string) (store.Purpose, error) {
	sv, standing := s.service, s.Identity().Standing
	if standing == Member {
		return "", errRegistered
	}
	code, err := keys.ParseCode(typed)
	if err != nil {
		return "", err
	}
	if !sv.codeTries.Allow(throttle.Network(s.visitor.Addr)) {
		return "", errTooManyCodeTries
	}
	purpose, owner, err := sv.store.CodePurpose(code)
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
	s.mu.Lock()
	defer s.mu.Unlock()
	if purpose == store.PurposeGuest {
		s.adopted = owner
	} else {
		s.invite = code
	}
	return purpose, nil
}

func (s *Session) resumeGuest(code keys.Code) error {
	account, err := s.service.store.ResumeGuest(code)
	if err != nil {
		return err
	}
	if err := s.become(account); err != nil {
		return err
	}
	s.profile.Load().setCode(code)
	return nil
}

func (s *Session) link(code keys.Code) error {
	sv := s.service
	account, err := sv.store.LinkKey(code, s.visitor.Key)
	if err != nil {
		return err
	}
	sv.tasks.Log.Info("key linked", "name", account.Name, "key", s.visitor.Key.Fingerprint())
	sv.roster.Reload(account.ID)
	return s.become(account)
}

// NewLinkCode returns a one-time code with which another key joins the account.
func (s *Session) NewLinkCode() (keys.Code, error) {
	account, err := s.Member()
	if err != nil {
		return "", err
	}
	return s.service.store.NewLinkCode(account.ID, LinkCodeLifetime)
}

// Rename gives the account a new name. It counts as a registration.
func (s *Session) Rename(name string) error {
	account, err := s.Member()
	if err != nil {
		return err
	}
	if !s.service.registrations.Allow(throttle.Network(s.visitor.Addr)) {
		return i18n.Error("hub.limit.names")
	}
	_, err = s.service.Rename(account.ID, name)
	return err
}

// Rename changes a person's name, and with it their bots'.
func (sv *Service) Rename(id store.AccountID, name string) (store.Account, error) {
	account, err := sv.store.Rename(id, strings.TrimSpace(name))
	if err != nil {
		return account, err
	}
	sv.roster.Reload(id)
	bots, _ := sv.store.Bots(id) // one that is missed catches up after its next match
	for _, bot := range bots {
		sv.roster.Reload(bot.ID)
	}
	return account, nil
}
