package command

import (
	"strings"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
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
		return i18n.Error("command.delete.confirm", "Export", c.ssh("export"), "Line", c.ssh("delete-account "+account.Name))
	}
	if err := c.session.Account.DeleteAccount(); err != nil {
		return err
	}
	return c.say(i18n.M("command.delete.done", "Name", account.Name))
}
