package accounts

import (
	"errors"
	"fmt"

	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
)

// RemoveKey takes a key from the account, and ends the other sessions that came by it.
func (s *Session) RemoveKey(fingerprint string) error {
	account, err := s.Member()
	if err != nil {
		return err
	}
	sv := s.service
	if _, err := sv.store.RemoveKey(account.ID, fingerprint); err != nil {
		return err
	}
	sv.expel(account.ID, i18n.M("hub.end.key_removed"),
		func(other *presence.Conn) bool {
			return other != s.conn && other.Visitor().Key.Fingerprint() == fingerprint
		})
	sv.roster.Reload(account.ID)
	return nil
}

// RemoveBot erases one of the account's bots, named in full as "owner/bot", and disconnects it.
func (s *Session) RemoveBot(name string) error {
	owner, err := s.Member()
	if err != nil {
		return err
	}
	sv := s.service
	bot, err := sv.store.AccountByName(name)
	if errors.Is(err, store.ErrNotFound) || err == nil && bot.Owner != owner.ID {
		return i18n.Error("hub.account.no_such_bot", "Name", fmt.Sprintf("%.40q", name))
	} else if err != nil {
		return err
	}
	if err := sv.store.DeleteAccount(bot.ID); err != nil {
		return err
	}
	sv.expel(bot.ID, i18n.M("hub.end.bot_removed"), func(*presence.Conn) bool { return true })
	sv.roster.Reload(bot.ID)
	return nil
}

// DeleteAccount erases the account for good and ends its other sessions. The
// caller should end this one.
func (s *Session) DeleteAccount() error {
	sv, account := s.service, s.Identity().Account
	if account.ID == 0 {
		return i18n.Error("hub.account.nothing_to_delete")
	}
	if _, err := s.Member(); err != nil && !account.Guest {
		return err
	}
	if err := sv.store.DeleteAccount(account.ID); err != nil {
		return err
	}
	sv.tasks.Log.Info("account deleted", "name", account.Name)
	sv.expel(account.ID, i18n.M("hub.end.account_deleted"), func(other *presence.Conn) bool { return other != s.conn })
	sv.runs.DismissWatchers(account.ID)
	sv.roster.Reload(account.ID)
	return nil
}
