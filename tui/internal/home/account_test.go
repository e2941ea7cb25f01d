package home

import (
	"testing"

	"github.com/ashen-depths/ashen-ssh/internal/hub/accounts"
	"github.com/ashen-depths/ashen-ssh/tui/internal/screentest"
)

func TestRenaming(t *testing.T) {
	screentest.InWorld(t, func(_ *testing.T, w *screentest.World) {
		w.Join("Bob")
		ada := atTitle(w.Join("Ada"))
		ada.Press("a", "r")
		ada.Type("bob")
		ada.Press("enter")
		ada.Sees("taken")
		ada.Type("bin")
		ada.Press("enter")
		ada.Sees("♦ bobbin")
	})
}

func TestOnlyTheAccountsNameDeletesIt(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		ada := atTitle(w.Join("Ada"))
		standing := func() accounts.Standing {
			return w.Connect(ada.Session.Visitor().Key).Session.Account.Identity().Standing
		}
		ada.Press("a", "x", "y", "enter")
		ada.Sees("nothing was deleted")
		if standing() != accounts.Member {
			t.Fatal("a mere y deleted the account")
		}
		ada.Press("backspace")
		ada.Type(" ADA ")
		if ada.Press("enter"); standing() != accounts.Newcomer || ada.Session.Reason().IsZero() {
			t.Errorf("the key is %v, and the session ended with %q", standing(), ada.Session.Reason())
		}
	})
}

func TestRemovingKeys(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		ada, laptop := atTitle(w.Join("Ada")), w.Newcomer()
		code, err := ada.Session.Account.NewLinkCode()
		screentest.Check(t, err)
		_, err = laptop.Session.Account.Redeem(string(code))
		screentest.Check(t, err)
		own, other := ada.Session.Visitor().Key.Fingerprint(), laptop.Session.Visitor().Key.Fingerprint()

		ada.Press("a", "m", "down", "x", "enter")
		ada.Sees(own, "in use", other)
		ada.Press("x", "y")
		ada.DoesNotSee(other)
		ada.Press("x", "y") // the last key stays
		ada.Sees(own)
		if reason := ada.Session.Reason(); !reason.IsZero() {
			t.Errorf("the session ended: %s", reason)
		}
	})
}
