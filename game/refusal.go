package game

import "github.com/ashen-depths/ashen-ssh/internal/i18n"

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
	ErrNoAbility     Refusal = "you have no ability"
	ErrNotCharged    Refusal = "your ability is not charged yet"
	ErrSealed        Refusal = "the stairs are sealed while their keeper lives"
	ErrChoiceWaits   Refusal = "choose one of the offers first"
)

func (r Refusal) Error() string { return string(r) }

// Unwrap returns the refusal as the catalogue has it, so that any language can explain it.
func (r Refusal) Unwrap() error {
	if key, known := refusalKeys[r]; known {
		return i18n.Error(key)
	}
	return nil
}

var refusalKeys = map[Refusal]i18n.Key{
	ErrOver:          "refusal.over",
	ErrBadAction:     "refusal.bad_action",
	ErrMustChoose:    "refusal.must_choose",
	ErrNoOffer:       "refusal.no_offer",
	ErrBlocked:       "refusal.blocked",
	ErrHeld:          "refusal.held",
	ErrNothingHere:   "refusal.nothing_here",
	ErrPackFull:      "refusal.pack_full",
	ErrTooPoor:       "refusal.too_poor",
	ErrCrownGuarded:  "refusal.crown_guarded",
	ErrNoItem:        "refusal.no_item",
	ErrNoRoom:        "refusal.no_room",
	ErrFullHealth:    "refusal.full_health",
	ErrNotHungry:     "refusal.not_hungry",
	ErrNoWeapon:      "refusal.no_weapon",
	ErrNoTarget:      "refusal.no_target",
	ErrOutOfSight:    "refusal.out_of_sight",
	ErrOutOfRange:    "refusal.out_of_range",
	ErrTargetBlocked: "refusal.target_blocked",
	ErrNoStairsDown:  "refusal.no_stairs_down",
	ErrNoStairsUp:    "refusal.no_stairs_up",
	ErrNoAbility:     "refusal.no_ability",
	ErrNotCharged:    "refusal.not_charged",
	ErrSealed:        "refusal.sealed",
	ErrChoiceWaits:   "refusal.choice_waits",
}
