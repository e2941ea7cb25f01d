package command

import (
	"encoding/json"
	"errors"

	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

type saveCommand struct {
	JSON bool `hidden:""` // it is JSON either way
}

func (*saveCommand) Run(c *call) error {
	save, err := c.session.Runs.PracticeSave()
	if errors.Is(err, runs.ErrNoRun) {
		return i18n.Error("command.save.none")
	} else if err != nil {
		return err
	}
	return c.printJSON(json.RawMessage(save))
}
