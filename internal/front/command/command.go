// Package command runs what follows "ssh HOST". Most commands print and exit;
// those that need a terminal only say which screen to open.
//
// A command is a kong grammar with a Run method, in a file of its own, and a
// row in table.go. Grammars take no environment variables and no file names,
// which would be the server's. Sentences are in the catalogue's command.en.toml.
package command

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/term"
)

// Exit codes.
const (
	exitOK      = 0
	exitFailure = 1
	exitUsage   = 2
)

// Env is what a command has besides its session.
type Env struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	Lang           *i18n.Language // of what a person reads; nil is English
	Terminal       bool           // the client asked for one
	Address        string         // what follows "ssh" to reach the server
	// WriteCast draws a run or match as an asciinema cast, which takes the screens.
	WriteCast func(w io.Writer, session *hub.Session, id string) error
}

// call is one command line being run.
type call struct {
	Env
	ctx         context.Context
	session     *hub.Session
	destination *hub.Destination
}

// usageError is a command line that makes no sense.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

// Run runs a command line. It returns the screen to open, or else nil and the exit code.
func Run(ctx context.Context, session *hub.Session, args []string, env Env) (*hub.Destination, int) {
	env.Lang = cmp.Or(env.Lang, i18n.English)
	c := &call{Env: env, ctx: ctx, session: session}
	err := c.dispatch(mapRows(args, strings.TrimSpace))
	if err == nil {
		return c.destination, exitOK
	}
	text := c.Lang.Explain(err)
	if ForPrograms(args) {
		text = err.Error()
	}
	fmt.Fprintln(c.Stderr, term.PlainText(text)) // an error may quote what was typed
	if _, ok := errors.AsType[usageError](err); ok {
		return nil, exitUsage
	}
	return nil, exitFailure
}

// ForPrograms reports whether a command line asks for output that a program
// reads. That must arrive byte for byte, and its errors are in English.
func ForPrograms(args []string) bool {
	return len(args) > 0 && slices.Contains([]string{"bot", "export", "save"}, strings.ToLower(strings.TrimSpace(args[0]))) ||
		slices.ContainsFunc(args, func(arg string) bool {
			flag, _, _ := strings.Cut(strings.TrimSpace(arg), "=")
			return flag == "--json" || flag == "--cast"
		})
}

func (c *call) dispatch(args []string) error {
	if len(args) == 0 {
		return c.open(hub.Destination{}, "")
	}
	name := strings.ToLower(args[0])
	if name == "--help" || name == "-h" {
		name = "help"
	}
	entry, found := lookUp(name)
	if !found {
		return usageError{i18n.Error("command.unknown", "Name", quoted(args[0]), "Line", c.ssh("help"))}
	}

	// Only the one command's grammar is built, as this is on the way to the first screen.
	helped := false
	parser, err := kong.New(entry.grammar,
		kong.Name(c.ssh(entry.name)),
		kong.Description(c.Lang.T("command.description", "Summary", entry.summary())),
		kong.Writers(c.Stdout, c.Stderr),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, WrapUpperBound: 80}),
		kong.Exit(func(int) { helped = true }),
		kong.Bind(c),
	)
	if err != nil {
		return err
	}
	for _, verb := range parser.Model.Children {
		if len(args) > 1 && strings.EqualFold(args[1], verb.Name) {
			args[1] = verb.Name
		}
	}
	invocation, parseErr := parser.Parse(args[1:])
	if helped {
		return nil
	}
	var bindings []any
	if entry.name == adminName {
		admin, err := c.session.Admin()
		if err != nil {
			return err
		}
		bindings = append(bindings, admin)
	}
	if parseErr != nil {
		return usageError{i18n.Error("command.misused", "Name", entry.name, "Reason", parseErr, "Line", c.ssh(entry.name+" --help"))}
	}
	return invocation.Run(bindings...)
}

// open sends the terminal to a screen, or says how to ask for one with this command line.
func (c *call) open(to hub.Destination, line string) error {
	if !c.Terminal {
		return i18n.Error("command.needs_terminal", "Line", c.sshTerminal(line), "Help", c.ssh("help"))
	}
	c.destination = &to
	return nil
}

// ssh returns a command line as the player would type it.
func (c *call) ssh(line string) string {
	return strings.TrimSpace("ssh " + cmp.Or(c.Address, "HOST") + " " + line)
}

func (c *call) sshTerminal(line string) string {
	return "ssh -t" + strings.TrimPrefix(c.ssh(line), "ssh")
}
