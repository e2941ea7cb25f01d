package arena

import (
	"encoding/json"
	"fmt"
)

// Reason is why a match ended. Its value is the number in records.
type Reason int8

// The reasons.
const (
	TurnLimit Reason = -3 // the turns ran out: the larger territory wins
	OutOfTime Reason = -2 // the loser used up its time
	Failed    Reason = -1 // the loser's control function failed
	HitWall   Reason = 0  // the loser left the board
	BandCut   Reason = 1  // someone stepped on the loser's band
	SideHit   Reason = 2  // the winner struck the other's head from the side
	HeadOn    Reason = 3  // the heads met in line: the larger territory wins
	HomeHit   Reason = 4  // the heads met on the winner's territory
)

// String returns a short label, fit for a table's heading.
func (r Reason) String() string {
	labels := [...]string{"area", "time", "error", "wall", "band", "side", "head-on", "home"}
	if r < TurnLimit || r > HomeHit {
		return fmt.Sprintf("Reason(%d)", int8(r))
	}
	return labels[r-TurnLimit]
}

// Result is how a match ended.
type Result struct {
	Winner Player // Nobody for a draw
	Reason Reason
	Mover  Player // who made the last move; Nobody for Failed and OutOfTime
	Areas  [2]int // the territories at the end
	Error  string // what went wrong, for Failed
}

// Tuple returns the result as records hold it: winner, reason and extra. The
// winner is the int 0 or 1, or nil for a draw, and the reason is an int. The
// extra is the areas ([2]int) for HeadOn and TurnLimit, the mover's index for
// BandCut, the loser's id for SideHit, whether the mover won for HomeHit, the
// error's text for Failed, and otherwise nil.
func (r Result) Tuple() [3]any {
	var winner, extra any
	if r.Winner != Nobody {
		winner = r.Winner.Index()
	}
	switch r.Reason {
	case HeadOn, TurnLimit:
		extra = r.Areas
	case BandCut:
		extra = r.Mover.Index()
	case SideHit:
		extra = int(r.Winner.Other())
	case HomeHit:
		extra = r.Mover == r.Winner
	case Failed:
		extra = r.Error
	}
	return [3]any{winner, int(r.Reason), extra}
}

// MarshalJSON writes [Result.Tuple]. To store a result, store its [Record].
func (r Result) MarshalJSON() ([]byte, error) { return json.Marshal(r.Tuple()) }
