package home

import (
	"errors"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/names"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/keys"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// fieldLimit has room for a code typed loosely, and for a name that is too long to be told so.
const fieldLimit = 2 * names.MaxLength

// welcome asks a newcomer for a name, or for a code.
type welcome struct {
	env     *ui.Env
	done    func()
	name    ui.Field
	code    ui.Field
	forCode bool
	note    string
	noteInk ui.Ink
}

// Welcome opens a newcomer's first screen, and calls done once they have an account.
func Welcome(env *ui.Env, done func()) {
	env.Push(&welcome{
		env: env, done: done,
		name: ui.NewField(env.Session.SuggestName(), fieldLimit), code: ui.NewField("", fieldLimit),
		forCode: env.Session.Identity().Uninvited,
	})
}

func (s *welcome) field() *ui.Field {
	if s.forCode {
		return &s.code
	}
	return &s.name
}

func (s *welcome) Update(msg tea.Msg) {
	switch key, _ := msg.(ui.Key); key.Name {
	case "tab":
		s.forCode, s.note = !s.forCode, ""
	case "esc":
		s.forCode, s.note = false, ""
	case "enter":
		if err := s.submit(); err != nil {
			s.note, s.noteInk = ui.Sentence(err), ui.Blood
		} else if s.env.Session.Identity().Standing == hub.Member {
			s.env.Close(s)
			s.done()
		}
	default:
		if key.Name != "" && s.noteInk == ui.Blood { // it was about what is now being changed
			s.note = ""
		}
		s.field().Update(msg)
	}
}

func (s *welcome) submit() error {
	// A code is longer than any name, so one pasted into the wrong field is still clear.
	typed := s.field().Value()
	if _, err := keys.ParseCode(typed); !s.forCode && (err != nil || len(typed) <= names.MaxLength) {
		return s.env.Session.Register(typed)
	}
	purpose, err := s.env.Session.Redeem(typed)
	if err != nil {
		return err
	}
	if !s.forCode {
		s.name = ui.NewField(s.env.Session.SuggestName(), fieldLimit)
	}
	s.forCode, s.code = false, ui.NewField("", fieldLimit)
	s.note, s.noteInk = "You are invited. Now choose a name.", ui.Poison
	if purpose == store.PurposeGuest {
		s.note = "All that the guest had will be yours. Now choose a name."
	}
	return nil
}

func (s *welcome) Draw(c term.Canvas) {
	t := s.env.Theme
	heading, text := "What shall we call you?", "Your SSH key is your account: there is no password.\nPress Enter to keep this name, or type another."
	other := "I have a code"
	if s.forCode {
		heading, text = "Enter your code", "A link code adds this key to your account, a guest code\nkeeps a guest's games, and an invitation lets you in."
		other = "choose a name"
	}
	inside := t.Box(ui.Middle(drawBackdrop(c, t), 62, 10), heading)
	ui.Paragraph(inside, 1, text, t.Style(ui.Ash))
	s.field().Draw(inside, 4, t)
	ui.Paragraph(inside, 6, s.note, t.Style(s.noteInk))
	t.Hints(c, ui.Hint("enter", "accept"), ui.Hint("tab", other), ui.Hint("ctrl+c", "leave"))
}

// askGuestCode lets a guest go back to being an earlier one.
func askGuestCode(env *ui.Env) {
	env.Ask("Enter a guest code", "The code that you were given brings back that guest's runs.", ui.NewField("", fieldLimit),
		func(code string) error {
			if _, err := env.Session.Redeem(code); errors.Is(err, hub.ErrGuest) {
				return errors.New("that code is for someone with an SSH key, and you came without one")
			} else if err != nil {
				return err
			}
			env.LoadSettings()
			env.Notify("Welcome back, " + env.Session.Name() + ".")
			return nil
		})
}
