package store

import (
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/keys"
)

// Purpose is what a code is good for.
type Purpose string

// The purposes of codes.
const (
	PurposeLink   Purpose = "link"   // adds a key to an account, once
	PurposeGuest  Purpose = "guest"  // resumes a guest for as long as it is kept
	PurposeInvite Purpose = "invite" // allows a registration, once
)

// ErrBadCode does not say whether a code ever existed.
var ErrBadCode = i18n.Error("store.bad_code")

// grant is what a code's hash leads to.
type grant struct {
	Purpose Purpose   `json:"purpose"`
	Account AccountID `json:"account,omitempty"`
	Expires time.Time `json:"expires,omitzero"`
}

func (g grant) expired() bool { return !g.Expires.IsZero() && now().After(g.Expires) }

// NewLinkCode returns a code for LinkKey, in place of the account's previous one.
func (s *Store) NewLinkCode(id AccountID, lifetime time.Duration) (keys.Code, error) {
	return commit(s, func(t *txn) (keys.Code, error) {
		if account, err := t.account(id); err != nil || !account.isPerson() {
			return "", errNotAPerson
		}
		t.revokeCode(id, PurposeLink)
		return t.issue(keys.NewCode(), grant{PurposeLink, id, now().Add(lifetime)}), nil
	})
}

// NewInvite returns a code for Registration.Invite.
func (s *Store) NewInvite(lifetime time.Duration) (keys.Code, error) {
	return commit(s, func(t *txn) (keys.Code, error) {
		return t.issue(keys.NewCode(), grant{Purpose: PurposeInvite, Expires: now().Add(lifetime)}), nil
	})
}

// CodePurpose says what a code is good for and whose it is, without using it up.
func (s *Store) CodePurpose(code keys.Code) (Purpose, AccountID, error) {
	g, err := read(s, func(t *txn) (grant, error) { return t.grant(code) })
	return g.Purpose, g.Account, err
}

// LinkKey uses up a link code to add k to the code's account.
func (s *Store) LinkKey(code keys.Code, k keys.Key) (Account, error) {
	return commit(s, func(t *txn) (Account, error) {
		id, err := t.redeem(code, PurposeLink)
		if err != nil {
			return Account{}, err
		}
		return t.editAccount(id, func(t *txn, a *Account) error { return t.addKey(a, k) })
	})
}

// ResumeGuest returns the guest that a code belongs to, and gives it another week.
func (s *Store) ResumeGuest(code keys.Code) (Account, error) {
	return commit(s, func(t *txn) (Account, error) {
		g, err := t.grant(code)
		if err != nil || g.Purpose != PurposeGuest {
			return Account{}, ErrBadCode
		}
		return t.editAccount(g.Account, func(_ *txn, a *Account) error {
			a.Seen = now()
			return nil
		})
	})
}

func (t *txn) grant(code keys.Code) (g grant, err error) {
	if !t.load(bucketCodes, code.Hash(), &g) || g.expired() {
		return g, ErrBadCode
	}
	if g.Account != 0 {
		if account, err := t.account(g.Account); err != nil || account.expired() {
			return g, ErrBadCode
		}
	}
	return g, nil
}

func (t *txn) redeem(code keys.Code, purpose Purpose) (AccountID, error) {
	g, err := t.grant(code)
	if err != nil || g.Purpose != purpose {
		return 0, ErrBadCode
	}
	t.delete(bucketCodes, code.Hash())
	return g.Account, nil
}

func (t *txn) issue(code keys.Code, g grant) keys.Code {
	t.save(bucketCodes, code.Hash(), g)
	if g.Account != 0 {
		t.put(bucketCodesHeld, heldKey(g.Account, g.Purpose), code.Hash())
	}
	return code
}

func heldKey(id AccountID, purpose Purpose) key { return keyOf(id).text(string(purpose)) }

// revokeCode ends an account's code for a purpose, if it has one.
func (t *txn) revokeCode(id AccountID, purpose Purpose) {
	if hash := t.get(bucketCodesHeld, heldKey(id, purpose)); hash != nil {
		t.delete(bucketCodes, hash)
		t.delete(bucketCodesHeld, heldKey(id, purpose))
	}
}

func (t *txn) sweepCodes() error {
	for _, hash := range t.keys(bucketCodes, nil) {
		if g, ok := sound[grant](t, bucketCodes, hash); ok && g.expired() {
			t.delete(bucketCodes, hash)
		}
	}
	return nil
}
