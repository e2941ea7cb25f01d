package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"os"
	"runtime/debug"
	"strings"
	"sync"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/front/admission"
	"github.com/ashen-depths/ashen-ssh/internal/front/control"
	"github.com/ashen-depths/ashen-ssh/internal/front/metrics"
	"github.com/ashen-depths/ashen-ssh/internal/front/sshd"
	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/keys"
	"github.com/ashen-depths/ashen-ssh/store"
)

// servingGCPercent trades memory for fewer collections, which are what delays
// the slowest keys: each one scans the stacks of every session.
const servingGCPercent = 250

type serverCommands struct {
	Serve serveCommand `cmd:"" default:"withargs" help:"Serve the game over SSH. This is the default command."`
	Play  playCommand  `cmd:"" help:"Play in this terminal, with no SSH."`
}

type serveCommand struct {
	dataFolderFlag
	Listen     string `env:"ASHEN_LISTEN" default:"localhost:2222" placeholder:"HOST:PORT" help:"Where to listen; :2222 is every interface (default: ${default})."`
	Address    string `env:"ASHEN_ADDRESS" placeholder:"HOST[:PORT]" help:"How players reach the server, for the ssh lines that it shows (default: from --listen)."`
	AdminKeys  string `env:"ASHEN_ADMIN_KEYS" placeholder:"FILE" help:"The admins' public keys, in authorized_keys form."`
	InviteOnly bool   `env:"ASHEN_INVITE_ONLY" help:"Admit no guests, and register only those with an invitation."`
	ProxyFrom  []peer `env:"ASHEN_PROXY_FROM" placeholder:"ADDRESS" help:"Addresses or CIDR ranges of proxies, which must send a PROXY header."`

	Metrics   string     `env:"ASHEN_METRICS" placeholder:"HOST:PORT" help:"Serve Prometheus metrics and Go profiles here. Keep it private."`
	LogLevel  slog.Level `env:"ASHEN_LOG_LEVEL" default:"info" help:"One of debug, info, warn and error."`
	LogFormat string     `env:"ASHEN_LOG_FORMAT" default:"text" enum:"text,json" help:"Either text or json."`

	KeepBackups  uint16 `env:"ASHEN_KEEP_BACKUPS" default:"0" help:"Back up daily into the data folder, and keep this many."`
	ReplayBudget uint32 `env:"ASHEN_REPLAY_BUDGET" default:"1024" help:"MiB of replays to keep; 0 keeps all."`
	MaxDatabase  uint32 `env:"ASHEN_MAX_DATABASE" default:"0" help:"MiB that the database may grow to, as if the disk ended there; 0 is no limit."`

	SyncDelay time.Duration `hidden:"" help:"Add this to every commit, to measure against a slower disk."`

	Limits limitFlags `embed:"" group:"Limits (0 lifts one)"`
}

type limitFlags struct {
	MaxSessions      uint32 `env:"ASHEN_MAX_SESSIONS" default:"5000" help:"Sessions in all."`
	MaxPerIP         uint32 `env:"ASHEN_MAX_PER_IP" default:"128" help:"Sessions from one address. 0 lifts every limit by address."`
	MaxPerAccount    uint32 `env:"ASHEN_MAX_PER_ACCOUNT" default:"16" help:"Sessions of one account."`
	MaxPerConnection uint32 `env:"ASHEN_MAX_PER_CONNECTION" default:"10" help:"Sessions on one connection."`

	ConnectionsPerMinute   uint32 `env:"ASHEN_CONNECTIONS_PER_MINUTE" default:"600" help:"New connections from one address."`
	RegistrationsPerMinute uint32 `env:"ASHEN_REGISTRATIONS_PER_MINUTE" default:"90" help:"New accounts and guests from one address."`
	CodeTriesPerMinute     uint32 `env:"ASHEN_CODE_TRIES_PER_MINUTE" default:"60" help:"Link, guest and invitation codes tried from one address."`
	ChallengesPerMinute    uint32 `env:"ASHEN_CHALLENGES_PER_MINUTE" default:"20" help:"Challenges by one player."`
	RecordsPerDay          uint32 `env:"ASHEN_RECORDS_PER_DAY" default:"10000" help:"New accounts, runs and matches from one address."`

	HandshakeTimeout time.Duration `env:"ASHEN_HANDSHAKE_TIMEOUT" default:"15s" help:"Time to log in."`
	IdleTimeout      time.Duration `env:"ASHEN_IDLE_TIMEOUT" default:"1h" help:"Time on a screen without a key press."`
	StallTimeout     time.Duration `env:"ASHEN_STALL_TIMEOUT" default:"30s" help:"Time that a client may refuse to read."`
	Keepalive        time.Duration `env:"ASHEN_KEEPALIVE" default:"50s" help:"Silence before a keepalive; three times this drops the client."`
}

