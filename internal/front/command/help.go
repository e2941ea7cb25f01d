package command

import (
	"fmt"
	"strings"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

type helpCommand struct {
	Command []string `arg:"" optional:"" help:"The command to explain."`
}

func (h *helpCommand) Run(c *call) error {
	if len(h.Command) > 0 {
		return c.dispatch(append(h.Command, "--help"))
	}
	var list strings.Builder
	for _, e := range commands() {
		fmt.Fprintf(&list, "  %-21s %s\n", e.name+" "+e.arguments, c.Lang.T(e.summary()))
	}
	return c.say(i18n.M("command.help", "Menu", c.ssh(""), "Line", c.ssh("COMMAND"), "List", list.String()))
}
