package command

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/store"
)

func TestARoundIsExportedAndReplayedUnderItsPlayersPresentName(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ada := member(t, newHub(t, hub.Config{}), "Ada")
		seat := must(ada.sit().Fields.Join())
		for second := range 241 {
			seat.Steer(arena.Direction(second % 4))
			time.Sleep(time.Second)
		}
		seat.Leave()
		ada.prints("rename Countess")
		const round = `{"id": "f1", "ranked": false, "players": [{"name": "Countess"}, {"house": true}, {}, {}, {}], "recording": {"version": 1}}`
		ada.decodes("replay F1 --json", round)
		ada.decodes("export", `{"rounds": [`+round+`]}`)
		ada.decodes("top field --json", `[]`)
	})
}

func TestTopFieldListsTheMonthsShares(t *testing.T) {
	h := newHub(t, hub.Config{})
	ada := member(t, h, "Ada")
	id := must(h.store.AccountByName("Ada")).ID
	must(h.store.RecordRound(store.Round{Ranked: true, Players: []store.RoundPlayer{{Account: id, Share: 1234}}}, nil))
	ada.prints("top FIELD", "12.34%", "f1")
	ada.decodes("top field --json", `[{"rank": 1, "you": true, "name": "Ada", "share": 12.34, "id": "f1"}]`)
	ada.decodes("top field --date 2001-01 --json", `[]`)
}