// peer is an address or a range of them.
type peer struct{ netip.Prefix }

func (p *peer) UnmarshalText(text []byte) (err error) {
	trimmed := strings.TrimSpace(string(text))
	if addr, err := netip.ParseAddr(trimmed); err == nil {
		p.Prefix = netip.PrefixFrom(addr.Unmap(), addr.Unmap().BitLen())
		return nil
	}
	if p.Prefix, err = netip.ParsePrefix(trimmed); err != nil {
		return fmt.Errorf("%q is neither an IP address nor a range such as 10.0.0.0/8", trimmed)
	}
	return nil
}

func (c *serveCommand) Run(ctx context.Context) (err error) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(servingGCPercent)
	}
	log := c.logger()
	if c.AdminKeys != "" {
		admins, err := keys.ReadList(c.AdminKeys)
		if err != nil {
			return fmt.Errorf("--admin-keys: %w", err)
		}
		if len(admins) == 0 {
			log.Warn("nobody is an admin: the list holds no key", "file", c.AdminKeys)
		}
	}
	listener, err := listen("--listen", c.Listen)
	if err != nil {
		return err
	}
	defer listener.Close()
	records, err := store.Open(c.Data, store.Options{MaxSize: int(c.MaxDatabase) << 20, SyncDelay: c.SyncDelay, Log: log})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, records.Close()) }()
	hostKey, err := keys.HostKey(c.Data)
	if err != nil {
		return err
	}
	world, err := hub.New(records, c.hubConfig(log))
	if err != nil {
		return err
	}

	figures := metrics.New(world)
	config := sshd.Config{
		HostKey: hostKey, Limits: c.Limits.ssh(), Metrics: figures, Log: log, AdminKeys: c.AdminKeys,
		Address: sshArguments(cmp.Or(c.Address, reachableAt(c.Listen, listener))),
	}
	sshServer := sshd.New(world, admission.New(world, c.gateConfig(figures, log)), config)
	if c.Metrics != "" {
		metricsListener, err := listen("--metrics", c.Metrics)
		if err != nil {
			return errors.Join(err, world.Shutdown())
		}
		metricsServer := &http.Server{Handler: figures.Handler(), ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 5 * time.Minute}
		defer metricsServer.Close()
		go func() { _ = metricsServer.Serve(metricsListener) }() // it returns when closed
		log.Info("serving metrics", "addr", metricsListener.Addr().String())
	}
	defer tend(records, log, store.Housekeeping{
		ReplayBudget: int64(c.ReplayBudget) << 20, KeepBackups: int(c.KeepBackups), Log: log,
		Saves: store.SaveTest(runs.CheckSave),
	})()

	log.Info("listening", "addr", listener.Addr().String(), "data", c.Data, "version", buildVersion(),
		"host_key", keys.From(hostKey.PublicKey()).Fingerprint())
	fmt.Printf("Ashen Depths is open. Connect with:\n\n    ssh %s\n\n", config.Address)
	return untilBroken(ctx, records, func(ctx context.Context) error { return sshServer.Serve(ctx, listener) })
}

