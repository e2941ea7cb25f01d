package game

// A Verb is the kind of an [Action].
type Verb string

// The verbs. Each has a function below that builds its action.
const (
	VerbMove    Verb = "move"
	VerbWait    Verb = "wait"
	VerbPickUp  Verb = "pick_up"
	VerbUse     Verb = "use"
	VerbDrop    Verb = "drop"
	VerbDescend Verb = "descend"
	VerbAscend  Verb = "ascend"
	VerbChoose  Verb = "choose"
	VerbAbandon Verb = "abandon"
	VerbInvoke  Verb = "invoke"
)

// An Action is one decision of the player. It can be compared, and kept as JSON.
type Action struct {
	Verb Verb  `json:"verb"`
	At   Point `json:"at,omitzero"`    // the step of a move, or the cell aimed at
	Slot int   `json:"slot,omitempty"` // an index into the pack or the offers
}

// Move steps in one of the eight directions. It attacks a monster that the
// weapon reaches that way, and tips over a brazier.
func Move(step Point) Action { return Action{Verb: VerbMove, At: step} }

// Wait passes a turn, and finds the traps nearby.
func Wait() Action { return Action{Verb: VerbWait} }

// PickUp takes the item underfoot, buying it if it has a price. Gold and
// consumables need no action: they are picked up on the way. On a [Reliquary]
// or an [Altar] it asks for the offers, which takes no time.
func PickUp() Action { return Action{Verb: VerbPickUp} }

// Use consumes the item in a slot of the pack, puts it on or takes it off.
func Use(slot int) Action { return Action{Verb: VerbUse, Slot: slot} }

// UseAt is [Use] for an item that needs aiming.
func UseAt(slot int, target Point) Action { return Action{Verb: VerbUse, Slot: slot, At: target} }

// Drop puts down everything in a slot of the pack. On a market's carpet, that
// sells a weapon or armour.
func Drop(slot int) Action { return Action{Verb: VerbDrop, Slot: slot} }

// Descend takes the stairs down.
func Descend() Action { return Action{Verb: VerbDescend} }

// Ascend takes the stairs up.
func Ascend() Action { return Action{Verb: VerbAscend} }

// Choose takes one of [View.Offers]. It takes no time.
func Choose(offer int) Action { return Action{Verb: VerbChoose, Slot: offer} }

// Invoke uses the kit's [Ability]. The target is ignored if it needs no aim.
func Invoke(target Point) Action { return Action{Verb: VerbInvoke, At: target} }

// Abandon ends the run.
func Abandon() Action { return Action{Verb: VerbAbandon} }
