package command

import "github.com/ashen-depths/ashen-ssh/internal/hub"

type watchCommand struct {
	Name string `arg:"" help:"Someone who is playing, as the command who lists them."`
}

func (w *watchCommand) Run(c *call) error {
	name, err := c.knownName(w.Name)
	if err != nil {
		return err
	}
	return c.open(hub.Destination{Place: hub.ToWatch, Name: name}, "watch "+name)
}
