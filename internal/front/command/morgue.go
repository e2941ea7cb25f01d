package command

import (
	"io"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
)

type morgueCommand struct {
	ID string `arg:"" optional:"" help:"A run such as r12; by default your latest."`
}

func (m *morgueCommand) Run(c *call) error {
	id, err := m.runID(c)
	if err != nil {
		return err
	}
	run, err := c.session.Records.FinishedRun(id)
	if err != nil {
		return err
	}
	_, err = io.WriteString(c.Stdout, run.Morgue)
	return err
}

func (m *morgueCommand) runID(c *call) (store.RunID, error) {
	if m.ID != "" {
		return parseRunID(m.ID)
	}
	latest, err := c.session.Records.RunsOf(c.session.Account.Identity().ID, store.Page{Limit: 1})
	if err != nil {
		return 0, err
	}
	if len(latest) == 0 {
		return 0, i18n.Error("command.morgue.none")
	}
	return latest[0].ID, nil
}

func parseRunID(text string) (store.RunID, error) {
	run, _, err := store.ParseID(text)
	if err != nil || run == 0 {
		return 0, usageError{i18n.Error("command.not_a_run")}
	}
	return run, nil
}
