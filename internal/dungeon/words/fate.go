package words

import (
	"strconv"
	"strings"

	"github.com/ashen-depths/ashen-ssh/game"
)

// Fate says how a run ended and where, to follow a name: "killed by a ghoul on
// floor 3", "gave up on floor 2", "took the Ashen Crown".
func Fate(outcome game.Outcome, cause string, depth int) string {
	if outcome == game.Won {
		return Ending(outcome, cause)
	}
	return Ending(outcome, cause) + " on floor " + strconv.Itoa(depth)
}

// Ending is [Fate] without the floor, for tables that have a column for it.
func Ending(outcome game.Outcome, cause string) string {
	switch outcome {
	case game.Won:
		return "took the Ashen Crown"
	case game.Died:
		return death(cause)
	case game.Playing:
		return "still alive"
	}
	return "gave up"
}

// RecordedEnding is [Ending] from what the boards keep of a finished run. A race
// can end with its hero alive.
func RecordedEnding(won, raced bool, cause string) string {
	if raced && !won && cause == "" {
		return "left the race alive"
	}
	return Ending(outcomeOf(won, cause), cause)
}

// outcomeOf recovers the outcome of a finished run from what the boards keep:
// only a death has a cause.
func outcomeOf(won bool, cause string) game.Outcome {
	switch {
	case won:
		return game.Won
	case cause == "":
		return game.Abandoned
	}
	return game.Died
}

func death(cause string) string {
	switch cause {
	case "fire":
		return "burned to death"
	case "hunger":
		return "starved to death"
	case "impact":
		return "dashed against a wall"
	case "poison", "lava", "lightning":
		return "killed by " + cause
	}
	return "killed by " + a(cause)
}

// harm names a source of damage that is not a creature.
func harm(cause string) string {
	switch cause {
	case "poison", "hunger":
		return cause
	}
	return the(cause)
}

// A DailyResult is one player's daily descent.
type DailyResult struct {
	Day           string // as 2006-01-02
	Won           bool
	Depth         int
	Turns, Score  int
	Rank, Players int    // a Rank of 0 is left out
	Streak        int    // days in a row; under 2 is left out
	Command       string // how to join in, such as "ssh example.org"; may be empty
}

// Share returns a few short ASCII lines to paste to friends. They name nothing
// that lives in the day's dungeon.
func (r DailyResult) Share() string {
	depth := min(max(r.Depth, 1), game.MaxDepth)
	mark, where := "x", "floor "+strconv.Itoa(depth)+" of "+strconv.Itoa(game.MaxDepth)
	if r.Won {
		mark, where = "*", "the Crown!"
	}
	lines := []string{
		"Ashen Depths daily " + r.Day,
		"[" + strings.Repeat("#", depth-1) + mark + strings.Repeat(".", game.MaxDepth-depth) + "] " + where,
		Count(r.Score, "point") + " in " + Count(r.Turns, "turn"),
	}
	var standing []string
	if r.Rank > 0 {
		standing = append(standing, "rank "+Number(r.Rank)+" of "+Number(r.Players))
	}
	if r.Streak > 1 {
		standing = append(standing, Number(r.Streak)+" days running")
	}
	if len(standing) > 0 {
		lines = append(lines, capital(strings.Join(standing, ", ")))
	}
	if r.Command != "" {
		lines = append(lines, r.Command)
	}
	return strings.Join(lines, "\n")
}
