package replay

import (
	"errors"
	"math"
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
)

// The errors of [Open].
var (
	ErrDamaged = errors.New("the replay is damaged")
	ErrNewer   = errors.New("the replay was recorded by a newer version")
)

// markEvery is the number of frames between the views that a Replay keeps. A seek
// decodes at most that many.
const markEvery = 128

// maxFrames bounds the time and memory that Open takes. A win has about 5,000
// frames, but a practice run can go on for ever.
const maxFrames = 40_000

// keptMessages bounds the history that is carried over a key frame.
const keptMessages = 1000

// A Replay is a recorded run, open for viewing. It is not safe for concurrent use.
type Replay struct {
	turns  []int32 // of each frame
	floors []Floor
	marks  []position // at every markEvery-th frame
	at     position   // of the latest View
}

// A Floor is the hero's arrival on a floor, for the first time or again.
type Floor struct {
	Frame int
	Depth int
}

// Open reads the joined output of one or more Recorders, which it keeps. If the
// data turns unreadable after a good start, the replay ends there, as it does
// after 40,000 frames.
func Open(data []byte) (*Replay, error) {
	r := new(Replay)
	p := position{frame: -1, coder: coder{reading: true, data: data, english: map[any]string{}}}
	for len(r.turns) < maxFrames {
		if err := p.advance(); err != nil {
			if len(r.turns) == 0 {
				return nil, err
			}
			break
		}
		r.turns = append(r.turns, int32(p.view.Turn))
		if n := len(r.floors); n == 0 || r.floors[n-1].Depth != p.view.Depth {
			r.floors = append(r.floors, Floor{p.frame, p.view.Depth})
		}
		if p.frame%markEvery == 0 {
			r.marks = append(r.marks, p)
		}
	}
	r.at = r.marks[0]
	return r, nil
}

// Len is the number of frames, at least 1.
func (r *Replay) Len() int { return len(r.turns) }

// Floors lists every change of floor in order, starting with frame 0.
func (r *Replay) Floors() []Floor { return slices.Clone(r.floors) }

// LastTurns returns the frame at which the final n turns begin.
func (r *Replay) LastTurns(n int) int {
	frame := r.Len() - 1
	first := int(r.turns[frame]) - n
	for frame > 0 && int(r.turns[frame-1]) >= first && r.turns[frame-1] <= r.turns[frame] {
		frame--
	}
	return frame
}

// View returns the view of a frame, counting from 0, or of the nearest frame
// that there is. Going forward by one is the cheapest.
func (r *Replay) View(frame int) *game.View {
	frame = min(max(frame, 0), r.Len()-1)
	if mark := r.marks[frame/markEvery]; r.at.frame > frame || r.at.frame < mark.frame {
		// The mark's history and strings are extended a second time, but with
		// the very values that they were given in Open.
		r.at = mark
	}
	for r.at.frame < frame {
		_ = r.at.advance() // Open has read these frames
	}
	return r.at.view
}

// A position is a frame, and all that is needed to read on from it.
type position struct {
	frame int
	view  *game.View
	coder coder
}

func (p *position) advance() error {
	c, view := &p.coder, new(game.View)
	var events newEvents
	switch {
	case c.takeTag(keyFrame):
		if c.version = c.takeUint(math.MaxInt32); c.version > version {
			return ErrNewer
		} else if c.version < firstVersion {
			return ErrDamaged
		}
		var messages []game.Message
		c.key(view, &messages, &events)
		if p.view != nil {
			messages = append(before(p.view.History, messages), messages...)
		}
		view.History = game.NewHistory(messages)
	case p.view != nil && c.takeTag(changeFrame):
		c.change(p.view, view, &events)
		view.History = p.view.History
	default:
		return ErrDamaged
	}
	if c.damaged || !onTheMap(view) {
		return ErrDamaged
	}
	events.addTo(view)
	p.frame, p.view = p.frame+1, view
	return nil
}

// before returns the part of a history that precedes the messages that a key frame repeats.
func before(history game.History, repeated []game.Message) []game.Message {
	if len(repeated) < keyMessages { // they are all that there was
		return nil
	}
	older, first := history.Last(keptMessages), repeated[0]
	end := slices.IndexFunc(older, func(m game.Message) bool {
		return m.Turn > first.Turn || m.Turn == first.Turn && m.Event == first.Event
	})
	if end < 0 {
		return older
	}
	return older[:end]
}

// onTheMap reports whether all that a screen would draw on the map lies inside it.
func onTheMap(v *game.View) bool {
	return v.Hero.At.Inside() &&
		!slices.ContainsFunc(v.Monsters, func(m game.Monster) bool { return !m.At.Inside() }) &&
		!slices.ContainsFunc(v.Items, func(it game.FloorItem) bool { return !it.At.Inside() })
}
