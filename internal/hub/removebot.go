package hub

import (
	"errors"
	"fmt"

	"github.com/ashen-depths/ashen-ssh/store"
)

// RemoveBot erases one of the account's bots, named in full as "owner/bot", and disconnects it.
func (s *Session) RemoveBot(name string) error {
	owner, err := s.Member()
	if err != nil {
		return err
	}
	bot, err := s.hub.store.AccountByName(name)
	if errors.Is(err, store.ErrNotFound) || err == nil && bot.Owner != owner.ID {
		return fmt.Errorf("you have no bot called %.40q", name)
	} else if err != nil {
		return err
	}
	if err := s.hub.store.DeleteAccount(bot.ID); err != nil {
		return err
	}
	s.hub.expel(bot.ID, "This bot has been removed.", func(*Session) bool { return true })
	s.hub.lobbyNews.announce()
	return nil
}
