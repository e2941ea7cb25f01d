package ui

import (
	tea "charm.land/bubbletea/v2"
)

const dialogWidth = 62

// dialog is a few lines over the current screen, to read, confirm or answer.
type dialog struct {
	Still
	env         *Env
	title, text string

	confirm func()             // set for a question of yes or no
	submit  func(string) error // set for a question with a field
	field   Field
	refusal string
}

// Inform shows text until Enter or Esc.
func (e *Env) Inform(title, text string) {
	e.PushPage(&dialog{env: e, title: title, text: text})
}

// Confirm asks before something that cannot be undone. Only "y" agrees.
func (e *Env) Confirm(title, text string, agreed func()) {
	e.PushPage(&dialog{env: e, title: title, text: text, confirm: agreed})
}

// Ask asks for a line of text, and stays open, showing the error, until submit accepts it.
func (e *Env) Ask(title, text string, field Field, submit func(string) error) {
	e.PushPage(&dialog{env: e, title: title, text: text, field: field, submit: submit})
}

func (*dialog) Overlay() {}

func (d *dialog) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	key, _ := msg.(Key)
	switch name := key.Folded(); {
	case name == "esc":
		d.env.ClosePage(d)
	case d.submit != nil && name == "enter":
		if err := d.submit(d.field.Value()); err != nil {
			d.refusal = d.env.Sentence(err)
			break
		}
		d.env.ClosePage(d)
	case d.submit != nil:
		d.field.Update(msg)
	case d.confirm != nil && name == "y":
		d.env.ClosePage(d)
		d.confirm()
	case name == "enter", name == "space", name == "n", name == "q":
		d.env.ClosePage(d)
	}
	return d, nil
}

func (d *dialog) View() tea.View {
	env, s := d.env, d.env.Styles()
	width := min(dialogWidth, env.Width) - BoxFrame
	body := Stack("", s.Paragraph(Bone, width, d.text), "")
	hints := []KeyHint{env.Hint("enter", "hint.close")}
	switch {
	case d.submit != nil:
		body = Stack(body, d.field.View(s, width), s.Paragraph(Blood, width, d.refusal))
		hints = []KeyHint{env.Hint("enter", "hint.accept"), env.Hint("esc", "hint.cancel")}
	case d.confirm != nil:
		hints = []KeyHint{env.Hint("y", "hint.yes"), env.Hint("n", "hint.no"), env.Hint("esc", "hint.cancel")}
	}
	return env.Floating(s.Box(width+BoxFrame, 0, d.title, body), hints...)
}
