package command

import (
	"errors"
	"fmt"

	"github.com/ashen-depths/ashen-ssh/store"
)

type registerCommand struct {
	Name string   `arg:"" help:"2 to 16 letters, digits, - and _, beginning with a letter."`
	Code []string `placeholder:"CODE" help:"An invitation, or a guest's code to keep that guest's runs. May be given twice."`
}

func (r *registerCommand) Run(c *call) error {
	for _, code := range r.Code {
		purpose, err := c.session.Account.Redeem(code)
		if err != nil {
			return err
		}
		if purpose == store.PurposeLink {
			return c.say("That was a link code, so this key now opens the account %s.", c.session.Name())
		}
	}
	if c.session.Account.Identity().Uninvited {
		return fmt.Errorf("this server is by invitation: %s", c.ssh("register NAME --code CODE"))
	}
	err := c.session.Account.Register(r.Name)
	if errors.Is(err, store.ErrNameTaken) {
		return fmt.Errorf("%w; %s is free", err, c.session.Account.SuggestName())
	} else if err != nil {
		return err
	}
	return c.say("Welcome, %s. This key is your account. To play: %s", c.session.Name(), c.ssh(""))
}
