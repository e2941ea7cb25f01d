package home

import (
	"errors"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/ashen-depths/ashen-ssh/internal/hub/accounts"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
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
	ui.Still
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
	env.PushPage(&welcome{
		env: env, done: done,
		name: ui.NewField(env.Session.Account.SuggestName(), fieldLimit), code: ui.NewField("", fieldLimit),
		forCode: env.Session.Account.Identity().Uninvited,
	})
}

func (s *welcome) field() *ui.Field {
	if s.forCode {
		return &s.code
	}
	return &s.name
}

func (s *welcome) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch key, _ := msg.(ui.Key); key.Name {
	case "tab":
		s.forCode, s.note = !s.forCode, ""
	case "esc":
		s.forCode, s.note = false, ""
	case "enter":
		if err := s.submit(); err != nil {
			s.note, s.noteInk = s.env.Sentence(err), ui.Blood
		} else if s.env.Session.Account.Identity().Standing == accounts.Member {
			s.env.ClosePage(s)
			s.done()
		}
	default:
		if key.Name != "" && s.noteInk == ui.Blood { // it was about what is now being changed
			s.note = ""
		}
		s.field().Update(msg)
	}
	return s, nil
}

func (s *welcome) submit() error {
	// A code is longer than any name, so one pasted into the wrong field is still clear.
	typed := s.field().Value()
	if _, err := keys.ParseCode(typed); !s.forCode && (err != nil || len(typed) <= names.MaxLength) {
		return s.env.Session.Account.Register(typed)
	}
	purpose, err := s.env.Session.Account.Redeem(typed)
	if err != nil {
		return err
	}
	if !s.forCode {
		s.name = ui.NewField(s.env.Session.Account.SuggestName(), fieldLimit)
	}
	s.forCode, s.code = false, ui.NewField("", fieldLimit)
	s.note, s.noteInk = s.env.T("welcome.invited"), ui.Poison
	if purpose == store.PurposeGuest {
		s.note = s.env.T("welcome.adopted")
	}
	return nil
}

func (s *welcome) DrawBackdrop(c term.Canvas) { drawBackdrop(c, s.env.Theme) }

func (s *welcome) View() tea.View {
	const boxWidth, boxHeight = 62, 10
	env, styles, stage := s.env, s.env.Styles(), stageOf(s.env.Width, s.env.Height)
	heading, text, other := env.T("welcome.name"), env.T("welcome.name_text"), env.Hint("tab", "welcome.hint_code")
	if s.forCode {
		heading, text, other = env.T("welcome.code"), env.T("welcome.code_text"), env.Hint("tab", "welcome.hint_name")
	}
	width := min(boxWidth, stage.width) - ui.BoxFrame
	body := ui.Stack("", styles.Paragraph(ui.Ash, width, text), "", s.field().View(styles, width), "", styles.Paragraph(s.noteInk, width, s.note))
	box := styles.Box(width+ui.BoxFrame, max(boxHeight, lipgloss.Height(body)+2), heading, body)
	return stage.view(env, lipgloss.Place(stage.width, stage.bodyHeight, lipgloss.Center, lipgloss.Center, box),
		styles.Hints(env.Width, env.Hint("enter", "hint.accept"), other, env.Hint("ctrl+c", "welcome.hint_leave")))
}

// askGuestCode lets a guest go back to being an earlier one.
func askGuestCode(env *ui.Env) {
	env.Ask(env.T("welcome.guest_code"), env.T("welcome.guest_code_text"), ui.NewField("", fieldLimit),
		func(code string) error {
			if _, err := env.Session.Account.Redeem(code); errors.Is(err, accounts.ErrGuest) {
				return i18n.Error("welcome.code_needs_key")
			} else if err != nil {
				return err
			}
			env.LoadSettings()
			env.Notify(env.T("welcome.back", "Name", env.Session.Name()))
			return nil
		})
}
