package ui

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/internal/term"
)

func TestKeyNames(t *testing.T) {
	for _, test := range []struct {
		press tea.KeyPressMsg
		want  Key
	}{
		{tea.KeyPressMsg{Code: 'ц', Text: "ц"}, Key{"w", "ц"}},
		{tea.KeyPressMsg{Code: 'ю', Text: "Ю", Mod: tea.ModShift}, Key{">", "Ю"}},
		{tea.KeyPressMsg{Code: tea.KeyKp7}, Key{"7", "7"}},
		{tea.KeyPressMsg{Code: tea.KeyKpHome}, Key{Name: "home"}},
		{tea.KeyPressMsg{Code: tea.KeyKpEnter}, Key{Name: "enter"}},
		{tea.KeyPressMsg{Code: tea.KeySpace, Text: " "}, Key{"space", " "}},
		{tea.KeyPressMsg{Code: 'h', Mod: tea.ModCtrl}, Key{Name: "backspace"}},
	} {
		if got := KeyOf(test.press); got != test.want {
			t.Errorf("KeyOf(%v) = %+v, want %+v", test.press, got, test.want)
		}
	}
}

func TestField(t *testing.T) {
	typed := func(text string) Key { return Key{text, text} }
	for want, input := range map[string][]tea.Msg{
		"ember":  {Shown{}, Changed{}},
		"ab":     {typed("a"), typed("b")},
		"embe2":  {Key{Name: "backspace"}, typed("2")},
		"xember": {Key{Name: "home"}, typed("x"), typed("y")},
		"a[1mbc": {tea.PasteMsg{Content: " a\x1b[1mbcdef\r\n"}},
	} {
		field := NewField("ember", 6)
		for _, msg := range input {
			field.Update(msg)
		}
		if got := field.Value(); got != want {
			t.Errorf("%v gave %q, want %q", input, got, want)
		}
	}
}

func TestTableKeepsTheCursorInView(t *testing.T) {
	var rows []Row
	for _, name := range strings.Fields("ash bone coal dust ember") {
		rows = append(rows, Row{Cells: []string{name}})
	}
	var cursor Cursor
	cursor.Move(Key{Name: "up"}, len(rows))
	canvas := term.NewCanvas(12, 2)
	Theme{}.Print(canvas, Styles{}.Table(12, 2, TableOf([]Column{{}}, rows, &cursor)))
	if got := canvas.String(); !strings.Contains(got, "  dust") || !strings.Contains(got, "► ember") {
		t.Errorf("after wrapping to the last row the table shows\n%s", got)
	}
}

func TestHintsKeepTheLastOne(t *testing.T) {
	canvas := term.NewCanvas(22, 1)
	Theme{}.Hints(canvas, Hint("a", "attack"), Hint("b", "bombard"), Hint("?", "help"))
	if got := strings.TrimSpace(canvas.String()); got != "a attack  ? help" {
		t.Errorf("the hints are %q", got)
	}
}
