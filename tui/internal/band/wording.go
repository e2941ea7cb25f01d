package band

import (
	"fmt"
	"math"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/store"
)

// narrator words results for one of the sides, or for hub.NoSide.
type narrator struct {
	names [2]string
	you   int
}

// choose returns own for the viewer's side, and otherwise other with the side's name filled in.
func (n narrator) choose(side int, own, other string) string {
	if side == n.you {
		return own
	}
	return fmt.Sprintf(other, n.names[side])
}

// headline says who won a "game" or the "match".
func (n narrator) headline(winner int, what string) string {
	if winner == store.Draw {
		return "The " + what + " is drawn"
	}
	return n.choose(winner, "You win", "%s wins") + " the " + what
}

// score gives the games won, the winner's first.
func score(wins [2]int, winner int) string {
	first := max(winner, 0)
	return fmt.Sprintf("%d-%d", wins[first], wins[1-first])
}

// reason says why a game ended.
func (n narrator) reason(game hub.Game) string {
	result := game.Result
	areas := fmt.Sprintf("%d cells to %d.", max(result.Areas[0], result.Areas[1]), min(result.Areas[0], result.Areas[1]))
	switch result.Reason {
	case arena.TurnLimit:
		return "The turns ran out, at " + areas
	case arena.HeadOn:
		return "The heads met in line, so area decides: " + areas
	default:
	}
	winner := game.Side(result.Winner)
	loser := 1 - winner
	by, of := n.choose(winner, "You", "%s"), n.choose(loser, "your", "%s's")
	switch result.Reason {
	case arena.HitWall:
		return n.choose(loser, "You", "%s") + " hit the wall."
	case arena.BandCut:
		if result.Mover != result.Winner {
			return n.choose(loser, "You ran into your own band.", "%s ran into their own band.")
		}
		return by + " cut " + of + " band."
	case arena.SideHit:
		return by + " struck " + of + " head from the side."
	case arena.HomeHit:
		return "The heads met on " + n.choose(winner, "your", "%s's") + " territory."
	case arena.OutOfTime:
		return n.choose(loser, "You", "%s") + " ran out of time."
	default:
	}
	switch hub.Verdict(result.Error) {
	case hub.Resigned:
		return n.choose(loser, "You", "%s") + " resigned."
	case hub.Disconnected:
		return n.choose(loser, "You", "%s") + " left, and did not come back."
	default:
		return n.choose(loser, "You", "%s") + " failed to give a move."
	}
}

// secondsUntil rounds up, as a countdown does.
func secondsUntil(deadline time.Time) int {
	return max(0, int(math.Ceil(time.Until(deadline).Seconds())))
}

func clockText(left time.Duration) string {
	seconds := max(0, int(math.Ceil(left.Seconds())))
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
