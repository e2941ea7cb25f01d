package command

import (
	"fmt"
	"strings"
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
		fmt.Fprintf(&list, "  %-21s %s\n", e.name+" "+e.arguments, e.summary)
	}
	return c.say("Ashen Depths. For the menu: %s\nFor a command: %s\n\n%s\n%s",
		c.ssh(""), c.ssh("COMMAND"), &list, "Every command has --help, and those that list or show have --json.")
}