// untilBroken stops serving, and fails, if the database is lost to this process.
// The supervisor can then start another.
func untilBroken(ctx context.Context, records *store.Store, serve func(context.Context) error) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	lost := make(chan error, 1)
	go func() {
		defer close(lost)
		select {
		case <-records.Broken():
			lost <- records.Health()
			stop()
		case <-ctx.Done():
		}
	}()
	err := serve(ctx)
	stop()
	return errors.Join(<-lost, err)
}

// tend answers the host's commands and keeps house, until stop is called.
func tend(records *store.Store, log *slog.Logger, chores store.Housekeeping) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var tasks sync.WaitGroup
	tasks.Go(func() { records.Housekeep(ctx, chores) })
	tasks.Go(func() {
		if err := control.Serve(ctx, records, log); err != nil {
			log.Warn("health and live backups are unavailable", "error", err)
		}
	})
	return func() {
		cancel()
		tasks.Wait()
	}
}

func (c *serveCommand) logger() *slog.Logger {
	options := &slog.HandlerOptions{Level: c.LogLevel}
	log := slog.New(slog.NewTextHandler(os.Stderr, options))
	if c.LogFormat == "json" {
		log = slog.New(slog.NewJSONHandler(os.Stderr, options))
	}
	slog.SetDefault(log) // for the libraries
	return log
}

func (c *serveCommand) hubConfig(log *slog.Logger) hub.Config {
	return hub.Config{
		Log:                    log,
		InviteOnly:             c.InviteOnly,
		SessionsPerAccount:     int(c.Limits.MaxPerAccount),
		RegistrationsPerMinute: c.Limits.byAddress(c.Limits.RegistrationsPerMinute),
		CodeTriesPerMinute:     c.Limits.byAddress(c.Limits.CodeTriesPerMinute),
		ChallengesPerMinute:    int(c.Limits.ChallengesPerMinute),
		RecordsPerDay:          c.Limits.byAddress(c.Limits.RecordsPerDay),
	}
}

func (c *serveCommand) gateConfig(figures *metrics.Metrics, log *slog.Logger) admission.Config {
	config := admission.Config{Metrics: figures, Log: log, Limits: admission.Limits{
		Sessions:             int(c.Limits.MaxSessions),
		SessionsPerAddress:   int(c.Limits.MaxPerIP),
		ConnectionsPerMinute: c.Limits.byAddress(c.Limits.ConnectionsPerMinute),
		Idle:                 c.Limits.IdleTimeout,
	}}
	for _, proxy := range c.ProxyFrom {
		config.Proxies = append(config.Proxies, proxy.Prefix)
	}
	return config
}

func (f limitFlags) ssh() sshd.Limits {
	return sshd.Limits{
		SessionsPerConnection: int(f.MaxPerConnection),
		Handshake:             f.HandshakeTimeout,
		Keepalive:             f.Keepalive,
		Stall:                 f.StallTimeout,
	}
}

// byAddress returns limit, unless --max-per-ip 0 has lifted all such limits.
func (f limitFlags) byAddress(limit uint32) int {
	if f.MaxPerIP == 0 {
		return 0
	}
	return int(limit)
}

func listen(flag, address string) (net.Listener, error) {
	// SSH keepalives find dead clients, so TCP's would only be more traffic.
	listener, err := (&net.ListenConfig{KeepAlive: -1}).Listen(context.Background(), "tcp", address)
	if err != nil {
		return nil, fmt.Errorf("%w; choose another HOST:PORT with %s", err, flag)
	}
	return listener, nil
}

// reachableAt returns the HOST:PORT at which this machine reaches a listener.
func reachableAt(asked string, listener net.Listener) string {
	host, _, _ := net.SplitHostPort(asked)
	bound := listener.Addr().(*net.TCPAddr)
	if bound.IP.IsUnspecified() {
		host = "localhost"
	}
	return net.JoinHostPort(host, fmt.Sprint(bound.Port))
}

// sshArguments turns HOST or HOST:PORT into what follows "ssh".
func sshArguments(address string) string {
	host, port, err := net.SplitHostPort(address)
	switch {
	case err != nil:
		return address
	case port == "22":
		return host
	}
	return "-p " + port + " " + host
}
