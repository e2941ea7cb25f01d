package ui

import (
	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/internal/term"
)

const dialogWidth = 58

// dialog is a few lines over the current screen, to read, confirm or answer.
type dialog struct {
	env         *Env
	title, text string

	confirm func()             // set for a question of yes or no
	submit  func(string) error // set for a question with a field
	field   Field
	refusal string
}

// Inform shows text until Enter or Esc.
func (e *Env) Inform(title, text string) {
	e.Push(&dialog{env: e, title: title, text: text})
}

// Confirm asks before something that cannot be undone. Only "y" agrees.
func (e *Env) Confirm(title, text string, agreed func()) {
	e.Push(&dialog{env: e, title: title, text: text, confirm: agreed})
}

// Ask asks for a line of text, and stays open, showing the error, until submit accepts it.
func (e *Env) Ask(title, text string, field Field, submit func(string) error) {
	e.Push(&dialog{env: e, title: title, text: text, field: field, submit: submit})
}

func (*dialog) Overlay() {}

func (d *dialog) Update(msg tea.Msg) {
	key, _ := msg.(Key)
	switch name := key.Folded(); {
	case name == "esc":
		d.env.Close(d)
	case d.submit != nil && name == "enter":
		if err := d.submit(d.field.Value()); err != nil {
			d.refusal = Sentence(err)
			return
		}
		d.env.Close(d)
	case d.submit != nil:
		d.field.Update(msg)
	case d.confirm != nil && name == "y":
		d.env.Close(d)
		d.confirm()
	case name == "enter", name == "space", name == "n", name == "q":
		d.env.Close(d)
	}
}

func (d *dialog) Draw(c term.Canvas) {
	t := d.env.Theme
	height := len(Wrap(d.text, dialogWidth)) + 2
	if d.submit != nil {
		height += 1 + len(Wrap(d.refusal, dialogWidth))
	}
	inside := t.Popup(c, d.title, dialogWidth, height)
	y := Paragraph(inside, 1, d.text, t.Style(Bone))
	switch {
	case d.submit != nil:
		d.field.Draw(inside, y+1, t)
		Paragraph(inside, y+2, d.refusal, t.Style(Blood))
		t.Hints(c, Hint("enter", "accept"), Hint("esc", "cancel"))
	case d.confirm != nil:
		t.Hints(c, Hint("y", "yes"), Hint("n", "no"), Hint("esc", "cancel"))
	default:
		t.Hints(c, Hint("enter", "close"))
	}
}
