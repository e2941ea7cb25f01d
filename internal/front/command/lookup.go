package command

import (
	"errors"
	"strings"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
)

func noSuchPlayer(name string) error {
	return i18n.Error("command.no_such_player", "Name", quoted(name))
}

// account returns the named account, or with no name the caller's own, which may have no ID.
func (c *call) account(name string) (store.Account, error) {
	if name == "" {
		return c.session.Account.Identity().Account, nil
	}
	account, err := c.session.Records.AccountByName(name)
	if errors.Is(err, store.ErrNotFound) {
		return account, noSuchPlayer(name)
	}
	return account, err
}

// knownName returns the name of an account or of a guest online, as they spell it.
func (c *call) knownName(name string) (string, error) {
	if account, err := c.session.Records.AccountByName(name); err == nil {
		return account.Name, nil
	}
	for _, presence := range c.session.Records.Who() {
		if strings.EqualFold(presence.Name, strings.TrimSpace(name)) {
			return presence.Name, nil
		}
	}
	return "", noSuchPlayer(name)
}
