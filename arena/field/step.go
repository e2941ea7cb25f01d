package field

import "github.com/ashen-depths/ashen-ssh/arena"

// Cause is why a player is out. Where several hold, the greatest is given.
type Cause uint8

// The causes. The zero Cause is none.
const (
	HitWall   Cause = iota + 1
	OwnBand         // they crossed their own band
	Collision       // they met another head
	Cut             // another crossed their band
	NoGround        // their last cell was taken
)

// Fall is the end of a player, whose seat is then empty.
type Fall struct {
	Cause Cause
	By    Seat        // Nobody if it was no other's doing
	At    arena.Point // where it happened
}

// A tick is one step being worked out.
type tick struct {
	*Board
	from  [Seats + 1]arena.Point
	falls [Seats + 1]Fall
}

// Step moves every head one cell, the way given at its seat's index, and returns who
// fell. A head that is told to reverse goes straight on. One that rests only turns, and may face any way.
func (b *Board) Step(ways [Seats + 1]arena.Direction) (falls [Seats + 1]Fall) {
	t := tick{Board: b}
	for seat := range b.playing {
		t.move(seat, ways[seat]%4)
	}
	for seat := range b.playing {
		t.judge(seat)
	}
	t.removeFallen()

	var home []Seat
	for seat := range b.playing {
		switch p := &b.players[seat]; {
		case p.Rest > 0:
			p.Rest--
		case b.Owner(p.Head.Point()) != seat:
			b.bands[b.index(p.Head.Point())] = seat
			p.Band++
		case p.Band > 0:
			home = append(home, seat)
		}
	}
	takers := b.capture(home)
	for seat := range b.playing {
		if p := b.players[seat]; p.Area == 0 {
			t.falls[seat] = Fall{NoGround, takers[seat], p.Head.Point()}
		}
	}
	t.removeFallen()
	return t.falls
}

// playing yields the seats that have a head.
func (b *Board) playing(yield func(Seat) bool) {
	for seat := Seat(1); seat <= Seats; seat++ {
		if b.players[seat].Playing && !yield(seat) {
			return
		}
	}
}

func (t *tick) move(seat Seat, way arena.Direction) {
	p := &t.players[seat]
	t.from[seat] = p.Head.Point()
	if p.Rest > 0 {
		p.Head.Direction = way
		return
	}
	turn, _ := p.Head.Direction.TurnTo(way)
	p.Head = p.Head.Moved(turn)
}

// judge finds whom a head's arrival ends, by the bands and territory as they were before the step.
func (t *tick) judge(seat Seat) {
	to := t.players[seat].Head.Point()
	if !t.Contains(to) {
		t.blame(seat, Fall{HitWall, Nobody, t.from[seat]})
		return
	}
	if owner := t.Band(to); owner == seat {
		t.blame(seat, Fall{OwnBand, Nobody, to})
	} else if owner != Nobody {
		t.blame(owner, Fall{Cut, seat, to})
	}
	for other := range t.playing {
		if other == seat {
			continue
		}
		theirs := t.players[other].Head.Point()
		meets := theirs == to && t.Owner(to) != seat
		// Where either has a band out, changing places is a cut.
		swaps := theirs == t.from[seat] && to == t.from[other] && t.Band(to) == Nobody && t.Band(theirs) == Nobody
		if meets || swaps {
			t.blame(seat, Fall{Collision, other, to})
		}
	}
}

// blame keeps the greater cause and, of two culprits, the one who came from the
// earlier cell in reading order: no two heads share a cell, and seats must not decide.
func (t *tick) blame(seat Seat, fall Fall) {
	known := t.falls[seat]
	if fall.Cause > known.Cause || fall.Cause == known.Cause && t.index(t.from[fall.By]) < t.index(t.from[known.By]) {
		t.falls[seat] = fall
	}
}

func (t *tick) removeFallen() {
	for seat := range t.playing {
		if t.falls[seat].Cause != 0 {
			t.Leave(seat)
		}
	}
}
