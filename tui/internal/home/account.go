package home

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

type account struct {
	env      *ui.Env
	menu     menu
	identity hub.Identity
}

func (s *account) Update(msg tea.Msg) {
	if key, _ := msg.(ui.Key); key.Name == "esc" || key.Folded() == "q" {
		s.env.Pop()
		return
	}
	s.menu.update(msg)
	s.identity = s.env.Session.Identity()
	s.menu.choices = s.choices()
}

func (s *account) choices() []choice {
	env := s.env
	var choices []choice
	if s.identity.ID != 0 {
		choices = append(choices, choice{"p", "Profile", "your runs, matches and feats", func() { env.Open.Profile(s.identity.Name) }})
	}
	choices = append(choices, choice{"b", "Bestiary", "what you have met below", env.Open.Bestiary})
	if s.identity.Standing == hub.Guest {
		choices = append(choices, choice{"e", "Enter a code", "go on as an earlier guest", func() { askGuestCode(env) }})
	} else {
		choices = append(choices,
			choice{"r", "Rename", "your scores and matches follow", s.rename},
			choice{"a", "Add a key", "to play from another machine", s.addKey},
			choice{"m", "Manage keys", "list and remove them", func() { env.Push(&keyring{env: env}) }},
			choice{"e", "Export", "all your data, as JSON", func() {
				env.Inform("Export", "From your own shell, run:\n\n  "+s.ssh()+" export > ashen.json")
			}},
		)
	}
	if s.identity.ID != 0 {
		choices = append(choices, choice{"x", "Delete", "erase the account and all that it holds", s.delete})
	}
	return choices
}

func (s *account) ssh() string { return "ssh " + cmp.Or(s.env.Address, "HOST") }

func (s *account) rename() {
	s.env.Ask("Rename", "Your old name becomes free for anyone to take.", ui.NewField(s.identity.Name, fieldLimit), s.env.Session.Rename)
}

func (s *account) addKey() {
	code, err := s.env.Session.NewLinkCode()
	if err != nil {
		s.env.Refuse(err)
		return
	}
	s.env.Inform("Add a key", fmt.Sprintf(
		"Connect with the other key, press Tab, and enter:\n\n  %s\n\nThe code works once, for %.0f minutes. Whoever has it can open your account, so show it to nobody.",
		code, hub.LinkCodeLifetime.Minutes()))
}

func (s *account) delete() {
	s.env.Ask("Delete your account", "Your runs, scores, replays, bots and keys will be erased for good. To go ahead, type your name.",
		ui.NewField("", fieldLimit), func(typed string) error {
			if !strings.EqualFold(typed, s.identity.Name) {
				return errors.New("that is not your name, so nothing was deleted")
			}
			if err := s.env.Session.DeleteAccount(); err != nil {
				return err
			}
			s.env.Session.End("Your account is deleted.")
			return nil
		})
}

func (s *account) Draw(c term.Canvas) {
	t := s.env.Theme
	aside := "here since " + ui.Date(s.identity.Created)
	if s.identity.Standing == hub.Guest {
		aside = "a guest"
	}
	body := t.Page(c, s.identity.Name, aside, ui.Hint("↑↓", "choose"), ui.Hint("enter", "open"), ui.Hint("esc", "back"))
	width, _ := body.Size()
	rows := len(s.menu.choices)
	s.menu.draw(body.Sub(0, 1, width, rows), t, 14)
	if s.identity.Standing != hub.Guest {
		return
	}
	inside := t.Box(body.Sub(0, rows+2, width, 13), "Keeping what you have")
	y := ui.Paragraph(inside, 1, "Your ssh client offered no key (or you skipped its passphrase), so you are a guest: you can play, but not be ranked.", t.Style(ui.Ash))
	if code := s.identity.GuestCode; code != "" {
		inside.Text(inside.Text(0, y+1, "This code brings you back for a week: ", t.Style(ui.Bone)), y+1, string(code), t.Bold(ui.Gold))
	} else {
		inside.Text(0, y+1, "Start a run, and you get a code that brings you back for a week.", t.Style(ui.Bone))
	}
	ui.Paragraph(inside, y+3, "To keep it all for good, make a key and come back:\n\n  ssh-keygen\n  "+s.ssh()+"      then press Tab and enter the code", t.Style(ui.Ash))
}
