// Command ashen-ssh serves Ashen Depths and paper band over SSH, and holds the
// tools that go with them. Run it with --help for the list.
package main

import (
	"context"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/alecthomas/kong"
)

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

	invocation := kong.Parse(&commandLine{},
		kong.Name("ashen-ssh"),
		kong.Description("A roguelike and a territory duel, served over SSH."),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Vars{"version": "ashen-ssh " + buildVersion()},
		kong.BindTo(ctx, (*context.Context)(nil)),
	)
	invocation.FatalIfErrorf(invocation.Run())
}

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}
