package arena

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"time"
)

// Record is a finished match. It holds the moves and not the positions, which
// [Record.Frames] rebuilds on demand.
//
// A record has three written forms. The compact one ([Record.Compact] and
// [ParseRecord]) is for keeping, and the annotated one ([Record.WriteAnnotated])
// adds the clocks and the notes to it. The full one ([Record.MarshalJSON] and
// [Record.WriteFullJSON]) is the contest's, and is never read back.
type Record struct {
	Players [2]string
	Setup   Setup
	MaxTime time.Duration
	Moves   []Turn // Player1's first
	Result  Result
	// Thinking is the time charged for each move. The compact form leaves it out,
	// and without it every frame shows full clocks.
	Thinking []time.Duration
	// TimeUsed, if known, is all that each player was charged, at most MaxTime. It
	// counts a last call that made no move. The compact form leaves it out.
	TimeUsed *[2]time.Duration
	// Notes are what the players had to say, in the order of their moves. The
	// compact form leaves them out.
	Notes []Note
}

// Record returns the record of a game that is over, with the rule set's default
// for MaxTime.
func (v View) Record(name1, name2 string) Record {
	return Record{
		Players: [2]string{name1, name2},
		Setup:   v.s.setup,
		MaxTime: v.s.setup.Rules.Defaults().MaxTime,
		Moves:   v.MovesSince(0),
		Result:  v.s.result,
	}
}

// Replay yields the position after each move, with the clocks as they stood.
// Each is valid until the next. A record whose Setup is invalid yields nothing.
func (r Record) Replay() iter.Seq[Stat] {
	return func(yield func(Stat) bool) {
		board, err := NewBoard(r.Setup)
		if err != nil {
			return
		}
		left := [2]time.Duration{r.MaxTime, r.MaxTime}
		for i, turn := range r.Moves {
			board.Move(turn)
			if i < len(r.Thinking) {
				left[i%2] -= r.Thinking[i]
			}
			if !yield(Stat{View: board.View, TimeLeft: left}) {
				return
			}
		}
	}
}

// Frames yields the record's log: a frame after each move, the last included.
func (r Record) Frames() iter.Seq[Frame] {
	return func(yield func(Frame) bool) {
		for stat := range r.Replay() {
			if !yield(stat.Frame()) {
				return
			}
		}
	}
}

// MarshalJSON writes the full form without its log: players, size, maxturn,
// maxtime in seconds, result, areas, and timeused in seconds or null.
func (r Record) MarshalJSON() ([]byte, error) {
	width, height := r.Setup.Size()
	return json.Marshal(struct {
		Players  [2]string   `json:"players"`
		Size     [2]int      `json:"size"`
		MaxTurn  int         `json:"maxturn"`
		MaxTime  float64     `json:"maxtime"`
		Result   Result      `json:"result"`
		Areas    [2]int      `json:"areas"`
		TimeUsed *[2]float64 `json:"timeused"`
	}{r.Players, [2]int{width, height}, r.Setup.MaxTurn, r.MaxTime.Seconds(), r.Result, r.Result.Areas, r.secondsUsed()})
}

// WriteFullJSON writes the full form with its log. That can run to hundreds of
// megabytes, so it holds one frame at a time, and gives each a line.
func (r Record) WriteFullJSON(w io.Writer) error {
	head, err := r.MarshalJSON()
	if err != nil {
		return err
	}
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, `%s,"log":[`, head[:len(head)-1])
	frames, separator := json.NewEncoder(out), ""
	for frame := range r.Frames() {
		fmt.Fprint(out, separator)
		if err := frames.Encode(frame); err != nil {
			return err
		}
		separator = ","
	}
	fmt.Fprintln(out, "]}")
	return out.Flush() // reports any failed write
}
