package home

import (
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/screentest"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

func TestEnterContinuesARunOrElseStartsOne(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		ada.Open.NewDescent = func(store.Slot) { ada.Inform("", "starting") }
		ada.Open.Play = func(store.Slot) { ada.Inform("", "continuing") }
		atTitle(ada).Press("enter")
		ada.Sees("starting")
		saveARun(t, ada)
		ada.Press("esc")
		ada.Sees("► c  Continue", "floor 1")
		ada.Press("enter")
		ada.Sees("continuing")
	})
}

func TestTheMenuTakesCapsLockAndTheRussianQuestionMark(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		ada.Open.Help = func() { ada.Inform("", "helping") }
		atTitle(ada).Press(",")
		ada.Sees("helping")
		if ada.Press("esc", "esc"); ada.Top() == nil {
			t.Fatal("one Esc too many ended the session")
		}
		if ada.Press("Q"); ada.Top() != nil {
			t.Error("Q did not quit")
		}
	})
}

func TestTheFrontPageCountsEveryoneAndNamesAFew(t *testing.T) {
	screentest.InWorld(t, func(_ *testing.T, w *screentest.World) {
		ada := atTitle(w.Join("Ada"))
		ada.Pass(time.Minute)
		ada.Sees("Only you")
		for _, name := range []string{"Bob", "Cyd", "Dee", "Eve"} {
			w.Join(name)
		}
		ada.Pass(time.Minute)
		ada.Sees("you and 4 others", "Bob", "Lately")
		ada.DoesNotSee("Eve")
	})
}

func TestTheFrontPageWordsACauseOfDeathFromItsKey(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		save, err := w.Store.StartRun(store.RunInfo{Account: ada.Session.AccountID(), Slot: store.SlotRanked}, store.Progress{}, nil)
		screentest.Check(t, err)
		_, err = w.Store.FinishRun(store.Ending{Claim: save.Claim, Outcome: store.Outcome{Depth: 2, Cause: "stored English", CauseKey: "monster.ghoul"}})
		screentest.Check(t, err)
		w.Join("Bob") // which has the front page built again
		atTitle(ada).Pass(time.Minute)
		ada.Sees("floor 2, ghoul")
	})
}

func TestTheWholeMenuShowsInEveryThemeAndSize(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		guest := atTitle(w.Join(""))
		for _, theme := range []ui.Theme{{ASCII: true}, {Depth: term.Colors16}, {Depth: term.Colors256, Light: true}, {Depth: term.TrueColor}} {
			for _, size := range [][2]int{{ui.MinWidth, ui.MinHeight}, {81, 25}, {term.MaxWidth, term.MaxHeight}} {
				guest.Theme, guest.Width, guest.Height = theme, size[0], size[1]
				screen := guest.Sees("New descent", "Enter a code", "Quit", "You are a guest")
				if theme.ASCII && strings.ContainsFunc(screen, func(r rune) bool { return r > unicode.MaxASCII }) {
					t.Errorf("not ASCII:\n%s", screen)
				}
			}
		}
	})
}

// Everyone on the title lays it out again when the front page changes.
func BenchmarkTitleAfterAChange(b *testing.B) {
	ada := screentest.NewWorld(b).Join("Ada")
	Title(ada.Env)
	canvas := ada.Canvas()
	for b.Loop() {
		ada.Top().Update(ui.Changed{})
		ada.DrawScreens(canvas)
	}
}
