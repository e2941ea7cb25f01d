package hub

import (
	"fmt"

	"github.com/ashen-depths/ashen-ssh/store"
)

var slotPhrases = map[store.Slot]string{
	store.SlotRanked: "on", store.SlotPractice: "practising on", store.SlotDaily: "in the daily, on", store.SlotRace: "racing on",
}

// Doing says what the player is doing, in a few words that follow their name.
func (p Presence) Doing() string {
	switch p.Activity {
	case Descending:
		return fmt.Sprintf("%s floor %d", slotPhrases[p.Slot], p.Depth)
	case Watching:
		return "watching " + p.With
	case Waiting:
		return "waiting for a match"
	case Duelling:
		return "playing " + p.With
	default:
		return "in the lobby"
	}
}
