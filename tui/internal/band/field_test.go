package band

import (
	"strings"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena/field"
	"github.com/ashen-depths/ashen-ssh/internal/hub/fields"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/screentest"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// circleField has players drive squares, without drawing.
func circleField(span time.Duration, players ...*screentest.Visitor) {
	for step := range int(span / time.Second) {
		for _, v := range players {
			v.Top().Update(ui.Key{Name: "dsaw"[step%4:][:1]})
		}
		time.Sleep(time.Second)
	}
}

func TestARoundFromJoiningToThePodiumAndItsReplay(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		ada, bo, guest := w.Join("Ada"), w.Join("Bo"), w.Join("")
		Field(ada.Env)
		Field(bo.Env)
		ada.Pass(fields.Tick * 3 / 2)
		ada.Sees("The field", "4:00", "YOU", "Ada", "Bo", "rat (bot)", "0.9%", "Guard your band")
		if !Watch(guest.Env, "bo") || Watch(guest.Env, "nobody") {
			t.Fatal("watching found the wrong people")
		}
		ada.Press("t", "1")
		guest.Sees("Ada: Good luck", "tab next")
		ada.Press("q")
		ada.Sees("lose your ground?")
		ada.Press("n")

		circleField(4*time.Minute, ada, bo)
		ada.Sees("You came", "Round f1 counts", "Next round in 8")
		guest.Lang = i18n.Pseudo()
		guest.SeesTranslated("Ada Bo rat ghoul wraith warden")
		ada.Press("v")
		ada.Pass(2 * time.Second)
		ada.Sees("3:58", "f1")
		ada.Press("end")
		ada.Sees("0:00", "round")
	})
}

func TestAnIdlePlayerSeesTheirFallIsBenchedAndComesBack(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		ada := w.Join("")
		ada.Width, ada.Height = 40, 20
		Field(ada.Env)
		for waited := 0; !strings.Contains(ada.Sees(), "You held"); waited++ {
			if ada.Pass(time.Second); waited > 15 {
				t.Fatalf("no fall:\n%s", ada.Sees())
			}
		}
		ada.Pass(20 * time.Second)
		ada.Sees("You stopped steering")
		ada.Press("up")
		ada.Pass(fields.Tick)
		ada.Sees("YOU", "4:00")
	})
}

func TestAWatcherFollowsALonePlayerBackFromTheBench(t *testing.T) {
	screentest.InWorld(t, func(_ *testing.T, w *screentest.World) {
		ada, bo := w.Join("Ada"), w.Join("Bo")
		Field(ada.Env)
		Watch(bo.Env, "Ada")
		ada.Pass(21 * time.Second)
		bo.Sees("Nobody is playing here")
		ada.Sees("You stopped steering")
		ada.Press("up")
		bo.Pass(2 * time.Second)
		bo.Sees("3:58", "Ada", "tab next")
	})
}

func TestALongPhraseLeavesWholeHintsAndTheWayOut(t *testing.T) {
	screentest.InWorld(t, func(_ *testing.T, w *screentest.World) {
		speaker := w.Join("Bartholomew")
		Field(speaker.Env)
		speaker.Resize(80, 24)
		speaker.Pass(fields.Tick * 3 / 2)
		speaker.Press("t", "2")
		speaker.Sees("Bartholomew: Well played!", "arrows steer", "q leave")
	})
}

func TestALoneRoundSaysWhatRankingTakes(t *testing.T) {
	screentest.InWorld(t, func(_ *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		Field(ada.Env)
		ada.Resize(80, 24)
		ada.Pass(fields.Tick * 3 / 2)
		circleField(4*time.Minute, ada)
		ada.Sees("Round f1 is unranked", "half a minute", "Next round in")
	})
}

func TestNoOtherSeatLooksLikeTheViewer(t *testing.T) {
	for _, theme := range []ui.Theme{{}, {ASCII: true}, {Depth: term.Colors16}, {Depth: term.Colors256}, {Depth: term.Colors256, Light: true}} {
		looks := newFieldLooks(theme)
		seen := map[tile]bool{looks.floor: true, looks.dot: true, looks.own.territory: true, looks.own.band: true}
		for seat := 1; seat <= field.Seats; seat++ {
			other := looks.others[seat]
			if seen[other.territory] || other.band == looks.own.band || other.band == other.territory {
				t.Errorf("%+v: seat %d can be mistaken", theme, seat)
			}
			seen[other.territory] = true
		}
	}
}

func TestOnesOwnCutIsToldAmongLaterFalls(t *testing.T) {
	scene := &fields.Scene{Board: field.NewBoard(60, 48), News: []fields.News{
		{Fall: field.Fall{Cause: field.Cut, By: 1}, Seat: 2, Who: fields.Named{Name: "rat", House: true}, ByWhom: fields.Named{Name: "Ada"}},
		{Fall: field.Fall{Cause: field.OwnBand}, Seat: 3, Who: fields.Named{Name: "guest-12345"}},
	}}
	v, c := fieldView{scene: scene, followed: 1}, term.NewCanvas(80, 24)
	if v.draw(c, ui.Theme{}, i18n.English); !strings.Contains(c.String(), "Ada cut rat (bot)") {
		t.Errorf("the cut is not told:\n%s", c)
	}
}
