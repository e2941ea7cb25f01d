package command

import "github.com/ashen-depths/ashen-ssh/internal/i18n"

type renameCommand struct {
	Name string `arg:"" help:"Your new name. Boards, records and your bots follow it."`
}

func (r *renameCommand) Run(c *call) error {
	if err := c.session.Account.Rename(r.Name); err != nil {
		return err
	}
	return c.say(i18n.M("command.rename.done", "Name", c.session.Name()))
}
