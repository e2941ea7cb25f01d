package command

import (
	"net/netip"
	"strings"
	"testing"

	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/store"
)

func TestEveryAdminVerbIsRefusedToEveryoneElse(t *testing.T) {
	h := newHub(t, hub.Config{})
	ada := member(t, h, "Ada")
	ada.giveUp(store.SlotRanked)
	ada.sit()
	arguments := map[string]string{
		"kick": "Ada", "ban": "198.51.100.1", "unban": "198.51.100.1", "rename": "Ada Ada", "strike": "r1", "link": "Ada",
		"broadcast": "hello", "motd": "hello",
	}
	for _, verb := range verbs(&adminCommand{}) {
		line := "admin " + verb.Name + " " + arguments[verb.Name]
		for _, other := range []visitor{ada, newcomer(t, h), guest(t, h)} {
			other.refused(line, "for admins")
		}
		admin(t, h).prints(line) // so the line itself is sound
	}
}

func TestKickAndBan(t *testing.T) {
	h := newHub(t, hub.Config{})
	root, ada, bob := admin(t, h), member(t, h, "Ada"), member(t, h, "Bob")
	bob.Addr = netip.MustParseAddr("2001:db8::1")
	first, bystander := ada.sit(), bob.sit()
	root.prints("admin who", "Ada", "192.0.2.1", bob.Key.Fingerprint())
	root.prints("admin kick ada calm down", "1 session")
	if !strings.Contains(first.Reason().String(), "calm down") || ended(bystander) {
		t.Errorf("reasons %q and %q", first.Reason(), bystander.Reason())
	}
	first.Close()

	second := ada.sit()
	root.prints("admin ban Ada cheating", "1 session")
	root.prints("admin rename Ada Eve")
	ada.refused("whoami", "cheating")
	root.prints("admin ban 2001:db8::2", "2001:db8::/64")
	bob.refused("whoami", "banned")
	if !ended(second) || !ended(bystander) {
		t.Error("a banned session goes on")
	}
	root.decodes("admin bans --json", `[{"target": "Eve", "reason": "cheating"}, {"target": "2001:db8::/64"}]`)

	root.prints("admin unban eve")
	root.prints("admin unban 2001:db8::/64")
	root.refused("admin unban eve", "no ban")
	root.refused("admin ban 192.0.2.300", "not an address")
	ada.prints("whoami", "Eve")
	bob.prints("whoami", "Bob")
}

func TestAdminLinesAsPeopleTypeThem(t *testing.T) {
	h := newHub(t, hub.Config{})
	root, ada := admin(t, h), member(t, h, "Ada")
	root.prints("ADMIN Motd back at 5 -- bring -h flags", "back at 5 -- bring -h flags")
	root.prints("admin motd --clear", "no message")
	root.prints("admin ban Ada --help", "Usage")
	ada.decodes("'status ' ' Ranked\r' --json", `{"slot": "ranked"}`)
	root.prints("admin ban ::ffff:192.0.2.0/120 -- again", "192.0.2.0/24")
	ada.refused("whoami", "again")
}

func TestStrikeAndRescue(t *testing.T) {
	h := newHub(t, hub.Config{})
	root, ada := admin(t, h), member(t, h, "Ada")
	first, second := ada.giveUp(store.SlotRanked), ada.giveUp(store.SlotRanked)
	root.prints("admin strike " + first)
	ada.decodes("top --json", `[{"id": "`+second+`"}]`)
	newcomer(t, h).prints("link "+codeIn(root.prints("admin link ada")), "Ada")
}

func TestAdminsWordsStayText(t *testing.T) {
	h := newHub(t, hub.Config{})
	root, session := admin(t, h), member(t, h, "Ada").sit()
	root.prints("admin broadcast 'back\x1b[2J\r\nsoon'", "1 session")
	if notices := session.TakeNotices(); len(notices) != 1 || notices[0].String() != "Admin: back [2J soon" {
		t.Errorf("got %q", notices)
	}
	root.prints("admin motd Club night on Friday")
	root.refused("admin motd "+strings.Repeat("x", 201), "200 characters")
	root.prints("admin motd", "Club night on Friday")
	root.prints("admin motd --clear", "no message")
}

func TestInviteOnly(t *testing.T) {
	h := newHub(t, hub.Config{InviteOnly: true})
	invite := codeIn(admin(t, h).prints("admin invite"))
	newcomer(t, h).refused("register Ada", "--code")
	newcomer(t, h).prints("register Ada --code " + invite)
	newcomer(t, h).refused("register Bob --code "+invite, "wrong, used or expired")
}
