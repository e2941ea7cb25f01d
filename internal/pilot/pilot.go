// Package pilot plays the dull parts of a run: exploring, travelling, resting
// and walking up to a monster. It works from views alone, so it knows nothing
// that the player does not.
package pilot

import "github.com/ashen-depths/ashen-ssh/game"

// A Stop is the reason why a task ends.
type Stop string

// The reasons to stop.
const (
	Continue   Stop = ""            // not a stop: apply the action, and ask again
	Done       Stop = "done"        // arrived, rested, or struck the blow
	Explored   Stop = "explored"    // nothing is left to explore
	Monster    Stop = "monster"     // a monster is in view
	Damage     Stop = "damage"      // the hero was hurt, or is burning or poisoned
	LowHealth  Stop = "low_health"  // see Low
	Hunger     Stop = "hunger"      // hunger has worsened, or forbids resting
	Hazard     Stop = "hazard"      // fire or a known trap bars the way
	Found      Stop = "found"       // something worth a look: gear, a ware, a trap, a room
	NoPath     Stop = "no_path"     // no known way leads there
	NoStairs   Stop = "no_stairs"   // those stairs have not been seen
	NoMonster  Stop = "no_monster"  // there is nothing to fight
	FullHealth Stop = "full_health" // there is no need to rest
	Busy       Stop = "busy"        // a level-up is waiting, or the run is over
)

// A Task is one command of the player that may take many turns.
type Task struct{}

// Next returns the task's next action, or the reason to stop. Call it with the
// view that follows each action, until it stops.
func (t *Task) Next(*game.View) (game.Action, Stop) { return game.Action{}, Done }

// Explore walks to the nearest unseen ground or unvisited item, again and again.
func Explore() *Task { return &Task{} }

// Fight takes one step towards the nearest monster, or strikes it once.
func Fight() *Task { return &Task{} }

// Rest waits until health is full.
func Rest() *Task { return &Task{} }

// Run walks in a direction, following a corridor's bends, until something changes.
func Run(game.Point) *Task { return &Task{} }

// Travel walks to a cell.
func Travel(game.Point) *Task { return &Task{} }

// ToStairs walks to game.StairsDown or game.StairsUp, and does not take them.
func ToStairs(game.Terrain) *Task { return &Task{} }

// Path returns the cells that Travel would cross, ending with goal, or nil.
func Path(v *game.View, goal game.Point) []game.Point { return nil }

// Targets lists the cells worth aiming the item in a slot at, best first.
func Targets(v *game.View, slot int) []game.Point { return nil }

// Danger reports whether danger appeared between two views: time to drop a
// held key and ring the bell.
func Danger(before, after *game.View) bool { return false }

// Low reports whether the hero's health is low: a third or less.
func Low(v *game.View) bool { return 3*v.Hero.HP <= v.Hero.MaxHP }
