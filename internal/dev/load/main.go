// Command load measures ashen-ssh under load, beside a bare SSH echo server.
// It builds and starts both itself, on loopback, and can reach no other host.
//
//	go run ./internal/dev/load                 # every scenario
//	go run ./internal/dev/load play watchers   # some of them
//	go run ./internal/dev/load --scale 0.1 --time 5s
//
// It reads CPU time and memory from /proc, so it measures on Linux only.
package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/alecthomas/kong"
)

type options struct {
	Scenarios []string      `arg:"" optional:"" enum:"${scenarios}" help:"Which to run, of ${enum}. All by default."`
	Time      time.Duration `default:"20s" help:"How long each measurement lasts. Idling lasts seven times this, to take in keepalives and a forced collection."`
	Scale     float64       `default:"1" help:"Multiplies every count of players and runs."`
	Binary    string        `type:"existingfile" help:"The ashen-ssh to measure, built from this checkout. By default it is built afresh."`
	Profiles  string        `type:"existingdir" placeholder:"DIR" help:"Write CPU and heap profiles of the server here. This costs it a little."`
	Echo      bool          `hidden:"" help:"Be the echo server."`
}

// Validate keeps a run bounded.
func (o options) Validate() error {
	if o.Time < 100*time.Millisecond || o.Time > 10*time.Minute || o.Scale <= 0 || o.Scale > 3 {
		return fmt.Errorf("--time must be from 100ms to 10m, and --scale above 0 and at most 3")
	}
	return nil
}

// bench is one run of the tool.
type bench struct {
	options
	ctx    context.Context
	dir    string // for the binary and the data folders
	report *report
	lives  []*life // made when first needed
}

// count scales a number of players or runs.
func (b *bench) count(n int) int { return max(1, int(float64(n)*b.Scale)) }

func main() {
	var names []string
	for _, s := range scenarios {
		names = append(names, s.name)
	}
	var o options
	cli := kong.Parse(&o, kong.Description("Measure ashen-ssh beside a bare SSH echo server, on loopback."),
		kong.Vars{"scenarios": strings.Join(names, ",")})
	if o.Echo {
		cli.FatalIfErrorf(serveEcho())
		return
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	cli.FatalIfErrorf(run(ctx, o))
}

func run(ctx context.Context, o options) error {
	dir, err := os.MkdirTemp("", "ashen-load-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	if o.Binary == "" {
		o.Binary = filepath.Join(dir, "ashen-ssh")
		build := exec.CommandContext(ctx, "go", "build", "-o", o.Binary, "github.com/ashen-depths/ashen-ssh/cmd/ashen-ssh")
		if out, err := build.CombinedOutput(); err != nil {
			return fmt.Errorf("building ashen-ssh: %w\n%s", err, out)
		}
	}
	debug.SetGCPercent(400) // the clients' pauses would count as the servers' delays

	b := &bench{options: o, ctx: ctx, dir: dir, report: &report{out: os.Stdout}}
	fmt.Printf("%d cores shared by clients and server, %s, %v a measurement, scale %g\n", runtime.NumCPU(), runtime.Version(), o.Time, o.Scale)
	for _, s := range scenarios {
		if len(o.Scenarios) == 0 || slices.Contains(o.Scenarios, s.name) {
			if err := s.run(b); err != nil {
				return fmt.Errorf("%s: %w", s.name, err)
			}
		}
	}
	if b.report.missed > 0 {
		return fmt.Errorf("%d targets were missed", b.report.missed)
	}
	return nil
}

// sleep waits, unless the tool is interrupted.
func (b *bench) sleep(d time.Duration) error {
	select {
	case <-b.ctx.Done():
	case <-time.After(d):
	}
	return b.ctx.Err()
}
