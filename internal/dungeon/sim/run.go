package sim

import (
	"fmt"

	"github.com/ashen-depths/ashen-ssh/game"
)

// mostActions is several times what any run needs. A run that gets there is stuck.
const mostActions = 30_000

// A Result is one finished run.
type Result struct {
	game.Summary
	Actions int
	// Decisions counts the actions that would cost a person a key of their own:
	// all but the steps and rests, with no monster in sight, that go on by themselves.
	Decisions int
	// Met counts the monsters seen, and Harmless those of them whose usual
	// attack could not get through the hero's defence.
	Met, Harmless int
}

// Play plays a run to its end. It fails if the player sticks or is refused, or
// if the rules panic.
func Play(config game.Config, player *Player) (result Result, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
		if err != nil {
			err = fmt.Errorf("seed %d, %s %s, action %d: %w", config.Seed, player.style, config.Kit, result.Actions, err)
		}
	}()
	g, met := game.New(config), map[int]bool{}
	var automatic game.Verb // of the previous action, if it could have gone on by itself
	for v := g.View(); v.Outcome == game.Playing; v = g.View() {
		for i := range v.Monsters {
			if m := &v.Monsters[i]; !met[m.ID] {
				met[m.ID] = true
				if m.DamageDealt == 0 {
					result.Harmless++
				}
			}
		}
		if result.Actions++; result.Actions > mostActions {
			return result, fmt.Errorf("stuck on floor %d", v.Depth)
		}
		action := player.Act(v)
		if len(v.Monsters) > 0 || action.Verb != automatic {
			result.Decisions++
		}
		automatic = ""
		if len(v.Monsters) == 0 && (action.Verb == game.VerbMove || action.Verb == game.VerbWait) {
			automatic = action.Verb
		}
		if _, err := g.Apply(action); err != nil {
			return result, fmt.Errorf("%s: %w", action.Verb, err)
		}
	}
	result.Summary, result.Met = g.Summary(), len(met)
	return result, nil
}
