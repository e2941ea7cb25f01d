package main

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/dev/relay"
	"github.com/ashen-depths/ashen-ssh/internal/hub/matches"
)

// The standard board on an 80x24 screen.
const (
	fieldLeft, fieldTop = 2, 2
	homeX, homeY        = 9, 10
	homesApart          = 19
	midfield            = 22 // a column that neither driver comes near
)

// heads are the arrows of a head as a screen keeps them, and headKeys the keys that steer so.
var (
	heads    = [4]byte{arena.East: "►"[2], arena.South: "▼"[2], arena.West: "◄"[2], arena.North: "▲"[2]}
	headKeys = [4]byte{arena.East: 'd', arena.South: 's', arena.West: 'a', arena.North: 'w'}
)

// driver steers by what its screen shows, clockwise round a square from its home.
// It presses each key at a random moment, and notes where it saw its head then.
type driver struct {
	mu       sync.Mutex
	terminal *terminal
	screen   screen
	left     int // turns, as last shown

	turning      bool        // a key is about to be pressed, or has yet to show
	pressedAt    *arena.Head // where the head was seen
	turns, early int
	late         int
}

// head finds the driver's own head, as if its home were the left one.
func (d *driver) head() (arena.Head, bool) {
	onRight := bytes.Index(d.screen.cells[:width], []byte("(you)")) > width/2
	for at := fieldTop * width; at < len(d.screen.cells); at += 2 {
		facing, x := bytes.IndexByte(heads[:], d.screen.cells[at]), (at%width-fieldLeft)/2
		if facing >= 0 && x > midfield == onRight {
			if onRight {
				x -= homesApart
			}
			return arena.Head{X: x, Y: at/width - fieldTop, Direction: arena.Direction(facing)}, true
		}
	}
	return arena.Head{}, false
}

func (d *driver) see(output []byte) {
	const side = 5
	d.mu.Lock()
	defer d.mu.Unlock()
	d.screen.write(output)
	left := d.screen.numberBefore("turns")
	if left > d.left {
		d.turning, d.pressedAt = false, nil
	}
	d.left = left
	head, found := d.head()
	if !found || d.terminal == nil {
		return
	}
	if seen := d.pressedAt; seen != nil && head.Direction != seen.Direction {
		d.judge(*seen, head)
	}
	atCorner := [4]bool{
		arena.North: head.Y <= homeY-side, arena.East: head.X >= homeX+side,
		arena.South: head.Y >= homeY, arena.West: head.X <= homeX,
	}
	if atCorner[head.Direction] && !d.turning {
		d.turning = true
		time.AfterFunc(rand.N(matches.Normal.Tick()), d.press)
	}
}

func (d *driver) press() {
	d.mu.Lock()
	defer d.mu.Unlock()
	head, found := d.head()
	if d.turning = found; found {
		d.pressedAt = &head
		_, _ = d.terminal.keys.Write([]byte{headKeys[head.Direction.Turned(arena.Right)]}) // a lost link shows as too few turns
	}
}

// judge compares where a turn was meant with the line that the head has come out on.
func (d *driver) judge(seen, now arena.Head) {
	forward := arena.Point{}.Step(seen.Direction)
	switch beyond := (now.X-seen.X)*forward.X + (now.Y-seen.Y)*forward.Y; {
	case beyond > 0:
		d.late++
	case beyond < 0:
		d.early++
	}
	d.turns, d.turning, d.pressedAt = d.turns+1, false, nil
}

func (b *bench) links() error {
	b.report.heading("turns through a relay", "ashen-ssh", "")
	for _, link := range []relay.Link{
		{RoundTrip: 150 * time.Millisecond},
		{RoundTrip: 300 * time.Millisecond},
		{RoundTrip: 150 * time.Millisecond, Jitter: 20 * time.Millisecond},
		{RoundTrip: 300 * time.Millisecond, Jitter: 20 * time.Millisecond},
	} {
		turns, early, late, err := b.steerOver(link)
		if err != nil {
			return err
		}
		most := 1.0
		if link.Jitter > 0 {
			most = 10
		}
		b.report.limit(fmt.Sprintf("on the wrong cell: %v, jitter %v", link.RoundTrip, link.Jitter), percent, 100*float64(early+late)/float64(turns), most)
		b.report.note("(of %d turns, %d early and %d late)", turns, early, late)
	}
	return nil
}

// steerOver has matches played with both sides on a link, and counts their turns.
func (b *bench) steerOver(link relay.Link) (turns, early, late int, err error) {
	drivers := make([]driver, 2*b.count(20))
	var users []account
	data, err := b.prepare(func(f *folder) (err error) {
		users, err = f.register(len(drivers))
		return err
	})
	if err != nil {
		return 0, 0, 0, err
	}
	server, err := b.startGame(data)
	if err != nil {
		return 0, 0, 0, err
	}
	defer server.stop()
	ctx, cancel := context.WithCancel(b.ctx)
	defer cancel()
	slow, err := relay.Start(ctx, server.addr, link)
	if err != nil {
		return 0, 0, 0, err
	}
	err = inParallel(len(drivers), len(drivers), func(i int) error {
		d := &drivers[i]
		t, err := openTerminal(slow.Addr, users[i], "challenge "+users[i^1].name, d.see)
		d.mu.Lock()
		defer d.mu.Unlock()
		d.terminal = t
		return err
	})
	if err == nil {
		err = b.sleep(countdownWait + b.Time)
	}
	for i := range drivers {
		d := &drivers[i]
		d.terminal.close() // after which it counts no more
		turns, early, late = turns+d.turns, early+d.early, late+d.late
	}
	if err == nil && turns == 0 {
		err = fmt.Errorf("no turn was made at %v", link.RoundTrip)
	}
	return turns, early, late, err
}
