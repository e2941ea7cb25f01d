package words

import (
	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

// Fate says how a run ended and where, to follow a name: "killed by a ghoul on
// floor 3", "gave up on floor 2", "took the Ashen Crown".
func Fate(outcome game.Outcome, cause game.Noun, depth int) i18n.Message {
	if outcome == game.Won {
		return Ending(outcome, cause)
	}
	return i18n.M("ending.on_floor", "Ending", Ending(outcome, cause), "Floor", depth)
}

// Ending is [Fate] without the floor, for tables that have a column for it.
func Ending(outcome game.Outcome, cause game.Noun) i18n.Message {
	switch outcome {
	case game.Won:
		return i18n.M("ending.won")
	case game.Died:
		return death(cause)
	case game.Playing:
		return i18n.M("ending.alive")
	}
	return i18n.M("ending.abandoned")
}

// RecordedEnding is [Ending] from what the boards keep of a finished run, where
// only a death has a cause. A race can end with its hero alive.
func RecordedEnding(won, raced bool, cause game.Noun) i18n.Message {
	switch {
	case won:
		return Ending(game.Won, cause)
	case cause != "":
		return Ending(game.Died, cause)
	case raced:
		return i18n.M("ending.left_race")
	}
	return Ending(game.Abandoned, cause)
}

func death(cause game.Noun) i18n.Message {
	if own := "ending.died." + i18n.Key(cause.Base()); i18n.English.Has(own) {
		return i18n.M(own)
	}
	if cause == "" {
		return i18n.M("ending.died", "Cause", i18n.M("event.something"))
	}
	return i18n.M("ending.died", "Cause", cause.A())
}
