package store

import (
	"slices"
	"strings"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/names"
	"github.com/ashen-depths/ashen-ssh/keys"
)

const (
	// guestLifetime is how long a guest is kept after its last use.
	guestLifetime = 7 * 24 * time.Hour

	maxKeys = 20
	maxBots = 20
)

var errNoKey = i18n.Error("store.no_key")

// Registration asks for a new account.
type Registration struct {
	Name string
	Key  keys.Key
	// Invite, if given, must be valid and is used up.
	Invite keys.Code
	// Guest, if given, becomes the account and keeps all that it has.
	Guest AccountID
}

// Register makes an account. A refusal is worded for the player.
func (s *Store) Register(r Registration) (Account, error) {
	if err := names.Check(r.Name); err != nil {
		return Account{}, err
	}
	return commit(s, func(t *txn) (account Account, err error) {
		if r.Invite != "" {
			if _, err := t.redeem(r.Invite, PurposeInvite); err != nil {
				return account, err
			}
		}
		if r.Guest == 0 {
			account = t.newAccount()
		} else if account, err = t.promote(r.Guest); err != nil {
			return account, err
		}
		if err := t.addKey(&account, r.Key); err != nil {
			return account, err
		}
		if err := t.setName(&account, r.Name); err != nil {
			return account, err
		}
		t.saveAccount(account)
		return account, nil
	})
}

func (t *txn) newAccount() Account {
	return Account{ID: AccountID(t.nextID(accountCounter)), Created: now(), Seen: now()}
}

// promote ends an account's time as a guest, and with it the guest's codes.
func (t *txn) promote(id AccountID) (Account, error) {
	account, err := t.account(id)
	if err != nil || !account.Guest {
		return account, ErrBadCode
	}
	account.Guest, account.Seen = false, now()
	t.delete(bucketGuests, keyOf(id))
	t.revokeCode(id, PurposeGuest)
	return account, nil
}

// CreateGuest makes a guest and the code that resumes it. The guest gets name
// if that is a free name from names.Guest, or else a fresh one.
func (s *Store) CreateGuest(name string) (Account, keys.Code, error) {
	code := keys.NewCode()
	account, err := commit(s, func(t *txn) (Account, error) {
		account := t.newAccount()
		account.Guest = true
		if !names.IsGuest(name) {
			name = names.Guest()
		}
		if t.setName(&account, name) != nil {
			if err := t.setName(&account, names.NumberedGuest(uint64(account.ID))); err != nil {
				return account, err
			}
		}
		t.saveAccount(account)
		t.put(bucketGuests, keyOf(account.ID), nil)
		t.issue(code, grant{Purpose: PurposeGuest, Account: account.ID})
		return account, nil
	})
	if err != nil {
		return Account{}, "", err
	}
	return account, code, nil
}

// EnsureBot returns owner's bot of this name, and makes it the first time.
// With no owner it is a house bot.
func (s *Store) EnsureBot(owner AccountID, name string) (Account, error) {
	if err := names.CheckForm(name); err != nil {
		return Account{}, err
	}
	return commit(s, func(t *txn) (Account, error) {
		fullName := name
		if owner != 0 {
			person, err := t.account(owner)
			if err != nil || !person.isPerson() {
				return Account{}, errNotAPerson
			}
			fullName = person.Name + "/" + name
		}
		id := t.holderOf(fullName)
		switch bot, ok := sound[Account](t, bucketAccounts, keyOf(id)); {
		case ok && bot.Bot && strings.EqualFold(bot.Name, fullName):
			return bot, nil
		case !ok && t.has(bucketBots, keyOf(owner).number(uint64(id))):
			// A bot's record is made anew, or a damaged house bot would stop the server.
			bot = Account{ID: id, Name: fullName, Bot: true, Owner: owner, Created: now(), Seen: now()}
			t.setRecordAside(bucketAccounts, keyOf(id))
			t.unplace(BoardBots, id)
			t.saveAccount(bot)
			return bot, nil
		}
		if len(t.keys(bucketBots, keyOf(owner))) >= maxBots {
			return Account{}, errTooManyBots
		}
		bot := t.newAccount()
		bot.Bot, bot.Owner = true, owner
		if err := t.setName(&bot, fullName); err != nil {
			return bot, err
		}
		t.saveAccount(bot)
		t.put(bucketBots, keyOf(owner).number(uint64(bot.ID)), nil)
		return bot, nil
	})
}

// Bots lists an owner's bots, oldest first. Those of owner zero are the house's.
func (s *Store) Bots(owner AccountID) ([]Account, error) {
	return read(s, func(t *txn) ([]Account, error) { return t.bots(owner), nil })
}

func (t *txn) bots(owner AccountID) []Account {
	var bots []Account
	for k := range t.scan(bucketBots, keyOf(owner)) {
		if bot, ok := sound[Account](t, bucketAccounts, keyOf(lastNumber(k))); ok {
			bots = append(bots, bot)
		}
	}
	return bots
}

// Rename gives a person a new name. Boards, records and their bots follow.
func (s *Store) Rename(id AccountID, name string) (Account, error) {
	if err := names.Check(name); err != nil {
		return Account{}, err
	}
	return s.editAccount(id, func(t *txn, a *Account) error {
		if !a.isPerson() {
			return errNotAPerson
		}
		if err := t.setName(a, name); err != nil {
			return err
		}
		for _, bot := range t.bots(id) {
			_, botName, _ := strings.Cut(bot.Name, "/")
			if err := t.setName(&bot, name+"/"+botName); err != nil {
				return err
			}
			t.saveAccount(bot)
		}
		return nil
	})
}

func (t *txn) setName(a *Account, name string) error {
	if holder := t.holderOf(name); holder != 0 && holder != a.ID {
		return ErrNameTaken
	}
	t.delete(bucketNames, key(names.Skeleton(a.Name)))
	t.put(bucketNames, key(names.Skeleton(name)), keyOf(a.ID))
	a.Name = name
	return nil
}

func (t *txn) addKey(a *Account, k keys.Key) error {
	switch {
	case k.IsZero():
		return errNoKey
	case !a.isPerson():
		return errNotAPerson
	case t.has(bucketKeys, key(k.Fingerprint())):
		return errKeyTaken
	case len(a.Keys) >= maxKeys:
		return errTooManyKeys
	}
	a.Keys = append(a.Keys, AccountKey{k, now()})
	t.put(bucketKeys, key(k.Fingerprint()), keyOf(a.ID))
	return nil
}

// RemoveKey takes the key with this fingerprint from an account, along with
// any link code that its holder may have asked for. The last key stays.
func (s *Store) RemoveKey(id AccountID, fingerprint string) (Account, error) {
	return s.editAccount(id, func(t *txn, a *Account) error {
		i := slices.IndexFunc(a.Keys, func(k AccountKey) bool { return k.Key.Fingerprint() == fingerprint })
		if i < 0 {
			return ErrNotFound
		}
		if len(a.Keys) == 1 {
			return errLastKey
		}
		a.Keys = slices.Delete(a.Keys, i, i+1)
		t.delete(bucketKeys, key(fingerprint))
		t.revokeCode(id, PurposeLink)
		return nil
	})
}
