package command

import (
	"errors"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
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
			return c.say(i18n.M("command.register.linked", "Name", c.session.Name()))
		}
	}
	if c.session.Account.Identity().Uninvited {
		return i18n.Error("command.register.uninvited", "Line", c.ssh("register NAME --code CODE"))
	}
	err := c.session.Account.Register(r.Name)
	if errors.Is(err, store.ErrNameTaken) {
		return i18n.Error("command.register.taken", "Reason", err, "Name", c.session.Account.SuggestName())
	} else if err != nil {
		return err
	}
	return c.say(i18n.M("command.register.done", "Name", c.session.Name(), "Line", c.ssh("")))
}
