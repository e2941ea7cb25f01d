package hub

import (
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/keys"
	"github.com/ashen-depths/ashen-ssh/store"
)

func TestAGuestComesBackByCodeAndKeepsAllWithAKey(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		first := w.guest()
		first.ChangeSettings(func([]byte) []byte { return []byte("dark") })
		if first.Identity().ID != 0 {
			t.Error("a guest who only looks was stored")
		}
		w.wait(must(first.Begin(store.SlotRanked, game.Wanderer, 0)), 2)
		code := string(first.Identity().GuestCode)
		w = w.restart()

		second := w.guest()
		must(second.Redeem(" " + strings.ToLower(code) + "\r\n"))
		if state := must(second.Resume(store.SlotRanked)).State(); state.View.Turn != 2 || state.Ranked {
			t.Errorf("resumed at turn %d, ranked %v", state.View.Turn, state.Ranked)
		}

		keyed := w.connect(newKey())
		must(keyed.Redeem(code))
		w.check(keyed.Register("Ada"))
		if turn := must(keyed.Glance(store.SlotRanked)).Turn; turn != 2 || string(keyed.Settings()) != "dark" {
			t.Errorf("the account has turn %d and settings %q", turn, keyed.Settings())
		}
		if !hasEnded(second) || errorOf(second.NewLinkCode()) == nil || errorOf(w.guest().Redeem(code)) == nil {
			t.Error("the guest's code still opens the account")
		}
	})
}

func TestASecondKeyJoinsOnceAndCanBeRemoved(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada := w.member("Ada")
		code := string(must(ada.NewLinkCode()))
		laptop := w.connect(newKey())
		must(laptop.Redeem(code))
		if laptop.Name() != "Ada" || errorOf(w.connect(newKey()).Redeem(code)) == nil {
			t.Fatalf("the second key is %s, or the code worked twice", laptop.Name())
		}
		w.check(ada.RemoveKey(laptop.visitor.Key.Fingerprint()))
		if !hasEnded(laptop) || errorOf(laptop.NewLinkCode()) == nil || w.again(laptop).Identity().Standing != Newcomer {
			t.Error("the removed key still opens the account")
		}
	})
}

func TestLimits(t *testing.T) {
	inWorld(t, Config{SessionsPerAccount: 2, RegistrationsPerMinute: 1, CodeTriesPerMinute: 1}, func(w *world) {
		ada := w.member("Ada")
		w.again(ada)
		if errorOf(w.Connect(ada.visitor)) == nil {
			t.Error("a third session was let in")
		}
		bo := w.connect(newKey())
		if err := bo.Register("Bo"); !errors.Is(err, errTooManyAccounts) {
			t.Errorf("a second registration gave %v", err)
		}
		for _, want := range []error{store.ErrBadCode, errTooManyCodeTries} {
			if err := errorOf(bo.Redeem(string(keys.NewCode()))); !errors.Is(err, want) {
				t.Errorf("guessing gave %v, want %v", err, want)
			}
		}
		w.pass(time.Minute)
		w.check(bo.Register("Bo"))
	})
}

func TestAnAddressHasADailyShareOfRecords(t *testing.T) {
	inWorld(t, Config{RecordsPerDay: 2}, func(w *world) {
		ada := w.member("Ada")
		must(ada.Begin(store.SlotRanked, game.Wanderer, 0)).Leave()
		w.pass(time.Hour)
		for _, err := range []error{
			errorOf(ada.Begin(store.SlotPractice, game.Wanderer, 1)), ada.Challenge("rat", DefaultTerms()), ada.Queue(),
			w.connect(newKey()).Register("Bo"),
		} {
			if !errors.Is(err, errTooManyRecords) {
				t.Errorf("past the limit: %v", err)
			}
		}
		w.check(errorOf(ada.Resume(store.SlotRanked)))
		w.pass(12 * time.Hour)
		w.check(ada.Queue())
	})
}

func TestInviteOnly(t *testing.T) {
	inWorld(t, Config{InviteOnly: true}, func(w *world) {
		if errorOf(w.Connect(Visitor{})) == nil {
			t.Error("a guest was let in")
		}
		s := w.connect(newKey())
		if s.Register("Ada") == nil || errorOf(s.Begin(store.SlotPractice, game.Wanderer, 1)) == nil {
			t.Error("an uninvited key can register or play")
		}
		must(s.Redeem(string(must(w.store.NewInvite(time.Hour)))))
		w.check(s.Register("Ada"))
	})
}

func TestTheLobbyFollowsPlayersAndRenames(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada, bo := w.member("Ada"), w.member("Bo")
		must(bo.Begin(store.SlotRanked, game.Wanderer, 0))
		w.check(ada.Rename("Ash"))
		w.pass(time.Second)
		var lines []string
		for _, p := range w.Lobby().Online {
			lines = append(lines, p.Name+" "+p.Doing())
		}
		if got, want := strings.Join(lines, "; "), "Bo on floor 1; Ash in the lobby"; got != want {
			t.Errorf("the lobby says %q, want %q", got, want)
		}
	})
}

func TestSettingsAreStoredOnTheBeatOrAtShutdown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := openWorld(t, t.TempDir(), store.Options{}, Config{})
		ada := w.member("Ada")
		expect := func(when, want string) {
			t.Helper()
			account, err := ada.hub.store.Account(ada.player.account.ID)
			if err != nil || string(account.Settings) != want {
				t.Errorf("%s the stored settings are %q, %v; want %q", when, account.Settings, err, want)
			}
		}
		ada.ChangeSettings(func([]byte) []byte { return []byte("light") })
		w.pass(0)
		expect("before the beat", "")
		w.pass(settingsBeat)
		expect("on the beat", "light")

		ada.ChangeSettings(func([]byte) []byte { return []byte("dark") })
		if err := ada.hub.Shutdown(); err != nil {
			t.Fatal(err)
		}
		expect("after a shutdown", "dark")
	})
}

func TestSettingsOutliveAReconnectOnASlowDisk(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := openWorld(t, t.TempDir(), store.Options{SyncDelay: time.Millisecond}, Config{})
		ada := w.member("Ada")
		w.pass(time.Second)
		ada.ChangeSettings(func([]byte) []byte { return []byte("light") })
		ada.Close()
		if got := string(w.again(ada).Settings()); got != "light" {
			t.Errorf("the next login has the settings %q", got)
		}
	})
}
