package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"

	"github.com/ashen-depths/ashen-ssh/internal/contest"
)

type connectCommand struct {
	Bot     string   `arg:"" help:"FILE.py or exec:COMMAND."`
	Host    string   `arg:"" help:"The server, as you would give it to ssh."`
	Options []string `arg:"" optional:"" name:"ssh-options" help:"More options for ssh, after --, as in: -- -i bot_key"`

	Port      uint16 `short:"p" placeholder:"N" help:"The server's port."`
	Name      string `help:"The bot's name on the server (default: the .py file's, or \"bot\")."`
	Ladder    bool   `help:"Play the other bots in the ladder, not only those who challenge."`
	Challenge string `placeholder:"NAME" help:"Challenge this bot or person, again after each match."`
	Games     uint   `placeholder:"N" help:"Leave after N games."`
	SSH       string `name:"ssh" default:"ssh" placeholder:"PROGRAM" help:"The ssh client (default ssh)."`
	pythonFlag
}

func (c *connectCommand) Run(ctx context.Context) error {
	entry, err := contest.ParseEntry(c.Bot)
	if err != nil {
		return err
	}
	ctx, stop := untilHangUp(ctx)
	defer stop()
	link := exec.Command(c.SSH, c.sshArguments()...)
	link.Stderr = os.Stderr
	return contest.Connect(ctx, entry, c.Python, link, func(line string) {
		fmt.Fprintf(os.Stderr, "[%s] %s\n", entry.Name, line)
	})
}

func (c *connectCommand) sshArguments() []string {
	args := append([]string{"-T"}, c.Options...)
	if c.Port != 0 {
		args = append(args, "-p", strconv.Itoa(int(c.Port)))
	}
	args = append(args, "--", c.Host, "bot")
	if c.Ladder {
		args = append(args, "--ladder")
	}
	if c.Challenge != "" {
		args = append(args, "--challenge", quoteWord(c.Challenge))
	}
	if c.Games != 0 {
		args = append(args, "--games", fmt.Sprint(c.Games))
	}
	if c.Name != "" {
		args = append(args, quoteWord(c.Name))
	}
	return args
}

// quoteWord keeps text one word of the command line that ssh joins together.
func quoteWord(text string) string {
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
