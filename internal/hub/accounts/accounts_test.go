package accounts

import (
	"errors"
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/hub/hubtest"
	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/keys"
	"github.com/ashen-depths/ashen-ssh/store"
)

func TestASecondKeyJoinsOnceAndCanBeRemoved(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada := w.member("Ada")
		code := string(hubtest.Must(ada.NewLinkCode()))
		laptop := w.connect(hubtest.NewKey())
		hubtest.Must(laptop.Redeem(code))
		if laptop.Name() != "Ada" || hubtest.ErrorOf(w.connect(hubtest.NewKey()).Redeem(code)) == nil {
			t.Fatalf("the second key is %s, or the code worked twice", laptop.Name())
		}
		w.Check(ada.RemoveKey(laptop.visitor.Key.Fingerprint()))
		if !hubtest.HasEnded(laptop) || hubtest.ErrorOf(laptop.NewLinkCode()) == nil || w.again(laptop).Identity().Standing != Newcomer {
			t.Error("the removed key still opens the account")
		}
	})
}

func TestLimits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := openWorld(t, store.Options{}, 2, Config{RegistrationsPerMinute: 1, CodeTriesPerMinute: 1})
		ada := w.member("Ada")
		w.again(ada)
		if hubtest.ErrorOf(w.admit(ada.visitor)) == nil {
			t.Error("a third session was let in")
		}
		bo := w.connect(hubtest.NewKey())
		if err := bo.Register("Bo"); !errors.Is(err, ErrTooManyAccounts) {
			t.Errorf("a second registration gave %v", err)
		}
		for _, want := range []error{store.ErrBadCode, errTooManyCodeTries} {
			if err := hubtest.ErrorOf(bo.Redeem(string(keys.NewCode()))); !errors.Is(err, want) {
				t.Errorf("guessing gave %v, want %v", err, want)
			}
		}
		hubtest.Pass(time.Minute)
		w.Check(bo.Register("Bo"))
	})
}

func TestInviteOnly(t *testing.T) {
	inWorld(t, Config{InviteOnly: true}, func(w *world) {
		if hubtest.ErrorOf(w.admit(presence.Visitor{})) == nil {
			t.Error("a guest was let in")
		}
		s := w.connect(hubtest.NewKey())
		if s.Register("Ada") == nil || hubtest.ErrorOf(s.Keep()) == nil {
			t.Error("an uninvited key can register or play")
		}
		hubtest.Must(s.Redeem(string(hubtest.Must(w.Store.NewInvite(time.Hour)))))
		w.Check(s.Register("Ada"))
	})
}

func TestAReturningGuestDoesNotHideAStrangerOfTheSameName(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		stranger, returning := w.guest(), w.guest()
		_, code, err := w.Store.CreateGuest(stranger.Name())
		w.Check(err)
		w.Check(hubtest.ErrorOf(returning.Redeem(string(code))))
		if stranger.Name() == returning.Name() || len(w.Roster.Who()) != 2 {
			t.Errorf("online are %+v", w.Roster.Who())
		}
		w.Check(w.Stop())
		if !hubtest.HasEnded(stranger) {
			t.Error("the stranger was not told of the shutdown")
		}
	})
}

func TestARemovedKeyKeepsNoRights(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada, thief := w.member("Ada"), w.connect(hubtest.NewKey())
		w.Check(hubtest.ErrorOf(thief.Redeem(string(hubtest.Must(ada.NewLinkCode())))))
		lookedUp := thief.Identity().Account
		w.Check(ada.RemoveKey(thief.visitor.Key.Fingerprint()))
		if thief.DeleteAccount() == nil {
			t.Error("an expelled session deleted the account")
		}
		// A login that read the account just before the key went.
		if late := w.again(thief); late.become(lookedUp) == nil || !hubtest.HasEnded(late) {
			t.Error("a login under way got in")
		}
	})
}

func TestStoredNoticesAreWordedByTheirKeys(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada := w.member("Ada")
		hubtest.Pass(0)
		for _, notice := range []store.Notice{
			{Text: "From the first release."}, {Text: "From a later one.", Key: "unknown"},
			{Text: "Unused.", Key: "hub.notice.avenged", Name: "Bo", Run: 12},
		} {
			w.Check(w.Store.LeaveNotice(ada.AccountID(), notice))
		}
		next := w.again(ada)
		hubtest.Pass(0)
		want := "[From the first release. From a later one. You are avenged: Bo laid the ghost of your run r12 to rest.]"
		if got := fmt.Sprint(next.TakeNotices()); got != want {
			t.Errorf("at their next login they heard %s", got)
		}
	})
}

func TestNoProfileOutlastsItsSessions(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada, guest, returning := w.member("Ada"), w.guest(), w.guest()
		hubtest.Must(guest.Keep())
		hubtest.Must(returning.Redeem(string(guest.Identity().GuestCode)))
		for _, v := range []visitor{ada, w.again(ada), guest, returning} {
			v.Close()
		}
		if len(w.profiles) > 0 {
			t.Errorf("%d are left", len(w.profiles))
		}
	})
}
