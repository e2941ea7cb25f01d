package home

import (
	"testing"

	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/screentest"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

func TestColoursGoRoundToThoseDetected(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		ada := atTitle(w.Join("Ada"))
		ada.Press("s")
		for _, want := range []term.Depth{term.TrueColor, term.Colors256, term.Colors16, term.NoColor} {
			if ada.Press("c"); ada.Theme.Depth != want {
				t.Fatalf("the depth is %s, want %s", depthNames[ada.Theme.Depth], depthNames[want])
			}
		}
		ada.Press("c")
		ada.Sees("256 colours, as detected")
	})
}

func TestTwoTerminalsKeepEachOthersSettings(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		desk := atTitle(w.Join("Ada"))
		key := desk.Session.Visitor().Key
		laptop := atTitle(w.Connect(key))
		desk.Press("s", "t", "w")
		laptop.Press("s", "g", "g", "b")

		later := w.Connect(key)
		if want := (ui.Theme{Depth: term.Colors256, ASCII: true, Light: true}); later.Theme != want || !later.Settings.DangerBell {
			t.Errorf("the settings are %+v", later.Settings)
		}
		atTitle(later).Press("s")
		later.Sees("nobody may watch my runs")
	})
}
