package store

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/names"
	"github.com/ashen-depths/ashen-ssh/keys"
)

// AccountID identifies an account for ever: ids are not reused. Zero is nobody.
type AccountID uint64

// Account is anyone who can be named or rated: a person, a guest or a bot.
type Account struct {
	ID AccountID `json:"id"`
	// Name is unique, even among look-alikes. A player's bot is "owner/bot".
	Name    string    `json:"name"`
	Guest   bool      `json:"guest,omitempty"`
	Bot     bool      `json:"bot,omitempty"`
	Owner   AccountID `json:"owner,omitempty"` // of a bot; zero for a house bot
	Created time.Time `json:"created"`
	Seen    time.Time `json:"seen"`

	Keys []AccountKey `json:"keys,omitempty"`
	Preferences

	Rating Rating `json:"rating,omitzero"`
	Feats  []Feat `json:"feats,omitempty"`
	Totals Totals `json:"totals,omitzero"`
	Streak Streak `json:"streak,omitzero"`
}

// AccountKey is a key that opens an account.
type AccountKey struct {
	Key   keys.Key  `json:"key"`
	Added time.Time `json:"added"`
}

// Preferences are the part of an account that its owner edits freely.
type Preferences struct {
	Settings         []byte      `json:"settings,omitempty"` // opaque
	Blocked          []AccountID `json:"blocked,omitempty"`
	RefuseChallenges bool        `json:"refuse_challenges,omitempty"`
	Private          bool        `json:"private,omitempty"` // nobody may watch
}

// Feat is an achievement, earned once.
type Feat struct {
	Name   string    `json:"name"`
	Earned time.Time `json:"earned"`
}

// Totals sum an account's runs in the ranked and daily slots, and its matches.
type Totals struct {
	Runs    int   `json:"runs"`
	Wins    int   `json:"wins"`
	Kills   int   `json:"kills"`
	Turns   int   `json:"turns"`
	Deepest int   `json:"deepest"`
	Avenged int   `json:"avenged"` // ghosts laid to rest
	Matches Tally `json:"matches"`
	HeatWon int   `json:"heat_won,omitempty"` // the highest among the Wins
}

// HeatOpen returns the highest heat that has been earned: one above the highest won.
func (t Totals) HeatOpen() int {
	if t.Wins == 0 {
		return 0
	}
	return t.HeatWon + 1
}

// DepartedName is the name shown for an account that no longer exists.
const DepartedName = "(departed)"

// Errors of accounts, worded for the player.
var (
	ErrNameTaken   = i18n.Error("store.name_taken")
	errKeyTaken    = i18n.Error("store.key_taken")
	errLastKey     = i18n.Error("store.last_key")
	errTooManyKeys = i18n.Error("store.too_many_keys")
	errTooManyBots = i18n.Error("store.too_many_bots")
	errNotAPerson  = i18n.Error("store.not_a_person")
)

// Account returns the account with this id.
func (s *Store) Account(id AccountID) (Account, error) {
	return read(s, func(t *txn) (Account, error) { return t.account(id) })
}

// AccountByKey returns the account that a key opens.
func (s *Store) AccountByKey(k keys.Key) (Account, error) {
	return read(s, func(t *txn) (Account, error) {
		return t.account(AccountID(t.number(bucketKeys, key(k.Fingerprint()))))
	})
}

// AccountByName returns the account with this name, in any letter case.
func (s *Store) AccountByName(name string) (Account, error) {
	return read(s, func(t *txn) (Account, error) {
		account, err := t.account(t.holderOf(name))
		if err == nil && !strings.EqualFold(account.Name, strings.TrimSpace(name)) {
			return account, ErrNotFound // a look-alike: acting on it could hit the wrong player
		}
		return account, err
	})
}

// NameTaken reports whether an account has this name or one that looks like it.
func (s *Store) NameTaken(name string) bool {
	holder, _ := read(s, func(t *txn) (AccountID, error) { return t.holderOf(name), nil })
	return holder != 0
}

// Touch notes that an account was used now, which gives a guest another week.
func (s *Store) Touch(id AccountID) error {
	_, err := s.editAccount(id, func(_ *txn, a *Account) error {
		a.Seen = now()
		return nil
	})
	return err
}

// UpdatePreferences lets edit change an account's preferences.
func (s *Store) UpdatePreferences(id AccountID, edit func(*Preferences)) (Account, error) {
	return s.editAccount(id, func(_ *txn, a *Account) error {
		edit(&a.Preferences)
		return nil
	})
}

// AwardFeats gives an account feats, and returns those that are new to it.
func (s *Store) AwardFeats(id AccountID, feats ...string) (earned []string, err error) {
	_, err = s.editAccount(id, func(_ *txn, a *Account) error {
		earned = a.award(feats)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return earned, nil
}

func (a *Account) award(feats []string) (earned []string) {
	for _, name := range feats {
		if !slices.ContainsFunc(a.Feats, func(f Feat) bool { return f.Name == name }) {
			a.Feats = append(a.Feats, Feat{name, now()})
			earned = append(earned, name)
		}
	}
	return earned
}

func (a *Account) isPerson() bool { return !a.Guest && !a.Bot }

func (s *Store) editAccount(id AccountID, edit func(*txn, *Account) error) (Account, error) {
	return commit(s, func(t *txn) (Account, error) { return t.editAccount(id, edit) })
}

func (t *txn) editAccount(id AccountID, edit func(*txn, *Account) error) (Account, error) {
	account, err := t.account(id)
	if err == nil {
		err = edit(t, &account)
	}
	if err == nil {
		t.saveAccount(account)
	}
	return account, err
}

func (t *txn) account(id AccountID) (account Account, err error) {
	if !t.load(bucketAccounts, keyOf(id), &account) {
		return account, ErrNotFound
	}
	return account, nil
}

func (t *txn) saveAccount(a Account) { t.save(bucketAccounts, keyOf(a.ID), a) }

func (t *txn) holderOf(name string) AccountID {
	return AccountID(t.number(bucketNames, key(names.Skeleton(name))))
}

// nameOf returns an account's present name. Records keep only ids, so that
// they follow a rename.
func (t *txn) nameOf(id AccountID) string {
	account, _ := sound[struct{ Name string }](t, bucketAccounts, keyOf(id))
	return cmp.Or(account.Name, DepartedName)
}
