package ui

import (
	"iter"

	"charm.land/bubbles/v2/help"
	"charm.land/bubbles/v2/key"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/term"
)

const hintGap = "  "

// KeyHint says what a key does.
type KeyHint struct{ key, action string }

// Hint makes a KeyHint from words that are in the player's language already.
func Hint(key, action string) KeyHint { return KeyHint{key, action} }

// Hint makes a KeyHint from the name of a key and an entry of the catalogue.
func (e *Env) Hint(key string, action i18n.Key) KeyHint { return KeyHint{key, e.T(action)} }

func (h KeyHint) width() int { return Width(h.key) + 1 + Width(h.action) }

// fitting yields the hints that a row has room for. The last is always among
// them: put help or the way back last.
func fitting(width int, hints []KeyHint) iter.Seq[KeyHint] {
	return func(yield func(KeyHint) bool) {
		x := 1
		for i, hint := range hints {
			if last := hints[len(hints)-1]; i < len(hints)-1 && x+hint.width()+len(hintGap)+last.width() > width {
				continue
			}
			if x += hint.width() + len(hintGap); !yield(hint) {
				return
			}
		}
	}
}

// Hints is the last row of a page.
func (s Styles) Hints(width int, hints ...KeyHint) string {
	return s.On(Panel, width, s.HintLine(width, hints...))
}

// HintLine is the text of [Styles.Hints], without its background.
func (s Styles) HintLine(width int, hints ...KeyHint) string {
	var bindings []key.Binding
	for hint := range fitting(width, hints) {
		bindings = append(bindings, key.NewBinding(key.WithKeys(hint.key), key.WithHelp(hint.key, hint.action)))
	}
	row := help.Model{ShortSeparator: hintGap, Styles: help.Styles{ShortKey: s.Ink(Ember).Bold(true), ShortDesc: s.Ink(Ash)}}
	return " " + row.ShortHelpView(bindings)
}

// Hints draws the last row of c cell by cell, for the map and the boards, which are drawn at every key.
func (t Theme) Hints(c term.Canvas, hints ...KeyHint) {
	width, height := c.Size()
	keyStyle, actionStyle := t.On(Ember, Panel), t.On(Ash, Panel)
	keyStyle.Attr |= term.Bold
	Band(c, height-1, actionStyle)
	x := 1
	for hint := range fitting(width, hints) {
		x = c.Text(x, height-1, hint.key, keyStyle) + 1
		x = c.Text(x, height-1, hint.action, actionStyle) + len(hintGap)
	}
}
