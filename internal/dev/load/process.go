package main

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"time"
)

const startTimeout = time.Minute

var (
	listeningLine = regexp.MustCompile(`msg=listening addr=(127\.0\.0\.1:\d+)\s`)
	metricsLine   = regexp.MustCompile(`msg="serving metrics" addr=(127\.0\.0\.1:\d+)\s`)
)

// process is a server that the tool has started.
type process struct {
	cmd     *exec.Cmd
	addr    string
	metrics string        // an address, if it serves them
	startup time.Duration // until it listened
}

func (b *bench) startEcho() (*process, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	return b.start(self, "--echo")
}

func (b *bench) startGame(data string, flags ...string) (*process, error) {
	flags = append([]string{"serve", "--listen=127.0.0.1:0", "--data=" + data, "--max-per-ip=0", "--max-sessions=0"}, flags...)
	if b.Profiles != "" {
		flags = append(flags, "--metrics=127.0.0.1:0")
	}
	return b.start(b.Binary, flags...)
}

func (b *bench) start(program string, args ...string) (*process, error) {
	log, err := os.CreateTemp(b.dir, "log")
	if err != nil {
		return nil, err
	}
	defer log.Close()
	p := &process{cmd: exec.CommandContext(b.ctx, program, args...)}
	p.cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "ASHEN_") })
	p.cmd.Stdout, p.cmd.Stderr = log, log
	began := time.Now()
	if err := p.cmd.Start(); err != nil {
		return nil, err
	}
	for {
		printed, err := os.ReadFile(log.Name())
		if match := listeningLine.FindSubmatch(printed); match != nil {
			p.addr, p.startup = string(match[1]), time.Since(began)
			if match := metricsLine.FindSubmatch(printed); match != nil {
				p.metrics = string(match[1])
			}
			return p, nil
		}
		if err != nil || time.Since(began) > startTimeout || b.sleep(time.Millisecond) != nil {
			p.stop()
			return nil, fmt.Errorf("the server did not start: %s", printed)
		}
	}
}

// stop ends the server, and waits until it has saved. It may be called twice.
func (p *process) stop() {
	if p.cmd.ProcessState == nil {
		_ = p.cmd.Process.Signal(syscall.SIGTERM)
		_ = p.cmd.Wait() // the echo server dies of the signal
	}
}

// usage is what a process has taken from the system so far.
type usage struct {
	cpu      time.Duration
	resident int // KiB
}

func (p *process) usage() (u usage, err error) {
	proc := fmt.Sprint("/proc/", p.cmd.Process.Pid)
	// These count nanoseconds, where stat counts hundredths of a second.
	threads, _ := filepath.Glob(proc + "/task/*/schedstat")
	for _, thread := range threads {
		var ran time.Duration
		if text, err := os.ReadFile(thread); err == nil {
			_, _ = fmt.Sscan(string(text), &ran) // a sum of zero is caught below
		}
		u.cpu += ran
	}
	status, _ := os.ReadFile(proc + "/status")
	_, resident, _ := strings.Cut(string(status), "VmRSS:")
	if _, err := fmt.Sscan(resident, &u.resident); err != nil || u.cpu == 0 {
		return u, fmt.Errorf("cannot read the server's CPU time and memory from %s", proc)
	}
	return u, nil
}

// cost is what a server took while some work was done.
type cost struct {
	cpu, elapsed time.Duration
	resident     int // KiB, at the end
}

func (c cost) percentOfCore() float64 { return 100 * c.cpu.Seconds() / c.elapsed.Seconds() }

// measure runs work, and profiles the server under a name if that is wanted.
func (b *bench) measure(p *process, name string, work func() error) (cost, error) {
	if b.Profiles != "" && p.metrics != "" {
		profiled := make(chan struct{})
		go func() {
			defer close(profiled)
			b.saveProfile(p, name+".cpu.prof", fmt.Sprint("profile?seconds=", max(1, int(b.Time.Seconds()))))
			b.saveProfile(p, name+".heap.prof", "heap")
		}()
		defer func() { <-profiled }()
	}
	before, err := p.usage()
	if err != nil {
		return cost{}, err
	}
	began := time.Now()
	if err := work(); err != nil {
		return cost{}, err
	}
	after, err := p.usage()
	return cost{cpu: after.cpu - before.cpu, elapsed: time.Since(began), resident: after.resident}, err
}

func (b *bench) saveProfile(p *process, file, query string) {
	profile, err := p.get("/debug/pprof/" + query)
	if err == nil {
		err = os.WriteFile(filepath.Join(b.Profiles, file), profile, 0o644)
	}
	if err != nil {
		fmt.Fprintf(os.Stderr, "no %s: %v\n", file, err)
	}
}

// counters reads metrics by name.
func (p *process) counters(names []string) ([]float64, error) {
	page, err := p.get("/metrics")
	values := make([]float64, len(names))
	for i := 0; i < len(names) && err == nil; i++ {
		_, rest, _ := strings.Cut(string(page), "\n"+names[i]+" ")
		_, err = fmt.Sscan(rest, &values[i])
	}
	return values, err
}

func (p *process) get(path string) ([]byte, error) {
	response, err := http.Get("http://" + p.metrics + path)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	return io.ReadAll(response.Body)
}
