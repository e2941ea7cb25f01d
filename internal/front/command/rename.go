package command

type renameCommand struct {
	Name string `arg:"" help:"Your new name. Boards, records and your bots follow it."`
}

func (r *renameCommand) Run(c *call) error {
	if err := c.session.Account.Rename(r.Name); err != nil {
		return err
	}
	return c.say("You are now %s.", c.session.Name())
}
