// Package sim plays whole runs of the dungeon with scripted players, to measure
// its balance. The players get the same views as a person, and nothing more.
package sim

import (
	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/sim/second"
)

// A Style is a way of playing.
type Style string

// The styles.
const (
	// Reckless explores and hits everything, drinks when low, and wears the
	// best gear.
	Reckless Style = "reckless"
	// Routine also rests, dodges and falls back to corridors, but has no plan:
	// it uses no ability, and no consumable but healing.
	Routine Style = "routine"
	// Careful also spends consumables on the fights that need them, and knows
	// its ability, its relics, the branches and the bosses.
	Careful Style = "careful"
)

// A Policy is what a player takes of an offer.
type Policy string

// The policies. One that names a gain takes it whenever it is offered, and is
// otherwise mixed.
const (
	Mixed   Policy = "mixed"  // whichever sort of gain it has taken least
	Random  Policy = "random" // anything, of every offer
	Health  Policy = game.GainHealth
	Power   Policy = game.GainPower
	Defence Policy = game.GainDefence
	Talents Policy = "talents"
)

// A Player plays one run, by the script for its edition.
type Player struct {
	style  Style
	policy Policy
	script interface {
		Act(*game.View) game.Action
	}
}

// NewPlayer returns a player for one run.
func NewPlayer(style Style, policy Policy) *Player { return &Player{style: style, policy: policy} }

// Act returns the player's next action, which the rules will not refuse. Give
// it every view of the run in turn.
func (p *Player) Act(v *game.View) game.Action {
	switch {
	case p.script != nil:
	case v.Edition <= game.FirstEdition:
		p.script = &firstScript{style: p.style, policy: p.policy, taken: map[Policy]int{}}
	default:
		p.script = second.New(v, second.Habits{
			Wary: p.style != Reckless, Plans: p.style == Careful, Whimsical: p.policy == Random, Gain: string(p.policy),
		})
	}
	return p.script.Act(v)
}
