package main

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/hub/matches"
)

const (
	clockwise = "wdsa"
	// countdownWait outlasts the countdown to a match.
	countdownWait = 5 * time.Second
	lateTick      = 10 * time.Millisecond
)

// duellist plays paper band in real time. It drives rectangles of random sizes
// that each return to its start, and asks for a rematch when a match ends.
type duellist struct {
	random *rand.Rand

	mu        sync.Mutex
	terminal  *terminal
	screen    screen
	left      int    // turns, as last shown
	course    []byte // a key for each coming turn
	heading   int    // an index into clockwise
	rematched bool

	measuring bool
	offsets   []time.Duration // of this game's ticks, from an even beat
	lateness  []time.Duration // of the ticks of games past
}

func (d *duellist) see(output []byte) {
	now := time.Now()
	d.mu.Lock()
	defer d.mu.Unlock()
	d.screen.write(output)
	if d.terminal == nil {
		return
	}
	if over := d.screen.shows("rematch"); over != d.rematched {
		if d.rematched = over; over {
			_, _ = io.WriteString(d.terminal.keys, "r") // a lost connection shows as missing ticks
		}
	}
	left := d.screen.numberBefore("turns")
	if left > d.left {
		d.endGame()
		d.left, d.course, d.heading = left, nil, 0
	}
	for ; left >= 0 && d.left > left; d.left-- { // more than once if a frame was skipped
		if d.measuring {
			d.offsets = append(d.offsets, now.Sub(epoch)+time.Duration(d.left)*matches.Normal.Tick())
		}
		d.steer()
	}
}

var epoch = time.Now()

// steer follows a tick, and turns if the next step needs it.
func (d *duellist) steer() {
	if len(d.course) < 2 {
		sides := [2]int{2 + d.random.IntN(6), 2 + d.random.IntN(6)}
		for side := range 4 {
			d.course = append(d.course, bytes.Repeat([]byte{clockwise[(d.heading+side)%4]}, sides[side%2])...)
		}
		d.heading = (d.heading + 3) % 4
	}
	if d.course[1] != d.course[0] {
		_, _ = d.terminal.keys.Write(d.course[1:2])
	}
	d.course = d.course[1:]
}

// endGame takes a game's earliest tick to have been on time, and measures the others by it.
func (d *duellist) endGame() {
	if len(d.offsets) > 0 {
		earliest := slices.Min(d.offsets)
		for _, offset := range d.offsets {
			d.lateness = append(d.lateness, offset-earliest)
		}
	}
	d.offsets = nil
}

// setMeasuring returns the bytes received so far.
func (d *duellist) setMeasuring(on bool) int64 {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.measuring = on
	d.endGame()
	return d.terminal.received.Load()
}

func (b *bench) matches() error {
	duellists := make([]duellist, 2*b.count(250))
	var users []account
	data, err := b.prepare(func(f *folder) (err error) {
		users, err = f.register(len(duellists))
		return err
	})
	if err != nil {
		return err
	}
	server, err := b.startGame(data, "--metrics=127.0.0.1:0")
	if err != nil {
		return err
	}
	defer server.stop()
	defer func() {
		for i := range duellists {
			duellists[i].terminal.close()
		}
	}()
	err = inParallel(len(duellists), 1, func(i int) error {
		d := &duellists[i]
		d.random = rand.New(rand.NewPCG(uint64(i), 3))
		t, err := openTerminal(server.addr, users[i], "challenge "+users[i^1].name, d.see)
		d.mu.Lock()
		defer d.mu.Unlock()
		d.terminal = t
		return err
	})
	if err == nil {
		err = b.sleep(countdownWait)
	}
	if err != nil {
		return err
	}
	return b.measureMatches(server, duellists)
}

func (b *bench) measureMatches(server *process, duellists []duellist) error {
	names := []string{"ashen_ticks_total", "ashen_late_ticks_total"}
	var received int64
	var before, after []float64
	used, err := b.measure(server, "matches", func() (err error) {
		if before, err = server.counters(names); err != nil {
			return err
		}
		for i := range duellists {
			received -= duellists[i].setMeasuring(true)
		}
		if err := b.sleep(b.Time); err != nil {
			return err
		}
		for i := range duellists {
			received += duellists[i].setMeasuring(false)
		}
		after, err = server.counters(names)
		return err
	})
	if err != nil {
		return err
	}
	var lateness []time.Duration
	for i := range duellists {
		lateness = append(lateness, duellists[i].lateness...)
	}
	ticks, late := after[0]-before[0], after[1]-before[1]
	if ticks == 0 || len(lateness) == 0 {
		return fmt.Errorf("the server counted %v ticks, and the players saw %d", ticks, len(lateness))
	}

	inPlay := ticks * matches.Normal.Tick().Seconds() / used.elapsed.Seconds()
	b.report.heading(fmt.Sprintf("%d live matches", len(duellists)/2), "ashen-ssh", "")
	b.report.limit("server CPU, of one core", percent, used.percentOfCore(), 100)
	b.report.limit("ticks over 10 ms late, by the server", percent, 100*late/ticks, 1)
	b.report.limit("lateness of a tick on screen, p99", milliseconds, quantile(lateness, 0.99), ms(lateTick))
	b.report.limit("bytes a second per player in play", bytesEach, float64(received)/(2*inPlay)/used.elapsed.Seconds(), 2000)
	b.report.note("(%.0f ticks: %.0f matches in play on average, the rest between games)", ticks, inPlay)
	return nil
}
