package command

import (
	"strings"

	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

type challengeCommand struct {
	Name string `arg:"" help:"A player, a player's bot as owner/bot, or a house bot: rat, ghoul, wraith, warden."`
}

func (ch *challengeCommand) Run(c *call) error {
	// Someone who is offline may be a moment behind with their own challenge, so the screen decides.
	name, err := c.knownName(ch.Name)
	if err != nil {
		return err
	}
	if strings.EqualFold(name, c.session.Name()) {
		return i18n.Error("command.challenge.yourself")
	}
	return c.open(hub.Destination{Place: hub.ToChallenge, Name: name}, "challenge "+name)
}
