package command

import (
	"strings"
	"testing"

	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/store"
)

func TestRegisterRenameDelete(t *testing.T) {
	h := newHub(t, hub.Config{})
	guest(t, h).decodes("whoami --json", `{"guest": true, "registered": false}`)
	guest(t, h).refused("register Ada", "ssh-keygen")
	ada := newcomer(t, h)
	ada.prints("whoami", "no account yet")
	ada.refused("export", "register NAME")
	ada.prints("register Ada")
	ada.decodes("whoami --json", `{"name": "Ada", "guest": false, "admin": false}`)
	newcomer(t, h).refused("register ADA", "is free")

	ada.giveUp(store.SlotRanked)
	ada.prints("rename Countess", "Countess")
	ada.decodes("top --json", `[{"name": "Countess"}]`)

	playing := ada.sit()
	ada.refused("delete-account", "delete-account Countess")
	ada.refused("delete-account Ada", "cannot be undone")
	ada.prints("delete-account countess", "erased")
	if !ended(playing) {
		t.Error("a session outlived its account")
	}
	ada.decodes("whoami --json", `{"name": "", "registered": false}`)
	ada.decodes("top --json", `[]`)
}

func TestSecondKey(t *testing.T) {
	h := newHub(t, hub.Config{})
	desk, laptop := member(t, h, "Ada"), newcomer(t, h)
	code := codeIn(desk.prints("keys add"))
	guest(t, h).refused("link "+code, "ssh-keygen")
	laptop.prints("link "+strings.ToLower(strings.ReplaceAll(code, "-", " ")), "Ada")
	newcomer(t, h).refused("link "+code, "wrong, used or expired")
	laptop.decodes("keys --json", `[{"current": false}, {"current": true}]`)

	laptop.prints("keys remove "+desk.Key.Fingerprint()[:14], "Removed")
	desk.refused("keys", "no account")
	laptop.refused("keys remove "+laptop.Key.Fingerprint(), "only key")
}

func TestGuestResumesThenKeepsItAll(t *testing.T) {
	h := newHub(t, hub.Config{})
	session := guest(t, h).sit()
	must(session.Runs.Begin(store.SlotRanked, runs.Setup{}))
	code := string(session.Account.Identity().GuestCode)
	session.Close()

	if got := guest(t, h).withTerminal().run("resume " + code); got.destination == nil {
		t.Errorf("got %+v", got)
	}
	ada := newcomer(t, h)
	ada.refused("resume "+code, "register NAME --code")
	ada.prints("register Ada --code " + code)
	ada.decodes("status --json", `{"active": true, "ranked": false}`)
	guest(t, h).withTerminal().refused("resume "+code, "wrong, used or expired")
}

func TestBotsCanBeRemovedOnlyByTheirOwner(t *testing.T) {
	h := newHub(t, hub.Config{})
	ada, bob := member(t, h, "Ada"), member(t, h, "Bob")
	connected := ada.sit()
	must(connected.Matches.SeatBot("spiral"))
	admin(t, h).decodes("admin who --json", `[{"name": "Ada/spiral"}, {"doing": "at a command"}]`)
	bob.refused("bots remove Ada/spiral", "no bot called")
	ada.decodes("bots --json", `[{"name": "Ada/spiral"}]`)
	ada.prints("bots remove spiral")
	ada.decodes("bots --json", `[]`)
	if !ended(connected) {
		t.Error("a removed bot is still connected")
	}
}
