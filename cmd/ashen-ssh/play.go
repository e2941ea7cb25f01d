package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"os/user"
	"syscall"

	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/keys"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui"
)

type playCommand struct {
	dataFolderFlag
}

func (c *playCommand) Run(ctx context.Context) (err error) {
	if !term.HasConsole() {
		return errors.New("play needs a terminal for its input and output")
	}
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGHUP) // closing the window saves, too
	defer stop()

	records, err := store.Open(c.Data, store.Options{})
	if errors.Is(err, store.ErrLocked) {
		return fmt.Errorf("another ashen-ssh is using %s. If it is a server, join it with the ssh line that it printed "+
			"(by default, ssh -p 2222 localhost); or play apart from it with --data ANOTHER-FOLDER", c.Data)
	} else if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, records.Close()) }()
	quiet := slog.New(slog.DiscardHandler)
	defer tend(records, quiet, store.Housekeeping{Log: quiet})()

	// Whoever can read the data folder holds its host key, so that is their key.
	hostKey, err := keys.HostKey(c.Data)
	if err != nil {
		return err
	}
	visitor := hub.Visitor{Key: keys.From(hostKey.PublicKey())}
	if me, err := user.Current(); err == nil {
		visitor.User = me.Username
	}

	world, err := hub.New(records, hub.Config{})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, world.Shutdown()) }()
	player, err := world.Connect(visitor)
	if err != nil {
		return err
	}
	defer player.Close()

	err = term.RunOnConsole(ctx, tui.New(player, tui.Options{Profile: term.DetectProfile(os.Getenv)}))
	if panicked, ok := errors.AsType[*term.PanicError](err); ok {
		return fmt.Errorf("sorry, a bug ended the game; your run is safe. %w\n%s", err, panicked.Stack)
	}
	return err
}
