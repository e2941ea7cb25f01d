// Package sshd is the SSH front door. It learns whose key each connection has
// proved, and gives every session that the gate admits to the screens or to a
// command. It trusts nothing about a client, least of all its timing.
package sshd

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"charm.land/ssh"
	"charm.land/wish/v2"
	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"

	"github.com/ashen-depths/ashen-ssh/internal/front/admission"
	"github.com/ashen-depths/ashen-ssh/internal/front/metrics"
	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/keys"
	"github.com/ashen-depths/ashen-ssh/tui"
)

const (
	softwareName = "ashen-ssh"
	// farewellWait is how long sessions get to say goodbye when the server stops.
	farewellWait = 5 * time.Second
)

// Config is what a server needs besides its hub and gate.
type Config struct {
	HostKey gossh.Signer
	Limits  Limits
	Metrics *metrics.Metrics
	Log     *slog.Logger

	// Address is how players reach the server, as it follows "ssh".
	Address string
	// AdminKeys names a file in authorized_keys form, or is empty. It is read
	// for each session, so a change needs no restart.
	AdminKeys string
}

// Server serves one hub over SSH.
type Server struct {
	config   Config
	log      *slog.Logger
	hub      *hub.Hub
	newModel func(*hub.Session, tui.Options) term.Model
	gate     *admission.Gate
	metrics  *metrics.Metrics

	connections sync.Map       // of *connection
	channels    atomic.Int64   // open session channels
	faultLog    rate.Sometimes // for faults that every arrival meets again
}

// New returns a server that has yet to be given a listener.
func New(h *hub.Hub, gate *admission.Gate, config Config) *Server {
	return &Server{
		config: config, log: config.Log, hub: h, newModel: tui.New, gate: gate, metrics: config.Metrics,
		faultLog: rate.Sometimes{First: 20, Interval: time.Second},
	}
}

// Serve serves until ctx is done or the listener fails. Then it shuts the hub
// down, which tells the players and saves their runs, and closes every connection.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	sshServer, err := wish.NewServer(
		wish.WithVersion(softwareName),
		// Every key is welcome. This is also asked about keys that are never
		// proved, so it must have no effect.
		wish.WithPublicKeyAuth(func(ssh.Context, ssh.PublicKey) bool { return true }),
		// A challenge without questions lets a client with no key in, as a guest.
		wish.WithKeyboardInteractiveAuth(func(ssh.Context, gossh.KeyboardInteractiveChallenge) bool { return true }),
		ssh.WrapConn(s.accept),
		func(server *ssh.Server) error {
			server.AddHostKey(s.config.HostKey)
			server.HandshakeTimeout = s.config.Limits.Handshake
			server.ChannelHandlers = map[string]ssh.ChannelHandler{"session": s.serveChannel}
			return nil
		},
	)
	if err != nil {
		return err
	}

	ctx, stop := context.WithCancel(ctx)
	defer stop()
	go s.watch(ctx)
	context.AfterFunc(ctx, func() { listener.Close() })
	if err = sshServer.Serve(listener); ctx.Err() != nil {
		err = nil
	}

	s.log.Info("stopping", "sessions", s.gate.Sessions())
	err = errors.Join(err, s.hub.Shutdown())
	for deadline := time.Now().Add(farewellWait); s.channels.Load() > 0 && time.Now().Before(deadline); {
		time.Sleep(10 * time.Millisecond)
	}
	for c := range s.connections.Range {
		c.(*connection).Close()
	}
	return err
}

// isAdmin says no if the list cannot be read: a key that was being removed must not stay.
func (s *Server) isAdmin(key keys.Key) bool {
	if s.config.AdminKeys == "" || key.IsZero() {
		return false
	}
	admins, err := keys.ReadList(s.config.AdminKeys)
	if err != nil {
		s.faultLog.Do(func() { s.log.Error("nobody is an admin until the list can be read", "error", err) })
	}
	return admins.Contains(key)
}
