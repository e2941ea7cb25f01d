package dungeon

import (
	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// A keyboard is a layout of keys.
type keyboard uint8

const (
	unknownKeyboard keyboard = iota
	latinKeyboard
	russianKeyboard
)

// lookup returns a key's command, and whether Shift was held.
func (s *stage) lookup(key ui.Key) (command, bool) {
	switch {
	case key.Text == "," && s.commaAsks():
		key.Name = "?"
	case len(key.Name) == 1 && len(key.Text) > 1:
		s.layout = russianKeyboard
	case key.Text >= "a" && key.Text <= "z":
		s.layout = latinKeyboard
	}
	return s.keys.lookup(key)
}

// commaAsks reports whether a comma stands for "?", whose key types it in a Russian
// layout. Until a letter shows the layout, it does where it could pick nothing up.
func (s *stage) commaAsks() bool {
	if s.layout == unknownKeyboard {
		return s.keys.commands[","] == cmdPickUp && s.view.ItemAt(s.view.Hero.At) == nil
	}
	return s.layout == russianKeyboard
}

// listKey lets the keys that move the hero up and down move through a list too.
func (s *stage) listKey(msg tea.Msg) tea.Msg {
	key, _ := msg.(ui.Key)
	switch cmd, _ := s.lookup(key); cmd {
	case cmdNorth:
		return ui.Key{Name: "up"}
	case cmdSouth:
		return ui.Key{Name: "down"}
	}
	return msg
}
