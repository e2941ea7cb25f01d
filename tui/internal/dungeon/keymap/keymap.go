package keymap

import (
	"maps"
	"slices"
	"strings"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// Rebound holds the keys of the commands that a player has changed, as the settings keep them.
type Rebound = map[string][]string

// A Keymap is the keys in force, and the language to speak of them in. It is never changed once made.
type Keymap struct {
	lang *i18n.Language
	*table
}

type table struct {
	commands map[string]Command
	keys     map[Command][]string
}

var defaultTable = newTable(nil)

// Of returns a player's keymap.
func Of(env *ui.Env) Keymap {
	if len(env.Settings.Bindings) == 0 {
		return Default(env.Lang)
	}
	return Keymap{env.Lang, newTable(env.Settings.Bindings)}
}

// Default returns the keymap of someone who has changed nothing.
func Default(lang *i18n.Language) Keymap { return Keymap{lang, defaultTable} }

// newTable gives a key to the command that the player chose for it before any that has it by default.
func newTable(rebound Rebound) *table {
	t := &table{commands: map[string]Command{}, keys: map[Command][]string{}}
	bind := func(cmd Command, keys []string) {
		for _, key := range keys {
			if t.commands[key] == "" {
				t.commands[key] = cmd
				t.keys[cmd] = append(t.keys[cmd], key)
			}
		}
	}
	for _, b := range Defaults {
		bind(b.Command, rebound[string(b.Command)])
	}
	for _, b := range Defaults {
		if _, chosen := rebound[string(b.Command)]; !chosen {
			bind(b.Command, b.Keys)
		}
	}
	return t
}

// Lookup returns a key's command. A key that is not bound itself counts as its
// unshifted form, with shifted set.
func (k Keymap) Lookup(key ui.Key) (cmd Command, shifted bool) {
	if cmd, bound := k.commands[key.Name]; bound {
		return cmd, false
	}
	return k.commands[strings.TrimPrefix(key.Folded(), "shift+")], true
}

// Bound returns the command that has exactly this key, if any.
func (k Keymap) Bound(key string) Command { return k.commands[key] }

// Keys returns the keys of a command. Do not write to them.
func (k Keymap) Keys(cmd Command) []string { return k.keys[cmd] }

// Name returns the key to show for a command.
func (k Keymap) Name(cmd Command) string {
	if keys := k.keys[cmd]; len(keys) > 0 {
		return keys[0]
	}
	return k.lang.T("dungeon.keys.unbound")
}

// List returns all the keys of a command, to be shown.
func (k Keymap) List(cmd Command) string {
	return strings.Replace(strings.Join(k.keys[cmd], " "), "begin", "numpad5", 1) // its name with Num Lock off
}

// Hint says what a command's key does.
func (k Keymap) Hint(cmd Command, action i18n.Key) ui.KeyHint {
	return ui.Hint(k.Name(cmd), k.lang.T(action))
}

// Args returns an argument for each command, such as PickUp, which is its key in brackets.
func (k Keymap) Args() []any {
	args := make([]any, 0, 2*len(Defaults))
	for i, b := range Defaults {
		args = append(args, argNames[i], "["+k.Name(b.Command)+"]")
	}
	return args
}

// argNames holds the name of the argument for each of Defaults.
var argNames = func() (names []any) {
	for _, b := range Defaults {
		name := ""
		for word := range strings.SplitSeq(string(b.Command), "-") {
			name += strings.ToUpper(word[:1]) + word[1:]
		}
		names = append(names, name)
	}
	return names
}()

// Spell words an entry that names keys by [Keymap.Args].
func (k Keymap) Spell(entry i18n.Key) string { return k.lang.T(entry, k.Args()...) }

// WithKey returns the rebound commands once key has been moved to cmd, as its first key.
func WithKey(rebound Rebound, cmd Command, key string) Rebound {
	t := newTable(rebound)
	others := func(of Command) []string {
		return slices.DeleteFunc(append([]string{}, t.keys[of]...), func(other string) bool { return other == key })
	}
	if owner, bound := t.commands[key]; bound {
		rebound = WithOnly(rebound, owner, others(owner))
	}
	return WithOnly(rebound, cmd, append([]string{key}, others(cmd)...))
}

// WithOnly returns the rebound commands once cmd has these keys and no others.
func WithOnly(rebound Rebound, cmd Command, keys []string) Rebound {
	changed := Rebound{}
	maps.Copy(changed, rebound)
	changed[string(cmd)] = keys
	return changed
}
