package store

import (
	"net/netip"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

// Ban keeps out either an account or a range of addresses, until it is lifted.
type Ban struct {
	Account AccountID    `json:"account,omitempty"`
	Name    string       `json:"name,omitempty"` // the account's present name
	Prefix  netip.Prefix `json:"prefix,omitzero"`
	Reason  string       `json:"reason,omitempty"`
	Since   time.Time    `json:"since"`
}

const addressBans = "address"

func accountBanKey(id AccountID) key { return key("account").number(uint64(id)) }

func (b Ban) key() key {
	if b.Account != 0 {
		return accountBanKey(b.Account)
	}
	return key(addressBans).text(b.Prefix.Masked().String())
}

// AddBan stores a ban, in place of any of the same account or range.
func (s *Store) AddBan(ban Ban) error {
	if (ban.Account != 0) == ban.Prefix.IsValid() {
		return i18n.Error("store.bad_ban")
	}
	ban.Name, ban.Prefix, ban.Since = "", ban.Prefix.Masked(), now()
	return s.updateAs(urgent, func(t *txn) error { // it may be what stops the disk from filling
		t.save(bucketBans, ban.key(), ban)
		return nil
	})
}

// RemoveBan lifts the ban of ban.Account or of exactly ban.Prefix.
func (s *Store) RemoveBan(ban Ban) error {
	return s.update(func(t *txn) error {
		if !t.has(bucketBans, ban.key()) {
			return ErrNotFound
		}
		t.delete(bucketBans, ban.key())
		return nil
	})
}

// Bans lists the bans in force.
func (s *Store) Bans() ([]Ban, error) {
	return read(s, func(t *txn) ([]Ban, error) {
		bans := records[Ban](t, bucketBans, nil)
		for i, ban := range bans {
			if ban.Account != 0 {
				bans[i].Name = t.nameOf(ban.Account)
			}
		}
		return bans, nil
	})
}

// Banned returns a ban that covers the account or the address, either of which
// may be zero. A ban that cannot be read keeps nobody out.
func (s *Store) Banned(id AccountID, addr netip.Addr) (ban Ban, banned bool) {
	addr = addr.Unmap().WithZone("")
	ban, err := read(s, func(t *txn) (ban Ban, _ error) {
		if ban, ok := sound[Ban](t, bucketBans, accountBanKey(id)); ok {
			return ban, nil
		}
		for k := range t.scan(bucketBans, key(addressBans)) {
			if prefix, _ := netip.ParsePrefix(string(k[len(addressBans):])); !prefix.Contains(addr) {
				continue
			}
			if ban, ok := sound[Ban](t, bucketBans, k); ok {
				return ban, nil
			}
		}
		return ban, ErrNotFound
	})
	return ban, err == nil
}
