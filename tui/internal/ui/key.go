package ui

import (
	"strings"
	"unicode"

	tea "charm.land/bubbletea/v2"
)

// Key is a key press as screens see it.
type Key struct {
	// Name is the character typed ("a", "A", "?", "7"), with a Russian layout
	// read as the Latin key in the same place, or a name such as "up", "home",
	// "begin", "space", "enter", "esc", "tab", "f5", "shift+up" or "ctrl+r".
	// The numpad gives the names of the main keyboard's keys.
	Name string
	// Text is what the key would type into a field, if anything.
	Text string
}

var numpadNames = map[rune]string{
	tea.KeyKp0: "0", tea.KeyKp1: "1", tea.KeyKp2: "2", tea.KeyKp3: "3", tea.KeyKp4: "4",
	tea.KeyKp5: "5", tea.KeyKp6: "6", tea.KeyKp7: "7", tea.KeyKp8: "8", tea.KeyKp9: "9",
	tea.KeyKpDecimal: ".", tea.KeyKpPlus: "+", tea.KeyKpMinus: "-", tea.KeyKpMultiply: "*", tea.KeyKpDivide: "/",
	tea.KeyKpUp: "up", tea.KeyKpDown: "down", tea.KeyKpLeft: "left", tea.KeyKpRight: "right",
	tea.KeyKpHome: "home", tea.KeyKpEnd: "end", tea.KeyKpPgUp: "pgup", tea.KeyKpPgDown: "pgdown",
	tea.KeyKpBegin: "begin", tea.KeyKpEnter: "enter",
	tea.KeyFind: "home", tea.KeySelect: "end", // as the Linux console, tmux and PuTTY send them
}

// The Russian layout above the QWERTY keys in the same places. Its shifted
// slash key types a comma, which stays a comma; its shift+7 types the "?".
const (
	russianKeys = "йцукенгшщзхъфывапролджэячсмитьбюёЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮЁ"
	qwertyKeys  = "qwertyuiop[]asdfghjkl;'zxcvbnm,.`QWERTYUIOP{}ASDFGHJKL:\"ZXCVBNM<>~"
)

var latinNames = func() map[string]string {
	names := map[string]string{}
	for i, letter := range []rune(russianKeys) {
		names[string(letter)] = qwertyKeys[i : i+1]
	}
	return names
}()

// KeyOf names a key press.
func KeyOf(press tea.KeyPressMsg) Key {
	key := Key{Name: press.String(), Text: press.Text}
	if name, ok := numpadNames[press.Code]; ok {
		key.Name = name
		if len(name) == 1 {
			key.Text = name
		}
	} else if name, ok := latinNames[press.Text]; ok {
		key.Name = name
	}
	switch key.Name {
	case "ctrl+j": // a line feed, from terminals that send one for Enter
		key.Name = "enter"
	case "ctrl+h":
		key.Name = "backspace"
	}
	return key
}

// Folded is the name with Caps Lock undone, for screens where case means nothing.
func (k Key) Folded() string { return strings.Map(unicode.ToLower, k.Name) }

// Pressed returns the folded name of the key that msg is, or nothing.
func Pressed(msg tea.Msg) string {
	key, _ := msg.(Key)
	return key.Folded()
}
