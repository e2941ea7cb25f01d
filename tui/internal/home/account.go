package home

import (
	"cmp"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/internal/hub/accounts"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

type account struct {
	ui.Still
	env      *ui.Env
	menu     menu
	identity accounts.Identity
}

func (s *account) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if isBack(msg) {
		s.env.Pop()
		return s, nil
	}
	s.menu.update(msg)
	s.identity = s.env.Session.Account.Identity()
	s.menu.choices = s.choices()
	return s, nil
}

func (s *account) choices() []choice {
	env := s.env
	var choices []choice
	if s.identity.ID != 0 {
		choices = append(choices, choice{"p", "account.profile", env.T("account.profile_note"), func() { env.Open.Profile(s.identity.Name) }})
	}
	choices = append(choices, choice{"b", "account.bestiary", env.T("account.bestiary_note"), env.Open.Compendium})
	if s.identity.Standing == accounts.Guest {
		choices = append(choices, choice{"e", "title.code", env.T("account.code_note"), func() { askGuestCode(env) }})
	} else {
		choices = append(choices,
			choice{"r", "account.rename", env.T("account.rename_note"), s.rename},
			choice{"a", "account.add_key", env.T("account.add_key_note"), s.addKey},
			choice{"m", "account.keys", env.T("account.keys_note"), func() { env.PushPage(&keyring{env: env}) }},
			choice{"e", "account.export", env.T("account.export_note"), func() {
				env.Inform(env.T("account.export"), env.T("account.export_text", "Command", s.ssh()+" export > ashen.json"))
			}},
		)
	}
	if s.identity.ID != 0 {
		choices = append(choices, choice{"x", "account.delete", env.T("account.delete_note"), s.delete})
	}
	return choices
}

func (s *account) ssh() string { return "ssh " + cmp.Or(s.env.Address, "HOST") }

func (s *account) rename() {
	s.env.Ask(s.env.T("account.rename"), s.env.T("account.rename_text"), ui.NewField(s.identity.Name, fieldLimit), s.env.Session.Account.Rename)
}

func (s *account) addKey() {
	code, err := s.env.Session.Account.NewLinkCode()
	if err != nil {
		s.env.Refuse(err)
		return
	}
	s.env.Inform(s.env.T("account.add_key"), s.env.T("account.add_key_text", "Code", code, "N", int(accounts.LinkCodeLifetime.Minutes())))
}

func (s *account) delete() {
	s.env.Ask(s.env.T("account.delete_title"), s.env.T("account.delete_text"),
		ui.NewField("", fieldLimit), func(typed string) error {
			if !strings.EqualFold(typed, s.identity.Name) {
				return i18n.Error("account.not_your_name")
			}
			if err := s.env.Session.Account.DeleteAccount(); err != nil {
				return err
			}
			s.env.Session.End(i18n.M("account.deleted"))
			return nil
		})
}

func (s *account) View() tea.View {
	env := s.env
	frame := ui.Frame{
		Title: s.identity.Name, Aside: env.T("account.since", "Date", env.Date(s.identity.Created)),
		Hints: []ui.KeyHint{env.Hint("↑↓", "hint.choose"), env.Hint("enter", "hint.open"), env.Hint("esc", "hint.back")},
	}
	width, _ := env.Room()
	body := ui.Stack("", s.menu.view(env, width, len(s.menu.choices), 14))
	if s.identity.Standing == accounts.Guest {
		frame.Aside = env.T("account.guest")
		body = ui.Stack(body, "", s.adviceToGuest(width))
	}
	return env.Framed(frame, body)
}

func (s *account) adviceToGuest(width int) string {
	env, styles, room := s.env, s.env.Styles(), width-ui.BoxFrame
	comeback := env.T("account.guest_no_code")
	if code := s.identity.GuestCode; code != "" {
		comeback = env.T("account.guest_code", "Code", styles.Bold(ui.Gold, string(code)))
	}
	return styles.Box(width, 0, env.T("account.guest_title"), ui.Stack(
		"", styles.Paragraph(ui.Ash, room, env.T("account.guest_text")),
		"", comeback,
		"", styles.Paragraph(ui.Ash, room, env.T("account.guest_keep", "Command", s.ssh())), ""))
}
