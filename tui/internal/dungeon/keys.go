package dungeon

import (
	"maps"
	"slices"
	"strings"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// A command is something that a key can be bound to. Settings store these names.
type command string

const (
	cmdNorth     command = "north"
	cmdSouth     command = "south"
	cmdWest      command = "west"
	cmdEast      command = "east"
	cmdNorthWest command = "north-west"
	cmdNorthEast command = "north-east"
	cmdSouthWest command = "south-west"
	cmdSouthEast command = "south-east"
	cmdWait      command = "wait"
	cmdRun       command = "run"
	cmdExplore   command = "explore"
	cmdFight     command = "fight"
	cmdRest      command = "rest"
	cmdDescend   command = "descend"
	cmdAscend    command = "ascend"
	cmdPickUp    command = "pick-up"
	cmdHeal      command = "heal"
	cmdPack      command = "pack"
	cmdLook      command = "look"
	cmdMap       command = "map"
	cmdSheet     command = "sheet"
	cmdHistory   command = "history"
	cmdBestiary  command = "bestiary"
	cmdSay       command = "say"
	cmdSave      command = "save"
	cmdLoad      command = "load"
	cmdAbandon   command = "abandon"
	cmdHelp      command = "help"
)

// A binding is a command with its default keys, the one shown in hints first.
type binding struct {
	command command
	label   string
	keys    []string
}

var bindings = []binding{
	{cmdNorth, "Move north", []string{"up", "w", "k", "8"}},
	{cmdSouth, "Move south", []string{"down", "s", "j", "2"}},
	{cmdWest, "Move west", []string{"left", "a", "h", "4"}},
	{cmdEast, "Move east", []string{"right", "d", "l", "6"}},
	{cmdNorthWest, "Move north-west", []string{"y", "7", "home"}},
	{cmdNorthEast, "Move north-east", []string{"u", "9", "pgup"}},
	{cmdSouthWest, "Move south-west", []string{"b", "1", "end"}},
	{cmdSouthEast, "Move south-east", []string{"n", "3", "pgdown"}},
	{cmdWait, "Wait and search", []string{".", "space", "5", "begin"}},
	{cmdRun, "Run (then a move)", []string{"f"}},
	{cmdExplore, "Explore", []string{"o", "0"}},
	{cmdFight, "Fight the nearest", []string{"tab"}},
	{cmdRest, "Rest until healed", []string{"r"}},
	{cmdDescend, "Stairs down", []string{">"}},
	{cmdAscend, "Stairs up", []string{"<"}},
	{cmdPickUp, "Pick up or buy", []string{"g", ","}},
	{cmdHeal, "Drink to heal", []string{"p"}},
	{cmdPack, "Pack", []string{"i"}},
	{cmdLook, "Look and travel", []string{"x"}},
	{cmdMap, "Map of the floor", []string{"v"}},
	{cmdSheet, "Character sheet", []string{"c"}},
	{cmdHistory, "Message history", []string{"m"}},
	{cmdBestiary, "Bestiary", []string{"e"}},
	{cmdSay, "Say a phrase", []string{"t"}},
	{cmdSave, "Save", []string{"f5"}},
	{cmdLoad, "Load, in practice", []string{"f9"}},
	{cmdAbandon, "Abandon the run", []string{"ctrl+x"}},
	{cmdHelp, "Help", []string{"?", "f1"}},
}

var steps = map[command]game.Point{
	cmdNorth: {Y: -1}, cmdSouth: {Y: 1}, cmdWest: {X: -1}, cmdEast: {X: 1},
	cmdNorthWest: {X: -1, Y: -1}, cmdNorthEast: {X: 1, Y: -1}, cmdSouthWest: {X: -1, Y: 1}, cmdSouthEast: {X: 1, Y: 1},
}

// reservedKeys mean the same on every screen, and cannot be bound.
var reservedKeys = []string{"esc", "enter", "f2", "f3", "ctrl+y", "ctrl+n", "ctrl+c", "ctrl+l"}

// A keymap is the keys in force. It is never changed once made.
type keymap struct {
	commands map[string]command
	keys     map[command][]string
}

var defaultKeymap = buildKeymap(nil)

// keymapOf returns the keymap for an account's rebound commands.
func keymapOf(rebound map[string][]string) *keymap {
	if len(rebound) == 0 {
		return defaultKeymap
	}
	return buildKeymap(rebound)
}

// buildKeymap gives a key to the command that the player chose for it before
// any that has it by default.
func buildKeymap(rebound map[string][]string) *keymap {
	k := &keymap{commands: map[string]command{}, keys: map[command][]string{}}
	bind := func(cmd command, keys []string) {
		for _, key := range keys {
			if k.commands[key] == "" {
				k.commands[key] = cmd
				k.keys[cmd] = append(k.keys[cmd], key)
			}
		}
	}
	for _, b := range bindings {
		bind(b.command, rebound[string(b.command)])
	}
	for _, b := range bindings {
		if _, chosen := rebound[string(b.command)]; !chosen {
			bind(b.command, b.keys)
		}
	}
	return k
}

// lookup returns a key's command. A key that is not bound itself counts as its
// unshifted form, with shifted set.
func (k *keymap) lookup(key ui.Key) (cmd command, shifted bool) {
	if cmd, bound := k.commands[key.Name]; bound {
		return cmd, false
	}
	return k.commands[strings.TrimPrefix(key.Folded(), "shift+")], true
}

// name returns the key to show for a command.
func (k *keymap) name(cmd command) string {
	if keys := k.keys[cmd]; len(keys) > 0 {
		return keys[0]
	}
	return "(no key)"
}

// list returns all the keys of a command.
func (k *keymap) list(cmd command) string {
	return strings.Replace(strings.Join(k.keys[cmd], " "), "begin", "numpad5", 1) // its name with Num Lock off
}

func (k *keymap) hint(cmd command, action string) ui.KeyHint { return ui.Hint(k.name(cmd), action) }

// withKey returns the rebound commands once key has been moved to cmd, as its first key.
func withKey(rebound map[string][]string, cmd command, key string) map[string][]string {
	k, changed := keymapOf(rebound), map[string][]string{}
	maps.Copy(changed, rebound)
	others := func(of command) []string {
		return slices.DeleteFunc(append([]string{}, k.keys[of]...), func(other string) bool { return other == key })
	}
	if owner, bound := k.commands[key]; bound {
		changed[string(owner)] = others(owner)
	}
	changed[string(cmd)] = append([]string{key}, others(cmd)...)
	return changed
}

// spell replaces each command in braces with its key.
func (k *keymap) spell(text string) string {
	var spelt strings.Builder
	for {
		before, rest, found := strings.Cut(text, "{")
		spelt.WriteString(before)
		if !found {
			return spelt.String()
		}
		var cmd string
		cmd, text, _ = strings.Cut(rest, "}")
		spelt.WriteString("[" + k.name(command(cmd)) + "]")
	}
}
