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
// consumables need no action: they are picked up on the way.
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

// Abandon ends the run.
func Abandon() Action { return Action{Verb: VerbAbandon} }

// A Refusal is the reason why [Game.Apply] did nothing.
type Refusal string

// The refusals. Apply returns no other errors.
const (
	ErrOver          Refusal = "the run is over"
	ErrBadAction     Refusal = "there is no such action"
	ErrMustChoose    Refusal = "choose what the new level brings first"
	ErrNoOffer       Refusal = "there is no such offer"
	ErrBlocked       Refusal = "the way is blocked"
	ErrHeld          Refusal = "you are held fast: fight or wait"
	ErrNothingHere   Refusal = "there is nothing here to pick up"
	ErrPackFull      Refusal = "your pack is full"
	ErrTooPoor       Refusal = "you cannot afford that"
	ErrCrownGuarded  Refusal = "the Crown will not move while its King stands"
	ErrNoItem        Refusal = "there is no such item in your pack"
	ErrNoRoom        Refusal = "there is no room for that here"
	ErrFullHealth    Refusal = "you are already at full health"
	ErrNotHungry     Refusal = "you are too full to eat"
	ErrNoWeapon      Refusal = "you have no weapon in hand"
	ErrNoTarget      Refusal = "there is no monster to aim at"
	ErrOutOfSight    Refusal = "you cannot see that place"
	ErrOutOfRange    Refusal = "that is out of range"
	ErrTargetBlocked Refusal = "that place is not free"
	ErrNoStairsDown  Refusal = "there are no stairs down here"
	ErrNoStairsUp    Refusal = "there are no stairs up here"
)

func (r Refusal) Error() string { return string(r) }
