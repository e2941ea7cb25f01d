package term

import (
	"bytes"
	"context"
	"errors"
	"io"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/time/rate"
)

// recorder shows its last message. Some keys make it misbehave.
type recorder struct{ seen []string }

func (r *recorder) Init() tea.Cmd    { return nil }
func (r *recorder) View() tea.View   { return tea.View{} }
func (r *recorder) Farewell() string { return "bye\x1b\nnow" }
func (r *recorder) last() string     { return r.seen[len(r.seen)-1] }

func (r *recorder) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	r.seen = append(r.seen, describe(msg))
	explode := func() tea.Msg { panic("in a command") }
	switch r.last() {
	case "q":
		return r, tea.Quit
	case "z":
		return r, tea.Suspend
	case "U":
		panic("in Update")
	case "C":
		return r, tea.Batch(explode, explode)
	}
	return r, nil
}

func (r *recorder) Draw(c Canvas) {
	switch r.last() {
	case "D":
		panic("in Draw")
	case "m":
		c.WantMouse()
	}
	c.Text(0, 0, r.last(), Style{})
}

// rig runs a recorder inside a synctest bubble, which also fails on a leaked goroutine.
type rig struct {
	model   recorder
	keys    *io.PipeWriter
	resizes chan Size
	cancel  context.CancelFunc
	done    chan error

	mu     sync.Mutex
	writes [][]byte
}

func startRig(t *testing.T, size Size) *rig {
	in, keys := io.Pipe()
	ctx, cancel := context.WithCancel(t.Context())
	r := &rig{keys: keys, resizes: make(chan Size), cancel: cancel, done: make(chan error, 1)}
	go func() {
		defer in.Close()
		r.done <- Run(ctx, &r.model, Terminal{In: in, Out: r, Size: size, Resizes: r.resizes})
	}()
	synctest.Wait()
	return r
}

func (r *rig) Write(p []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.writes = append(r.writes, bytes.Clone(p))
	return len(p), nil
}

// send returns once the keys are read, or the session has ended.
func (r *rig) send(keys string) { _, _ = io.WriteString(r.keys, keys) }

// press sends keys and returns the writes made since the last call.
func (r *rig) press(keys string) [][]byte {
	if keys != "" {
		r.send(keys)
	}
	synctest.Wait()
	r.mu.Lock()
	defer r.mu.Unlock()
	writes := r.writes
	r.writes = nil
	return writes
}

func (r *rig) finish() string {
	r.keys.Close()
	<-r.done
	return strings.Join(r.model.seen, " ")
}

func TestRunWritesOnceAFrameAndOnlyOnChange(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := startRig(t, Size{})
		for _, step := range []struct {
			keys   string
			writes int
		}{{"", 1}, {"abc", 1}, {"c", 0}, {"\x0c", 1}, {"z", 1}} {
			if got := r.press(step.keys); len(got) != step.writes {
				t.Errorf("%q caused %q, want %d writes", step.keys, got, step.writes)
			}
		}
		time.Sleep(time.Hour)
		if got := r.press(""); len(got) > 0 {
			t.Errorf("an idle hour sent %q", got)
		}
		if got, want := r.finish(), "80x24 a b c c z"; got != want {
			t.Errorf("the model saw %q, want %q", got, want)
		}
	})
}

func TestRunClampsSizesAndTimesEscape(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := startRig(t, Size{65535, 65535})
		r.resizes <- Size{100, 1 << 30}
		r.press("")
		r.press("\x1b")
		time.Sleep(escapeWait)
		r.press("")
		if got, want := r.finish(), "400x150 100x150 esc"; got != want {
			t.Errorf("the model saw %q, want %q", got, want)
		}
	})
}

func TestRunRestoresTheTerminalOnEveryWayOut(t *testing.T) {
	for name, test := range map[string]struct {
		end    func(*rig)
		panics bool
	}{
		"quit":               {end: func(r *rig) { r.send("q") }},
		"end of input":       {end: func(r *rig) { r.keys.Close() }},
		"cancelled":          {end: func(r *rig) { r.cancel() }},
		"panic in Update":    {end: func(r *rig) { r.send("Uw") }, panics: true},
		"panic in Draw":      {end: func(r *rig) { r.send("D") }, panics: true},
		"panic in a command": {end: func(r *rig) { r.send("C") }, panics: true},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r := startRig(t, Size{})
				if out := bytes.Join(r.press("m"), nil); !bytes.Contains(out, []byte(mouseOn)) {
					t.Errorf("no mouse in %q", out)
				}
				test.end(r)
				err := <-r.done
				var panicked *PanicError
				if errors.As(err, &panicked) != test.panics {
					t.Errorf("Run returned %v", err)
				}
				want := leaveScreen
				if !test.panics {
					want += "bye\r\nnow\r\n"
				}
				if out := string(bytes.Join(r.press(""), nil)); !strings.HasSuffix(out, want) || !strings.Contains(out, mouseOff) {
					t.Errorf("the output ends %q, want the mouse off and %q", out, want)
				}
			})
		})
	}
}

func TestRunSlowsFastInputAndLosesNone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := startRig(t, Size{})
		start := time.Now()
		const pairs = (InputBurst + 3*InputRate) / 2
		r.send(strings.Repeat("ab", pairs))
		if got := r.finish(); got != "80x24"+strings.Repeat(" a b", pairs) {
			t.Errorf("the model saw %d keys of %d, or out of order", len(r.model.seen)-1, 2*pairs)
		}
		if took := time.Since(start); took < 2900*time.Millisecond {
			t.Errorf("took %v, want 3s", took)
		}
	})
}

func TestRunForgivesAnyPaste(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := startRig(t, Size{})
		r.send("\x1b[200~")
		megabyte := bytes.Repeat([]byte("a"), 1<<20)
		for start := time.Now(); time.Since(start) < 2*FloodTime; {
			if _, err := r.keys.Write(megabyte); err != nil {
				t.Fatalf("the session ended with %v", <-r.done)
			}
		}
		r.press("\x1b[201~w")
		if r.finish(); len(r.model.seen) != 3 || r.model.last() != "w" {
			t.Errorf("the model saw %d messages, the last %.20q", len(r.model.seen), r.model.last())
		}
	})
}

func TestTerminalsThatShareALimitAreSlowedTogether(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		shared, start := rate.NewLimiter(InputRate, InputBurst), time.Now()
		var sessions sync.WaitGroup
		for range 3 {
			sessions.Go(func() {
				keys := strings.NewReader(strings.Repeat("a", InputBurst))
				if err := Run(t.Context(), new(recorder), Terminal{In: keys, Out: io.Discard, Shared: shared}); err != nil {
					t.Error(err)
				}
			})
		}
		sessions.Wait()
		if took, want := time.Since(start), 2*InputBurst/InputRate*time.Second; took < want {
			t.Errorf("took %v, want %v", took, want)
		}
	})
}

func TestRunEndsAFlood(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := startRig(t, Size{})
		r.send(strings.Repeat("ab", 1<<20))
		if err := <-r.done; !errors.Is(err, ErrFlood) {
			t.Errorf("Run returned %v, want ErrFlood", err)
		}
	})
}

func TestRunDoesNotWorkOffABacklogForAClientThatHasGone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := startRig(t, Size{})
		start := time.Now()
		close(r.resizes)
		r.send(strings.Repeat("ab", 1<<20))
		if err := <-r.done; err != nil || time.Since(start) > 0 {
			t.Errorf("Run returned %v after %v", err, time.Since(start))
		}
	})
}
