package presence_test

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/hub/hubtest"
	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/internal/runkind"
	"github.com/ashen-depths/ashen-ssh/store"
)

func inWorld(t *testing.T, test func(w *hubtest.World)) {
	synctest.Test(t, func(t *testing.T) { test(hubtest.Open(t, t.TempDir(), store.Options{}, 0)) })
}

// diary is a follower that notes what it hears.
type diary []string

func (d *diary) Appeared() { *d = append(*d, "appeared") }

func (d *diary) Left(former *presence.Player) { *d = append(*d, "left "+former.Name()) }

func TestFollowersHearOfEachChangeOnce(t *testing.T) {
	inWorld(t, func(w *hubtest.World) {
		c, bo := w.Register("Ada"), w.Register("Bo")
		var heard diary
		c.Follow(&heard)
		for range 2 {
			c.Appear()
			w.Check(w.Roster.Move(c.Conn, bo.Player().Account()))
		}
		if visible := w.Roster.Visible(); visible != 1 || w.Roster.Named("ada") != nil || c.Player() != bo.Player() {
			t.Errorf("%d are visible, or the connection is not Bo's alone", visible)
		}
		c.Close()
		c.Close()
		bo.Close()
		if want := (diary{"appeared", "left Ada", "appeared", "left Bo"}); !slices.Equal(heard, want) {
			t.Errorf("heard %q, want %q", heard, want)
		}
		if w.Roster.Visible() != 0 || len(w.Roster.Players()) != 0 || w.Roster.Player(bo.AccountID()) != nil {
			t.Error("someone is still listed")
		}
	})
}

func TestAPlayerWhoLeftStaysUnlistedWhenTheirAccountArrives(t *testing.T) {
	inWorld(t, func(w *hubtest.World) {
		c := hubtest.Must(w.Roster.Connect(presence.Visitor{}, store.Account{}))
		c.Close()
		w.Roster.Update(c.Player(), store.Account{ID: 7, Name: c.Name(), Guest: true})
		if len(w.Roster.Players()) != 0 || w.Roster.Player(7) != nil {
			t.Error("they are listed with no connection")
		}
	})
}

func TestChangesDuringARoundShareTheNext(t *testing.T) {
	inWorld(t, func(w *hubtest.World) {
		c, rounds := w.Guest(), 0
		var announcer *presence.Announcer
		announcer = presence.NewAnnouncer(w.Tasks, time.Second, func() []*presence.Conn {
			if rounds++; rounds == 1 {
				announcer.Announce()
				announcer.Announce()
			}
			return []*presence.Conn{c.Conn}
		})
		for _, want := range []int{2, 3} {
			announcer.Announce()
			announcer.Announce()
			if hubtest.Pass(time.Minute); rounds != want || !hubtest.Woken(c) {
				t.Errorf("%d rounds, want %d, or nobody was woken", rounds, want)
			}
		}
	})
}

func TestEveryKindOfRunCanBeDescribed(t *testing.T) {
	for _, slot := range runkind.Names[store.Slot](func(runkind.Kind) bool { return true }) {
		doing := presence.Presence{Activity: presence.Descending, Slot: slot, Depth: 3}.Doing()
		if !strings.HasSuffix(doing.String(), "on floor 3") {
			t.Errorf("%s is described as %q", slot, doing)
		}
	}
}
