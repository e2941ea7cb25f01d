// Package keymap holds the dungeon's commands, and the keys that a player has for them.
package keymap

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

// A Command is something that a key can be bound to. Settings store these names.
type Command string

// The commands.
const (
	North      Command = "north"
	South      Command = "south"
	West       Command = "west"
	East       Command = "east"
	NorthWest  Command = "north-west"
	NorthEast  Command = "north-east"
	SouthWest  Command = "south-west"
	SouthEast  Command = "south-east"
	Wait       Command = "wait"
	Run        Command = "run"
	Explore    Command = "explore"
	Fight      Command = "fight"
	Rest       Command = "rest"
	Descend    Command = "descend"
	Ascend     Command = "ascend"
	PickUp     Command = "pick-up"
	Heal       Command = "heal"
	Ability    Command = "ability"
	Pack       Command = "pack"
	Market     Command = "market"
	Look       Command = "look"
	Map        Command = "map"
	Sheet      Command = "sheet"
	History    Command = "history"
	Compendium Command = "bestiary"
	Say        Command = "say"
	Save       Command = "save"
	Load       Command = "load"
	Abandon    Command = "abandon"
	Help       Command = "help"
)

// A Binding is a command with its default keys, the one shown in hints first.
type Binding struct {
	Command Command
	Keys    []string
}

// Defaults lists every command, in the order of the help.
var Defaults = []Binding{
	{North, []string{"up", "w", "k", "8"}},
	{South, []string{"down", "s", "j", "2"}},
	{West, []string{"left", "a", "h", "4"}},
	{East, []string{"right", "d", "l", "6"}},
	{NorthWest, []string{"y", "7", "home"}},
	{NorthEast, []string{"u", "9", "pgup"}},
	{SouthWest, []string{"b", "1", "end"}},
	{SouthEast, []string{"n", "3", "pgdown"}},
	{Wait, []string{".", "space", "5", "begin"}},
	{Run, []string{"f"}},
	{Explore, []string{"o", "0"}},
	{Fight, []string{"tab"}},
	{Rest, []string{"r"}},
	{Descend, []string{">"}},
	{Ascend, []string{"<"}},
	{PickUp, []string{"g", ","}},
	{Heal, []string{"p"}},
	{Pack, []string{"i"}},
	{Ability, []string{"z", "/"}}, // the second is for AZERTY, where z moves
	{Market, []string{"$", ";"}},  // one key, in a Latin layout and in a Russian
	{Look, []string{"x"}},
	{Map, []string{"v"}},
	{Sheet, []string{"c"}},
	{History, []string{"m"}},
	{Compendium, []string{"e"}},
	{Say, []string{"t"}},
	{Save, []string{"f5"}},
	{Load, []string{"f9"}},
	{Abandon, []string{"ctrl+x"}},
	{Help, []string{"?", "f1"}},
}

// Steps holds the direction of each command that moves.
var Steps = map[Command]game.Point{
	North: {Y: -1}, South: {Y: 1}, West: {X: -1}, East: {X: 1},
	NorthWest: {X: -1, Y: -1}, NorthEast: {X: 1, Y: -1}, SouthWest: {X: -1, Y: 1}, SouthEast: {X: 1, Y: 1},
}

// Label is the command's name in a list.
func (c Command) Label() i18n.Key { return "dungeon.command." + i18n.Key(c) }

// Reserved reports whether a key means the same on every screen, and so cannot be bound.
func Reserved(key string) bool {
	return slices.Contains([]string{"esc", "enter", "f2", "f3", "ctrl+y", "ctrl+n", "ctrl+c", "ctrl+l"}, key)
}
