package term

import (
	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
)

// otherKeys are the keys that ultraviolet does not know without terminfo, or
// knows under a name that no player would give them.
var otherKeys = map[string]rune{
	"\b":      tea.KeyBackspace,
	"\n":      tea.KeyEnter,
	"\x1bOM":  tea.KeyEnter, // on the numpad
	"\x1b[G":  tea.KeyBegin, // numpad 5 in PuTTY and the Linux console
	"\x1bOG":  tea.KeyBegin,
	"\x1b[[A": tea.KeyF1,
	"\x1b[[B": tea.KeyF2,
	"\x1b[[C": tea.KeyF3,
	"\x1b[[D": tea.KeyF4,
	"\x1b[[E": tea.KeyF5,
}

// numpadText is what the numpad types, for terminals in application mode.
var numpadText = map[rune]string{
	tea.KeyKp0: "0", tea.KeyKp1: "1", tea.KeyKp2: "2", tea.KeyKp3: "3", tea.KeyKp4: "4",
	tea.KeyKp5: "5", tea.KeyKp6: "6", tea.KeyKp7: "7", tea.KeyKp8: "8", tea.KeyKp9: "9",
	tea.KeyKpDecimal: ".", tea.KeyKpPlus: "+", tea.KeyKpMinus: "-",
	tea.KeyKpMultiply: "*", tea.KeyKpDivide: "/",
}

func keyMsg(event uv.KeyPressEvent) tea.KeyPressMsg {
	if event.Text == "" && event.Mod == 0 {
		event.Text = numpadText[event.Code]
	}
	return tea.KeyPressMsg(event)
}
