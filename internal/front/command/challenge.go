package command

import (
	"errors"
	"strings"

	"github.com/ashen-depths/ashen-ssh/internal/hub"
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
		return errors.New("you cannot challenge yourself: try a house bot, such as rat")
	}
	return c.open(hub.Destination{Place: hub.ToChallenge, Name: name}, "challenge "+name)
}
