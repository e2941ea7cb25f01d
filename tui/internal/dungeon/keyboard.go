package dungeon

import (
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/describe"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/keymap"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// A keyboard is a layout of keys.
type keyboard uint8

const (
	unknownKeyboard keyboard = iota
	latinKeyboard
	russianKeyboard
)

// Lookup returns a key's command, and whether Shift was held.
func (s *viewer) Lookup(key ui.Key) (keymap.Command, bool) {
	switch {
	case key.Text == "," && s.commaAsks():
		key.Name = "?"
	case len(key.Name) == 1 && len(key.Text) > 1:
		s.layout = russianKeyboard
	case key.Text >= "a" && key.Text <= "z":
		s.layout = latinKeyboard
	}
	return s.keys.Lookup(key)
}

// commaAsks reports whether a comma stands for "?", whose key types it in a Russian
// layout. Until a letter shows the layout, it does where it could pick nothing up.
func (s *viewer) commaAsks() bool {
	if s.layout == unknownKeyboard {
		return s.keys.Bound(",") == keymap.PickUp && !describe.StandsOnSomething(s.View)
	}
	return s.layout == russianKeyboard
}
