package command

import (
	"strings"

	"github.com/ashen-depths/ashen-ssh/internal/hub"
)

type resumeCommand struct {
	Code []string `arg:"" help:"The code that you were shown as a guest. With a key, you keep it all as an account."`
}

func (r *resumeCommand) Run(c *call) error {
	if _, err := c.session.Redeem(strings.Join(r.Code, "")); err != nil {
		return err
	}
	if !c.Terminal && c.session.Identity().Standing == hub.Newcomer {
		return c.needsName()
	}
	return c.open(hub.Destination{}, "resume CODE")
}
