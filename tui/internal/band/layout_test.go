package band

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/hub/matches"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/screentest"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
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

func TestTheScoreAndTheWallHoldEverythingApartTurnByTurn(t *testing.T) {
	for _, name := range []string{"Ada", "Augusta_Lovelace", ""} {
		for _, zoomed := range []bool{false, true} {
			inRoom(t, func(r *room) {
				player, watcher := r.join(name), r.join("Cyd")
				terms := matches.Terms{Speed: matches.TurnByTurn, Board: matches.TournamentBoard}
				if err := player.Session.Matches.Challenge("rat", terms); err != nil {
					r.t.Fatal(err)
				}
				player.sees("YOU")
				Watch(watcher.Env, player.Session.Name())
				if zoomed {
					player.press(zoomKey)
				}
				player.sees("Your move")
				player.Sees("arrows step", "q resign", " 2,000 turns left")
				if text := player.text(); strings.Contains(text, "game 1") && !strings.Contains(text, "1 watching · game 1") {
					r.t.Errorf("the aside is half hidden:\n%s", text)
				}
			})
		}
	}
}

func TestALongNameStopsShortOfTheTurnsLeft(t *testing.T) {
	name := strings.Repeat("n", 40)
	for _, clock := range []string{"", "33:20"} {
		v := boardView{names: [2]string{name, name}, toWin: 2, clocks: [2]string{clock, clock}, links: [2]string{"150 ms", "150 ms"}}
		v.show(0, matches.Game{Record: arena.Record{Setup: must(arena.NewSetup(arena.Classic, 51, 101, 2000, 0))}}, 0)
		for width := 60; width <= 80; width++ {
			c := term.NewCanvas(width, 1)
			if v.drawScore(c, ui.Theme{}, i18n.English); !regexp.MustCompile(`150 ms +2,000 turns left +150 ms`).MatchString(c.String()) {
				t.Errorf("in %d columns: %s", width, c)
			}
		}
	}
}

func TestTheTurnsLeftTurnRedOnlyNearTheEnd(t *testing.T) {
	theme := ui.Theme{Depth: term.Colors256}
	for _, game := range []struct{ turns, red int }{{50, 10}, {600, 80}} {
		var v boardView
		setup := must(arena.NewSetup(arena.Classic, 9, 15, game.turns, 0))
		circling := matches.Game{Record: arena.Record{Setup: setup, Moves: slices.Repeat([]arena.Turn{arena.Left}, 2*game.turns)}}
		for _, left := range []int{game.turns, game.red + 1, game.red} {
			c := term.NewCanvas(80, 1)
			v.show(0, circling, 2*(game.turns-left))
			v.drawScore(c, theme, i18n.English)
			if red := c.At(40, 0).Style == theme.Bold(ui.Blood); red != (left == game.red) {
				t.Errorf("with %d turns of %d left, red is %v", left, game.turns, red)
			}
		}
	}
}
