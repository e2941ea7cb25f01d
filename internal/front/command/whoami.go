package command

import "github.com/ashen-depths/ashen-ssh/internal/hub/accounts"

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
	case member:
		return c.say("You are %s%s, by the key %s.", me.Name, mark(visitor.Admin, ", an admin"), key)
	case me.Standing == accounts.Newcomer:
		return c.say("Your key %s has no account yet.\nTo make one: %s", key, c.ssh("register NAME"))
	default:
		return c.say("You are a guest, since you came with no SSH key. Guests play unranked.\nFor an account, make a key with ssh-keygen and connect again.")
	}
}
