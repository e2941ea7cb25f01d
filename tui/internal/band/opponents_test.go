package band

import (
	"slices"
	"strconv"
	"testing"

	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/internal/hub/records"
)

func TestOpponentsArePeopleThenBotsWithoutTheViewer(t *testing.T) {
	front := &records.Lobby{Online: []presence.Presence{{Name: "Zoe"}, {Name: "Ada/bot", Bot: true}, {Name: "Bob", Activity: presence.Waiting}, {Name: "Ada"}}}
	house := []presence.Presence{{Name: "rat", Bot: true}}
	o := opponentsOf("Bob", house, rosterOf(front))
	var names []string
	for row := range o.count() {
		names = append(names, o.at(row).Name)
		if found, ok := o.rowOf(o.at(row)); row > 0 && (!ok || found != row) {
			t.Errorf("row %d is found at %d", row, found)
		}
	}
	if want := []string{"", "rat", "Ada", "Zoe", "Ada/bot"}; !slices.Equal(names, want) {
		t.Errorf("got %q, want %q", names, want)
	}
	if o.someoneWaits || !opponentsOf("Zoe", house, rosterOf(front)).someoneWaits {
		t.Error("Bob waits, which is news to everyone but him")
	}
}

func TestACrowdIsNotCopiedForEachLobby(t *testing.T) {
	front := new(records.Lobby)
	for i := range 1000 {
		front.Online = append(front.Online, presence.Presence{Name: strconv.Itoa(i)})
	}
	if allocations := testing.AllocsPerRun(10, func() { opponentsOf("500", nil, rosterOf(front)) }); allocations > 0 {
		t.Errorf("a lobby takes %.0f allocations", allocations)
	}
}
