package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"

	"github.com/ashen-depths/ashen-ssh/internal/bots/contest"
	"github.com/ashen-depths/ashen-ssh/internal/names"
)

type connectCommand struct {
	Bot     string   `arg:"" help:"FILE.py or exec:COMMAND."`
	Host    string   `arg:"" help:"The server, as you would give it to ssh."`
	Options []string `arg:"" optional:"" name:"ssh-options" help:"More options for ssh, after --, as in: -- -i bot_key"`

	Port      uint16 `short:"p" placeholder:"N" help:"The server's port."`
	Name      string `help:"The bot's name on the server (default: the file's if it is a valid name, or else \"bot\")."`
	Ladder    bool   `xor:"opponent" help:"Be paired with other bots, besides accepting challenges."`
	Challenge string `xor:"opponent" placeholder:"NAME" help:"Challenge this bot or person, and leave after the match."`
	Matches   uint   `placeholder:"N" help:"Leave after N matches."`
	SSH       string `name:"ssh" default:"ssh" placeholder:"PROGRAM" help:"The ssh client (default ssh)."`
	pythonFlag

	Board    string `group:"With --challenge" placeholder:"SIZE" help:"standard, large or tournament."`
	BestOf   uint   `group:"With --challenge" placeholder:"N" help:"1, 3 or 5 games."`
	HomeRule bool   `group:"With --challenge" help:"Play with the home rule."`
	Casual   bool   `group:"With --challenge" help:"Leave the ratings alone."`
}

func (c *connectCommand) Run(ctx context.Context) error {
	entry, err := contest.ParseEntry(c.Bot)
	if err != nil {
		return err
	}
	if c.Name == "" && names.CheckForm(entry.Name) == nil {
		c.Name = entry.Name
	}
	ctx, stop := untilHangUp(ctx)
	defer stop()
	if c.Challenge != "" {
		c.Matches = max(c.Matches, 1)
	}
	return contest.Connection{
		Entry: entry, Python: c.Python, Matches: c.Matches, Log: os.Stderr,
		Dial:    func(matches uint) *exec.Cmd { return exec.Command(c.SSH, c.sshArguments(matches)...) },
		OnPrint: func(line string) { fmt.Fprintf(os.Stderr, "[%s] %s\n", entry.Name, line) },
	}.Run(ctx)
}

// watchfulOptions make ssh give up on a dead link within eight seconds. It takes the
// first value of an option, so they go after the user's.
var watchfulOptions = []string{"-oServerAliveInterval=2", "-oServerAliveCountMax=3", "-oConnectTimeout=10"}

func (c *connectCommand) sshArguments(matches uint) []string {
	args := slices.Concat([]string{"-T"}, c.Options, watchfulOptions)
	if c.Port != 0 {
		args = append(args, "-p", strconv.Itoa(int(c.Port)))
	}
	args = append(args, "--", c.Host, "bot")
	for _, flag := range []struct {
		given bool
		word  string
	}{
		{c.Ladder, "--ladder"},
		{c.Challenge != "", "--challenge=" + c.Challenge},
		{matches != 0, fmt.Sprint("--matches=", matches)},
		{c.Board != "", "--board=" + c.Board},
		{c.BestOf != 0, fmt.Sprint("--best-of=", c.BestOf)},
		{c.HomeRule, "--home-rule"},
		{c.Casual, "--casual"},
	} {
		if flag.given {
			args = append(args, quoteWord(flag.word))
		}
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
