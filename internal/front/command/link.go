package command

import (
	"fmt"
	"strings"

	"github.com/ashen-depths/ashen-ssh/internal/hub/accounts"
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
		return c.say("From the machine with the new key, within %.0f minutes:\n\n    %s\n\nThe code works once. Whoever has it can join your account.",
			accounts.LinkCodeLifetime.Minutes(), c.ssh("link "+string(code)))
	}
	switch me := c.session.Account.Identity(); me.Standing {
	case accounts.Guest:
		return accounts.ErrGuest
	case accounts.Member:
		return fmt.Errorf("this key already opens the account %s, and a key has only one.\nGive the code from the new key, or first free this one with `keys remove` or `delete-account`", me.Name)
	}
	purpose, err := c.session.Account.Redeem(strings.Join(l.Code, ""))
	if err != nil {
		return err
	}
	if purpose != store.PurposeLink {
		return c.needsName()
	}
	return c.say("This key now opens the account %s.", c.session.Name())
}

// needsName answers a newcomer whose code takes effect only with a registration.
func (c *call) needsName() error {
	return fmt.Errorf("that code makes a new account, which needs a name: %s", c.ssh("register NAME --code CODE"))
}
