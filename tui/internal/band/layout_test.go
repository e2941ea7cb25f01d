package band

import (
	"strings"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/tui/internal/screentest"
)

// tour visits every screen in a language and a size, and calls look at each.
func tour(t *testing.T, lang *i18n.Language, width, height int, look func(tm *terminal, name string)) {
	inRoom(t, func(r *room) {
		join := func(name string) *terminal {
			tm := r.join(name)
			tm.Lang = lang
			Lobby(tm.Env)
			tm.Resize(width, height)
			return tm
		}
		after := func(tm *terminal, name string, keys ...string) {
			tm.press(keys...)
			look(tm, name)
		}
		ada := join("Ada")
		after(ada, "lobby alone")
		after(ada, "rules", "?")
		after(ada, "rules, scrolled", "end")
		ada.Quit()
		Lobby(ada.Env)
		bob, cyd := join("Bob"), join("Cyd")
		r.pass(time.Second)
		after(cyd, "by name", "c")
		after(cyd, "queue", "esc", "home", "enter")
		cyd.press("esc")
		Watch(cyd.Env, "warden")
		after(cyd, "waiting")
		cyd.press("esc")
		after(cyd, "race terms", "end", "enter", "end", "right")
		cyd.press("enter")
		after(bob, "race banner")
		after(ada, "terms", "end", "up", "enter")
		after(ada, "challenge sent", "enter")
		after(bob, "two challenges")
		after(bob, "banner", "n")
		after(bob, "countdown", "y")
		Watch(cyd.Env, "Ada")
		r.pass(5 * time.Second)
		after(cyd, "phrases", "t")
		after(cyd, "watching", "1")
		after(bob, "resigning", "q")
		after(bob, "result", "y")
		after(ada, "rematch asked", "r")
		after(bob, "rematch offered")
		after(cyd, "watched result")
		after(cyd, "replay", "v")
		after(cyd, "replay's end", "end")
	})
}

func TestEveryWordComesFromTheCatalogue(t *testing.T) {
	tour(t, i18n.Pseudo(), 120, 36, func(tm *terminal, _ string) {
		screentest.CheckTranslated(tm.room.t, tm.text(), "Ada Bob Cyd", "rat moth hare ghoul spider wraith knight warden")
	})
}

func TestASmallWindowKeepsWhatMatters(t *testing.T) {
	wanted := map[string][]string{
		"lobby alone":     {"warden", "2218", "gentle: start here", "? rules"},
		"rules, scrolled": {"quick turns."},
		"terms":           {"‹ normal ›", "standard, 38x21", "esc cancel"},
		"challenge sent":  {"best of 3.", "esc withdraw"},
		"two challenges":  {"y or F2 accepts", "1 more waiting"},
		"countdown":       {"YOU", "HJKL.", "q resign"},
		"resigning":       {"Resign the match? y resigns"},
		"result":          {"Ada wins the match", "Your rating 1338? (-162)", "Ada 1662? (+162)"},
		"phrases":         {"6 Good game.", "esc leave"},
		"replay":          {"esc back"},
	}
	tour(t, i18n.English, 40, 20, func(tm *terminal, name string) {
		tm.Fits()
		for _, text := range wanted[name] {
			if !strings.Contains(tm.text(), text) {
				tm.room.t.Errorf("%s: no %q:\n%s", name, text, tm.text())
			}
		}
	})
}
