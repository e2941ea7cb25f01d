package game

import "slices"

// A history keeps at least historyKept messages, and drops the older ones in
// batches of historySlack.
const (
	historyKept  = 900
	historySlack = 100
)

// A Message is an event in the history. Repeats stack into one message.
type Message struct {
	Event
	Turn  int `json:"turn"`  // of the latest repeat
	Count int `json:"count"` // at least 1
}

// A History is the latest thousand or so messages, oldest first. It is an
// immutable value: copies are cheap, and share their messages.
type History struct {
	older  []entry // only ever appended to, so that copies may share it
	newest Message // kept apart, because a repeat changes it
}

// NewHistory returns a history of the messages, oldest first.
func NewHistory(messages []Message) History {
	if len(messages) == 0 {
		return History{}
	}
	last := len(messages) - 1
	older := make([]entry, last)
	for i := range older {
		older[i] = pack(messages[i])
	}
	return History{older: older, newest: messages[last]}
}

// Len is the number of messages.
func (h History) Len() int {
	if h.newest.Count == 0 {
		return 0
	}
	return len(h.older) + 1
}

// At returns message i, where 0 is the oldest and Len()-1 the newest.
func (h History) At(i int) Message {
	if i == len(h.older) {
		return h.newest
	}
	return h.older[i].unpack()
}

// Last returns a copy of up to n of the newest messages, oldest first.
func (h History) Last(n int) []Message {
	messages := make([]Message, 0, min(n, h.Len()))
	for i := max(0, h.Len()-n); i < h.Len(); i++ {
		messages = append(messages, h.At(i))
	}
	return messages
}

// With returns the history with one more event, leaving h as it was. Call it
// at most once on any value: two successors would overwrite each other.
func (h History) With(e Event, turn int) History {
	if h.newest.Count > 0 {
		if repeats(h.newest.Event, e) {
			h.newest = Message{e, turn, h.newest.Count + 1}
			return h
		}
		if len(h.older) >= historyKept+historySlack {
			h.older = slices.Clip(h.older[len(h.older)-historyKept:])
		}
		if len(h.older) == cap(h.older) { // append would leave room that is never used
			h.older = append(make([]entry, 0, min(len(h.older)+historySlack, historyKept+historySlack)), h.older...)
		}
		h.older = append(h.older, pack(h.newest))
	}
	h.newest = Message{e, turn, 1}
	return h
}

// repeats reports whether two events differ only in their place.
func repeats(a, b Event) bool {
	a.At, a.From = b.At, b.From
	return a == b
}
