package field

import (
	"strings"
	"testing"

	"github.com/ashen-depths/ashen-ssh/arena"
)

// drawn reads a board: a, b and c are territory, and A, B and C band. Heads are given by seat, from 1.
func drawn(rows string, heads ...arena.Head) *Board {
	lines := strings.Fields(rows)
	b := NewBoard(len(lines[0]), len(lines))
	for i, head := range heads {
		b.players[i+1] = Player{Playing: true, Head: head}
	}
	for cell, letter := range strings.Join(lines, "") {
		if letter >= 'a' {
			b.give(cell, Seat(letter-'a'+1))
		} else if letter >= 'A' {
			b.bands[cell] = Seat(letter - 'A' + 1)
			b.players[b.bands[cell]].Band++
		}
	}
	return b
}

func (b *Board) picture() string {
	var text []byte
	for cell, owner := range b.owners {
		if cell > 0 && cell%b.width == 0 {
			text = append(text, ' ')
		}
		if band := b.bands[cell]; band != Nobody {
			text = append(text, 'A'+byte(band)-1)
		} else {
			text = append(text, ".abcdefghijkl"[owner])
		}
	}
	return string(text)
}

func (b *Board) straightOn() (ways [Seats + 1]arena.Direction) {
	for seat, p := range b.players {
		ways[seat] = p.Head.Direction
	}
	return ways
}

func east(x, y int) arena.Head  { return arena.Head{X: x, Y: y, Direction: arena.East} }
func south(x, y int) arena.Head { return arena.Head{X: x, Y: y, Direction: arena.South} }
func west(x, y int) arena.Head  { return arena.Head{X: x, Y: y, Direction: arena.West} }
func north(x, y int) arena.Head { return arena.Head{X: x, Y: y, Direction: arena.North} }

func TestTheTableOfMeetings(t *testing.T) {
	type out struct {
		cause Cause
		by    Seat
	}
	for name, c := range map[string]struct {
		before *Board
		after  string
		outs   [3]out
	}{
		"the wall":              {drawn("aA", east(1, 0)), "..", [3]out{{HitWall, 0}}},
		"one's own band":        {drawn("aAA .AA", north(1, 1)), "... ...", [3]out{{OwnBand, 0}}},
		"a cut":                 {drawn("aAA. .b..", east(2, 0), north(1, 1)), ".B.. .b..", [3]out{{Cut, 2}}},
		"a cut on getting home": {drawn("aAAa .b..", east(2, 0), north(1, 1)), ".B.. .b..", [3]out{{Cut, 2}}},
		"mutual cuts":           {drawn("aAA. .BBb", south(2, 0), north(1, 1)), ".... ....", [3]out{{Cut, 2}, {Cut, 1}}},
		"two cut one band":      {drawn("..c.. aAAA. .b...", east(3, 1), north(1, 2), south(2, 0)), "..c.. .BC.. .b...", [3]out{{Cut, 3}}},
		"heads on free ground":  {drawn("aa.b", east(1, 0), west(3, 0)), "....", [3]out{{Collision, 2}, {Collision, 1}}},
		"heads at one's home":   {drawn("aab", east(0, 0), west(2, 0)), "aa.", [3]out{1: {Collision, 1}}},
		"heads at a third's":    {drawn("acb cc.", east(0, 0), west(2, 0), east(0, 1)), ".c. cc.", [3]out{{Collision, 2}, {Collision, 1}}},
		"a swap, both out":      {drawn("aABb", east(1, 0), west(2, 0)), "....", [3]out{{Cut, 2}, {Cut, 1}}},
		"a swap, one out":       {drawn("aBb", east(0, 0), west(1, 0)), "aA.", [3]out{1: {Cut, 1}}},
		"a swap, both at home":  {drawn("ab", east(0, 0), west(1, 0)), "..", [3]out{{Collision, 2}, {Collision, 1}}},
		"a capture":             {drawn("AAA A.A aaA", west(2, 2)), "aaa aaa aaa", [3]out{}},
		"open to the edge":      {drawn("AAA A.A a.a", south(2, 1)), "aaa a.a a.a", [3]out{}},
		"no ground left":        {drawn("AAAA AbbA aaaA", west(3, 2), east(1, 1)), "aaaa aaaa aaaa", [3]out{1: {NoGround, 1}}},
		"a hole elsewhere":      {drawn("aaaA a.aA aaaa", south(3, 1)), "aaaa a.aa aaaa", [3]out{}},
		"two claim one cell": {
			drawn("AAAAA. ABBBA. AB.BA. AbbBA. aaaaA. ....bb", west(4, 4), west(3, 3)),
			"aaaaa. a...a. a...a. aaa.a. aaaaa. ....bb", [3]out{},
		},
	} {
		falls := c.before.Step(c.before.straightOn())
		if got := c.before.picture(); got != c.after {
			t.Errorf("%s left %s, not %s", name, got, c.after)
		}
		for i, want := range c.outs {
			if fall := falls[i+1]; (out{fall.Cause, fall.By}) != want {
				t.Errorf("%s: seat %d has %+v, not %+v", name, i+1, fall, want)
			}
		}
	}
}

func TestANewHeadRestsAndMayFaceAnyWay(t *testing.T) {
	b := NewBoard(12, 7)
	if !b.Enter(1, east(3, 3), 1) || b.Player(1).Area != 25 {
		t.Fatalf("entered as %+v", b.Player(1))
	}
	if b.Enter(1, east(9, 3), 0) || b.Enter(2, east(5, 3), 0) || b.Enter(2, east(10, 3), 0) || b.Enter(Nobody, east(9, 3), 0) {
		t.Error("entered twice, onto a head, over the edge or as nobody")
	}
	b.Step([Seats + 1]arena.Direction{1: arena.West})
	if head := b.Player(1).Head; head != west(3, 3) {
		t.Errorf("the resting head is at %v", head)
	}
	b.Step([Seats + 1]arena.Direction{1: arena.East})
	if head := b.Player(1).Head; head != west(2, 3) {
		t.Errorf("told to reverse, the head is at %v", head)
	}
}
