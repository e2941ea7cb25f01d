// Package reel records a run as what the player saw, and plays it back without
// the rules, so that a replay outlives any change to them.
//
// A reel is a sequence of frames, one for each view. A key frame stands alone;
// any other holds what changed since the view before it. The bytes are meant to
// be compressed as a whole.
package reel

import "github.com/ashen-depths/ashen-ssh/game"

// version is in every key frame. A new field with a new tag needs no new version.
const version = 1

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
}

// Append adds the frame for v to buf. Call it with the first view and then after
// every action: the history is rebuilt from each view's Events.
func (r *Recorder) Append(buf []byte, v *game.View) []byte {
	c := &r.coder
	if r.previous == nil {
		c.data = append(buf, keyFrame, version)
		messages := v.History.Last(keyMessages)
		c.key(v, &messages)
	} else {
		c.data = append(buf, changeFrame)
		told := tellingOf(r.previous.History, v)
		c.change(r.previous, v, &told)
	}
	r.previous = v
	buf, c.data = c.data, nil
	return buf
}

// A telling says how the Events of a view entered its history.
type telling struct {
	repeated bool // they were there already
	lag      int  // how many turns before the view they are dated
}

func tellingOf(before game.History, v *game.View) telling {
	n := v.History.Len()
	if len(v.Events) == 0 || n == 0 {
		return telling{}
	}
	newest := v.History.At(n - 1)
	if before.Len() == n && before.At(n-1) == newest {
		return telling{repeated: true}
	}
	return telling{lag: v.Turn - newest.Turn}
}
