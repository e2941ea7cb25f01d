package hub

import (
	"errors"
	"fmt"

	"github.com/ashen-depths/ashen-ssh/store"
)

// RemoveBot erases one of the account's bots, named in full as "owner/bot".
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
	defer s.hub.lobbyNews.announce()
	return s.hub.store.DeleteAccount(bot.ID)
}
