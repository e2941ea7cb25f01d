package hub

import "github.com/ashen-depths/ashen-ssh/store"

// Place is a kind of Destination.
type Place uint8

// The places.
const (
	ToMenu Place = iota
	ToRun
	ToChallenge
	ToWatch
	ToReplay
	ToField
)

// Destination is where a command line sends a terminal. The zero value is the menu.
type Destination struct {
	Place Place
	Slot  store.Slot // of the run
	Name  string     // of the player, or the id of the replay
}
