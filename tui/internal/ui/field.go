package ui

import (
	"slices"
	"strings"
	"unicode"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/internal/term"
)

// Field edits one short line. The text input of Bubbles would blink its
// cursor, which is output with no change, and paste from the server's clipboard.
type Field struct {
	text      []rune
	cursor    int
	limit     int
	suggested bool
}

// NewField returns a field of at most limit characters. Typing replaces the
// suggestion; Backspace or an arrow starts to edit it.
func NewField(suggestion string, limit int) Field {
	text := []rune(suggestion)
	return Field{text: text, cursor: len(text), limit: limit, suggested: suggestion != ""}
}

// Value returns the text without spaces round it.
func (f *Field) Value() string { return strings.TrimSpace(string(f.text)) }

// Update applies a key or a paste.
func (f *Field) Update(msg tea.Msg) {
	switch msg := msg.(type) {
	case tea.PasteMsg:
		f.insert(strings.TrimSpace(msg.Content))
	case Key:
		if msg.Text != "" {
			f.insert(msg.Text)
		} else {
			f.edit(msg.Name)
		}
	}
}

func (f *Field) insert(typed string) {
	if f.suggested {
		f.edit("ctrl+u")
	}
	for _, r := range typed {
		if unicode.IsPrint(r) && len(f.text) < f.limit {
			f.text = slices.Insert(f.text, f.cursor, r)
			f.cursor++
		}
	}
}

func (f *Field) edit(key string) {
	f.suggested = false
	switch key {
	case "left":
		f.cursor = max(f.cursor-1, 0)
	case "right":
		f.cursor = min(f.cursor+1, len(f.text))
	case "home", "ctrl+a":
		f.cursor = 0
	case "end", "ctrl+e":
		f.cursor = len(f.text)
	case "backspace":
		if f.cursor > 0 {
			f.cursor--
			f.edit("delete")
		}
	case "delete":
		if f.cursor < len(f.text) {
			f.text = slices.Delete(f.text, f.cursor, f.cursor+1)
		}
	case "ctrl+u", "ctrl+w":
		f.text, f.cursor = nil, 0
	}
}

// Draw draws the field on row y of c.
func (f *Field) Draw(c term.Canvas, y int, t Theme) {
	style := t.On(Bone, Panel)
	Band(c, y, style)
	start := c.Text(0, y, "► ", t.On(Ember, Panel))
	if f.suggested {
		style = t.On(Gold, Selected)
	}
	c.Text(start, y, string(f.text), style)
	x := start + Width(string(f.text[:f.cursor]))
	c.Set(x, y, term.Cell{Rune: c.At(x, y).Rune, Style: t.Inverse(Ember)})
}
