// Package replay records a run as what the player saw, and plays it back without
// the rules, so that a replay outlives any change to them.
//
// A replay is a sequence of frames, one for each view. A key frame stands alone;
// any other holds what changed since the view before it. The bytes are meant to
// be compressed as a whole.
package replay

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
)

// A version is in every key frame. A new field with a new tag needs no new one.
const (
	firstVersion = 1 // holds English names, where later ones hold keys
	version      = 2
)

// The first byte of a frame.
const (
	changeFrame = 0
	keyFrame    = 'K' // followed by the version
)

// keyMessages is how much of the history a key frame repeats.
const keyMessages = 50

// A Recorder turns successive views into frames. The zero Recorder starts with a
// key frame, so the output of one may simply follow that of another.
type Recorder struct {
	previous *game.View
	coder    coder
	events   newEvents // kept for its memory
}

// Append adds the frame for v to buf. Call it with the first view and then after
// every action: the history is rebuilt from each view's Events.
func (r *Recorder) Append(buf []byte, v *game.View) []byte {
	c := &r.coder
	c.data = buf
	if r.previous == nil {
		c.data, c.version = append(c.data, keyFrame, version), version
		messages := v.History.Last(keyMessages)
		c.key(v, &messages, r.events.read(v.History, v))
	} else {
		c.data = append(c.data, changeFrame)
		c.change(r.previous, v, r.events.read(r.previous.History, v))
	}
	r.previous = v
	buf, c.data = c.data, nil
	return buf
}

// newEvents are the Events of a view, and how they entered its history.
type newEvents struct {
	messages []game.Message // Turn counts back from the view's, and Count is unused
	repeated bool           // the history held them already
}

// read takes those of v, whose history grew out of before.
func (e *newEvents) read(before game.History, v *game.View) *newEvents {
	next := v.History.Len() - 1
	e.repeated = len(v.Events) > 0 && next >= 0 && before.Len() == next+1 && before.At(next) == v.History.At(next)
	e.messages = slices.Grow(e.messages[:0], len(v.Events))[:len(v.Events)]
	var stack game.Message // of the event in hand, and its repeats
	for i, event := range slices.Backward(v.Events) {
		if stack.Count == 0 && next >= 0 {
			stack, next = v.History.At(next), next-1
		}
		stack.Count--
		e.messages[i] = game.Message{Event: event, Turn: v.Turn - stack.Turn}
	}
	return e
}

// addTo gives v its Events, and adds them to its history.
func (e *newEvents) addTo(v *game.View) {
	for _, message := range e.messages {
		v.Events = append(v.Events, message.Event)
		if !e.repeated {
			v.History = v.History.With(message.Event, v.Turn-message.Turn)
		}
	}
}
