package command

import (
	"fmt"
	"strings"
)

type deleteAccountCommand struct {
	Name string `arg:"" optional:"" help:"Your own name, to show that you mean it."`
}

func (d *deleteAccountCommand) Run(c *call) error {
	account, err := c.session.Account.Member()
	if err != nil {
		return err
	}
	if !strings.EqualFold(strings.TrimSpace(d.Name), account.Name) {
		return fmt.Errorf("this erases your runs, scores, rating and bots, and cannot be undone.\nTo keep a copy first: %s\nTo go ahead: %s",
			c.ssh("export"), c.ssh("delete-account "+account.Name))
	}
	if err := c.session.Account.DeleteAccount(); err != nil {
		return err
	}
	return c.say("The account %s is erased.", account.Name)
}
