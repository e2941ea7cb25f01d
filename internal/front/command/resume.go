package command

import (
	"strings"

	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/hub/accounts"
)

type resumeCommand struct {
	Code []string `arg:"" help:"The code that you were shown as a guest. With a key, you keep it all as an account."`
}

func (r *resumeCommand) Run(c *call) error {
	if _, err := c.session.Account.Redeem(strings.Join(r.Code, "")); err != nil {
		return err
	}
	if !c.Terminal && c.session.Account.Identity().Standing == accounts.Newcomer {
		return c.needsName()
	}
	return c.open(hub.Destination{}, "resume CODE")
}
