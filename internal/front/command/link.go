package command

import (
	"strings"

	"github.com/ashen-depths/ashen-ssh/internal/hub/accounts"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
)

type linkCommand struct {
	Code []string `arg:"" optional:"" help:"From the new key, the code that the account's key was given."`
}

func (l *linkCommand) Run(c *call) error {
	if len(l.Code) == 0 {
		code, err := c.session.Account.NewLinkCode()
		if err != nil {
			return err
		}
		return c.say(i18n.M("command.link.code", "N", int(accounts.LinkCodeLifetime.Minutes()), "Line", c.ssh("link "+string(code))))
	}
	switch me := c.session.Account.Identity(); me.Standing {
	case accounts.Guest:
		return accounts.ErrGuest
	case accounts.Member:
		return i18n.Error("command.link.has_account", "Name", me.Name)
	}
	purpose, err := c.session.Account.Redeem(strings.Join(l.Code, ""))
	if err != nil {
		return err
	}
	if purpose != store.PurposeLink {
		return c.needsName()
	}
	return c.say(i18n.M("command.link.done", "Name", c.session.Name()))
}

// needsName answers a newcomer whose code takes effect only with a registration.
func (c *call) needsName() error {
	return i18n.Error("command.link.needs_name", "Line", c.ssh("register NAME --code CODE"))
}
