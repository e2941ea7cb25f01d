package command

import (
	"github.com/ashen-depths/ashen-ssh/internal/hub/accounts"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

type whoamiCommand struct{ jsonFlag }

type identity struct {
	Name       string `json:"name"`  // empty until a key is registered
	Guest      bool   `json:"guest"` // has no account, with or without a key
	Registered bool   `json:"registered"`
	Admin      bool   `json:"admin"`
	Key        string `json:"key,omitempty"`
	rating
}

func (w *whoamiCommand) Run(c *call) error {
	me, visitor := c.session.Account.Identity(), c.session.Visitor()
	key := visitor.Key.Fingerprint()
	switch member := me.Standing == accounts.Member; {
	case w.JSON:
		return c.printJSON(identity{
			Name: mark(me.Standing != accounts.Newcomer, me.Name), Guest: !member, Registered: member,
			Admin: visitor.Admin, Key: key, rating: ratingOf(me.Rating),
		})
	case member && visitor.Admin:
		return c.say(i18n.M("command.whoami.admin", "Name", me.Name, "Key", key))
	case member:
		return c.say(i18n.M("command.whoami.member", "Name", me.Name, "Key", key))
	case me.Standing == accounts.Newcomer:
		return c.say(i18n.M("command.whoami.newcomer", "Key", key, "Line", c.ssh("register NAME")))
	default:
		return c.say(i18n.M("command.whoami.guest"))
	}
}
