package main

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena/field"
	"github.com/ashen-depths/ashen-ssh/internal/hub/fields"
)

// rover plays the field by the clock alone, in rectangles of random sizes.
type rover struct {
	terminal *terminal
	frames   atomic.Int64
	random   *rand.Rand
	course   []byte // a key for each coming tick
	heading  int    // an index into clockwise
	last     byte
}

func (r *rover) steer() {
	if len(r.course) == 0 {
		sides := [2]int{4 + r.random.IntN(8), 4 + r.random.IntN(8)}
		for side := range 4 {
			r.course = append(r.course, bytes.Repeat([]byte{clockwise[(r.heading+side)%4]}, sides[side%2])...)
		}
		r.heading = (r.heading + 3) % 4
	}
	if r.course[0] != r.last {
		_, _ = r.terminal.keys.Write(r.course[:1]) // a lost connection shows as missing frames
	}
	r.last, r.course = r.course[0], r.course[1:]
}

// steerAll steers every rover for a while.
func (b *bench) steerAll(rovers []rover, span time.Duration) (err error) {
	for due, end := time.Now(), time.Now().Add(span); err == nil && due.Before(end); err = b.sleep(time.Until(due)) {
		for i := range rovers {
			rovers[i].steer()
		}
		due = due.Add(fields.Tick)
	}
	return err
}

func (b *bench) field() error {
	rovers := make([]rover, b.count(50)*field.Seats)
	var users []account
	data, err := b.prepare(func(f *folder) (err error) {
		users, err = f.register(len(rovers))
		return err
	})
	if err != nil {
		return err
	}
	server, err := b.startGame(data)
	if err != nil {
		return err
	}
	defer server.stop()
	defer func() {
		for i := range rovers {
			rovers[i].terminal.close()
		}
	}()
	// A field at a time, and steering meanwhile, so that the first are not benched before the last have come.
	for first := 0; first < len(rovers) && err == nil; first += field.Seats {
		err = inParallel(field.Seats, 4, func(i int) (err error) {
			r := &rovers[first+i]
			r.random = rand.New(rand.NewPCG(uint64(first+i), 4))
			r.terminal, err = openTerminal(server.addr, users[first+i], "field", func([]byte) { r.frames.Add(1) })
			return err
		})
		if err == nil {
			err = b.steerAll(rovers[:first+field.Seats], fields.Tick)
		}
	}
	if err == nil {
		err = b.steerAll(rovers, b.Time) // until there is territory to draw
	}
	if err != nil {
		return err
	}
	return b.measureFields(server, rovers)
}

func (b *bench) measureFields(server *process, rovers []rover) error {
	for i := range rovers {
		rovers[i].terminal.received.Store(0)
		rovers[i].frames.Store(0)
	}
	used, err := b.measure(server, "field", func() error { return b.steerAll(rovers, b.Time) })
	if err != nil {
		return err
	}
	var received, most, frames int64
	for i := range rovers {
		own := rovers[i].terminal.received.Load()
		received, most, frames = received+own, max(most, own), frames+rovers[i].frames.Load()
	}
	seconds, players := used.elapsed.Seconds(), float64(len(rovers))
	b.report.heading(fmt.Sprintf("%d players in %d fields", len(rovers), len(rovers)/field.Seats), "ashen-ssh", "")
	b.report.limit("server CPU, of one core", percent, used.percentOfCore(), 100)
	b.report.limit("bytes a second per player", bytesEach, float64(received)/players/seconds, 4000)
	b.report.note("(%.1f frames a second each, of %d ticks; the most sent to one player was %.0f B a second)",
		float64(frames)/players/seconds, time.Second/fields.Tick, float64(most)/seconds)
	return nil
}
