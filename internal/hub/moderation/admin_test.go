package moderation

import (
	"testing"
	"testing/synctest"

	"github.com/ashen-depths/ashen-ssh/internal/hub/hubtest"
	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/store"
)

func inWorld(t *testing.T, test func(*hubtest.World, *Admin)) {
	synctest.Test(t, func(t *testing.T) {
		w := hubtest.Open(t, t.TempDir(), store.Options{}, 0)
		sv := New(w.Store, w.Tasks.Log, w.Roster, w.Store)
		if hubtest.ErrorOf(sv.Admin(w.Register("Mortal").Conn)) == nil {
			t.Fatal("a member is an admin")
		}
		test(w, hubtest.Must(sv.Admin(hubtest.Must(w.Roster.Connect(presence.Visitor{Admin: true}, store.Account{})))))
	})
}

func TestAKickReachesAPlayersBotsAndABotAlone(t *testing.T) {
	for name, want := range map[string]int{"ada": 2, "ada/spark": 1} {
		inWorld(t, func(w *hubtest.World, admin *Admin) {
			ada := w.Register("Ada")
			bot := w.Reconnect(ada.Conn)
			w.Roster.AddBot(bot.Conn, hubtest.Must(w.Store.EnsureBot(ada.AccountID(), "spark")))
			if listed := admin.Who(); len(listed) != 4 || listed[1].Name != "Ada/spark" {
				t.Errorf("the sessions are %+v", listed)
			}
			ended := hubtest.Must(admin.Kick(name, "calm down."))
			if reason := bot.Reason().String(); ended != want || reason != "An admin has ended your session: calm down." {
				t.Errorf("kicking %s ended %d sessions, and told the bot %q", name, ended, reason)
			}
		})
	}
}

func TestARenameLeavesANoticeInEnglishWithItsKey(t *testing.T) {
	inWorld(t, func(w *hubtest.World, admin *Admin) {
		ada := w.Register("Ada")
		hubtest.Must(admin.Rename("ada", "Eve"))
		got := hubtest.Must(w.Store.TakeNotices(ada.AccountID()))[0]
		want := store.Notice{Time: got.Time, Text: "An admin has changed your name to Eve.", Key: "hub.notice.renamed", Name: "Eve"}
		if got != want {
			t.Errorf("the notice is %+v", got)
		}
	})
}
