// Package runkind is the one table of the kinds of run and what each allows.
// Code elsewhere asks a column, and names a kind only to start or open one.
package runkind

import "github.com/ashen-depths/ashen-ssh/internal/i18n"

// Seeding says where a run's seed comes from, and so who may know it.
type Seeding int

// The ways of seeding a run.
const (
	Random   Seeding = iota // drawn by the server, and shown once the run is over
	Chosen                  // typed by the player, and shown all along
	OfTheDay                // the same for everyone, and secret from whoever has yet to try it
	OfRace                  // the same for both racers, and secret while either plays
)

// Boards says where a registered player's score goes.
type Boards int

// The sets of boards.
const (
	NoBoard    Boards = iota
	MainBoards        // all time, the month and the fastest wins
	DayBoard          // that of the run's day
)

// A Kind is a row of the table. The zero Kind allows nothing.
type Kind struct {
	Name    string // as stored, and as typed in commands
	Seeding Seeding
	Boards  Boards

	Ranked       bool // a registered player's run is marked as ranked
	Listed       bool // appears among everyone's recent runs; if not, its replay is the first to be trimmed
	EarnsFeats   bool // and counts in its player's totals
	Haunted      bool // a ranked run meets others' ghosts, and leaves its own
	Rewinds      bool // may be saved and loaded at will
	OneTryADay   bool // for each account, so guests cannot enter
	Raced        bool // has a rival, and begins with a challenge rather than from a menu
	PicksEdition bool // the player may choose an older edition of the rules
}

var table = []Kind{
	{Name: "ranked", Seeding: Random, Boards: MainBoards, Ranked: true, Listed: true, EarnsFeats: true, Haunted: true},
	{Name: "daily", Seeding: OfTheDay, Boards: DayBoard, Ranked: true, Listed: true, EarnsFeats: true, OneTryADay: true},
	{Name: "practice", Seeding: Chosen, Rewinds: true, PicksEdition: true},
	{Name: "race", Seeding: OfRace, Listed: true, Raced: true},
}

// Of returns the kind of this name, which is usually a store.Slot. An unknown
// name gives the zero Kind.
func Of[Name ~string](name Name) Kind {
	for _, kind := range table {
		if kind.Name == string(name) {
			return kind
		}
	}
	return Kind{}
}

// Names lists the kinds that pass a test, in the order of menus.
func Names[Name ~string](test func(Kind) bool) (names []Name) {
	for _, kind := range table {
		if test(kind) {
			names = append(names, Name(kind.Name))
		}
	}
	return names
}

// Solo reports whether a player can start this kind alone.
func (k Kind) Solo() bool { return k.Name != "" && !k.Raced }

// SharedSeed reports whether others play the same dungeon, so that showing the
// seed could spoil it for them.
func (k Kind) SharedSeed() bool { return k.Seeding == OfTheDay || k.Seeding == OfRace }

// Repeatable reports whether another run can follow straight away.
func (k Kind) Repeatable() bool { return k.Solo() && !k.OneTryADay }

// Label is the kind's name as a player reads it in a list.
func (k Kind) Label() i18n.Key { return "runkind." + i18n.Key(k.Name) }
