package home

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/tui/internal/screentest"
)

func TestEnterKeepsTheSuggestedName(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		v := welcomed(w)
		offered := v.Sees("What shall we call you?")
		v.Press("enter")
		v.Sees("New descent")
		if name := v.Session.Name(); !strings.Contains(offered, "► "+name) {
			t.Errorf("named %s after:\n%s", name, offered)
		}
	})
}

func TestATakenNameIsRefusedUntilItIsEdited(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		w.Join("Ada")
		v := welcomed(w)
		v.Type("aDA")
		v.Press("enter")
		v.Sees("taken")
		v.Type("m")
		v.DoesNotSee("taken")
		if v.Press("enter"); v.Session.Name() != "aDAm" {
			t.Errorf("named %s", v.Session.Name())
		}
	})
}

func TestALinkCodePastedForANameJoinsTheAccountOnce(t *testing.T) {
	screentest.InWorld(t, func(_ *testing.T, w *screentest.World) {
		ada := atTitle(w.Join("Ada"))
		ada.Press("a", "a")
		paste := tea.PasteMsg{Content: " " + strings.ToLower(codePattern.FindString(ada.Sees("works once"))) + "\r\n"}

		second, third := welcomed(w), welcomed(w)
		for _, v := range []*screentest.Visitor{second, third} {
			v.Send(paste)
			v.Press("enter")
		}
		second.Sees("New descent", "Ada")
		third.Sees("What shall we call you?")
	})
}

func TestAKeyAndAGuestCodeKeepTheRun(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		guest := w.Join("")
		saveARun(t, guest)
		code := codePattern.FindString(atTitle(guest).Sees("You are a guest", "(guest, unranked)"))

		v := welcomed(w)
		v.Press("tab")
		v.Type(code)
		v.Press("enter")
		v.Sees("All that the guest had will be yours")
		v.Press("enter")
		v.Sees("Continue")
		v.DoesNotSee("unranked")
	})
}

func TestAGuestIsToldThatALinkCodeNeedsAKey(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		code, err := w.Join("Ada").Session.Account.NewLinkCode()
		screentest.Check(t, err)
		guest := atTitle(w.Join(""))
		guest.Press("e")
		guest.Type(string(code))
		guest.Press("enter")
		guest.Sees("for someone with an SSH key")
	})
}
