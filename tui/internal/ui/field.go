package ui

import (
	"strings"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/internal/term"
)

// Field edits one short line.
type Field struct {
	input     *textinput.Model
	suggested bool
}

// editingKeys are all that a field obeys. Ctrl+V is not among them: it would
// paste from the server's clipboard.
var editingKeys = map[string]tea.KeyPressMsg{
	"left": {Code: tea.KeyLeft}, "right": {Code: tea.KeyRight},
	"home": {Code: tea.KeyHome}, "ctrl+a": {Code: tea.KeyHome},
	"end": {Code: tea.KeyEnd}, "ctrl+e": {Code: tea.KeyEnd},
	"backspace": {Code: tea.KeyBackspace}, "delete": {Code: tea.KeyDelete},
}

// NewField returns a field of at most limit characters. Typing replaces the
// suggestion; Backspace or an arrow starts to edit it.
func NewField(suggestion string, limit int) Field {
	input := textinput.New()
	input.Prompt, input.CharLimit = "", limit
	input.SetStyles(textinput.Styles{}) // no blinking, which would be output with no change
	input.SetValue(suggestion)
	input.Focus()
	return Field{&input, suggestion != ""}
}

// Value returns the text without spaces round it.
func (f *Field) Value() string { return strings.TrimSpace(f.input.Value()) }

// Update applies a key or a paste.
func (f *Field) Update(msg tea.Msg) {
	switch msg := msg.(type) {
	case tea.PasteMsg:
		f.insert(strings.TrimSpace(msg.Content))
	case Key:
		if msg.Text != "" {
			f.insert(msg.Text)
			return
		}
		f.suggested = false
		if press, ok := editingKeys[msg.Name]; ok {
			*f.input, _ = f.input.Update(press)
		} else if msg.Name == "ctrl+u" || msg.Name == "ctrl+w" {
			f.input.Reset()
		}
	}
}

func (f *Field) insert(typed string) {
	if f.suggested {
		f.suggested = false
		f.input.Reset()
	}
	*f.input, _ = f.input.Update(tea.PasteMsg{Content: term.PlainText(typed)})
}

// View returns the field as a line of a width.
func (f *Field) View(s Styles, width int) string {
	styles := textinput.Styles{Cursor: textinput.CursorStyle{Color: Theme(s).Color(Ember).Standard()}}
	if f.suggested {
		styles.Focused.Text = s.Of(Theme(s).On(Gold, Selected))
	}
	f.input.SetStyles(styles)
	// With a width the input scrolls, but fills its line in the style of its text.
	if room := width - markerWidth - 1; Width(f.input.Value()) > room {
		f.input.SetWidth(room)
	} else {
		f.input.SetWidth(0)
	}
	f.input.SetCursor(f.input.Position())
	return s.On(Panel, width, s.Text(Ember, tableMarker)+f.input.View())
}
