// Command ashen-ssh serves Ashen Depths and paper band over SSH, and holds the
// tools that go with them. Run it with --help for the list.
package main

import (
	"context"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"
)

// usageExitCode is for a command line that makes no sense, as it is over SSH.
const usageExitCode = 2

// version is set by release builds with -ldflags "-X main.version=...".
var version string

// commandLine is the whole grammar. A command's Run method may ask for a
// context.Context, which ends on an interrupt or SIGTERM.
type commandLine struct {
	Server  serverCommands  `embed:""`
	Band    bandCommands    `embed:""`
	Balance balanceCommands `embed:""`
	Data    dataCommands    `embed:""`

	Version kong.VersionFlag `help:"Print the version and exit."`
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the process at once

	tidyEnvironment()
	parser := kong.Must(&commandLine{},
		kong.Name("ashen-ssh"),
		kong.Description("A roguelike and a territory duel, served over SSH."),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Vars{"version": "ashen-ssh " + buildVersion()},
		kong.BindTo(ctx, (*context.Context)(nil)),
	)
	invocation, err := parser.Parse(tidyArguments(parser.Model, os.Args[1:]))
	if err != nil {
		parser.Errorf("%v; see --help", err)
		os.Exit(usageExitCode)
	}
	invocation.FatalIfErrorf(invocation.Run())
}

// tidyEnvironment trims our variables, and unsets those left empty. Files of
// variables keep stray spaces, and an empty one is how a template says nothing.
func tidyEnvironment() {
	for _, variable := range os.Environ() {
		name, value, _ := strings.Cut(variable, "=")
		if !strings.HasPrefix(name, "ASHEN_") {
			continue
		}
		if value = strings.TrimSpace(value); value == "" {
			_ = os.Unsetenv(name) // the name is valid, as it is set
		} else {
			_ = os.Setenv(name, value)
		}
	}
}

// tidyArguments takes a command in any letter case, and help and version as commands.
func tidyArguments(grammar *kong.Application, args []string) []string {
	if len(args) == 0 {
		return nil
	}
	switch first := strings.ToLower(strings.TrimSpace(args[0])); {
	case first == "help", first == "version":
		return append(tidyArguments(grammar, args[1:]), "--"+first)
	case slices.ContainsFunc(grammar.Children, func(command *kong.Node) bool { return command.Name == first }):
		return append([]string{first}, args[1:]...)
	default:
		return args
	}
}

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}
