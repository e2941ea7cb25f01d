package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/sim"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

// A route is the keys of a scripted run, and the view after each action.
type route struct {
	seed  uint64
	keys  []string
	views []*game.View
	asks  bool // the last key is a move that the game knows to be fatal
}

func (r route) last() *game.View { return r.views[len(r.views)-1] }

// findRoute tries seeds until a scripted player reaches a situation, so that no
// test depends on the balance of the day.
func findRoute(t *testing.T, style sim.Style, wanted func(*game.View) bool) route {
	t.Helper()
	for seed := range uint64(60) {
		r, g, player := route{seed: seed}, game.New(game.Config{Seed: seed}), sim.NewPlayer(style, sim.Mixed)
		for view := g.View(); view.Outcome == game.Playing; {
			action := player.Act(view)
			if _, err := g.Apply(action); err != nil {
				t.Fatal(err)
			}
			r.keys = append(r.keys, keysFor(view, action, len(r.keys)%2))
			r.asks = autopilot.Fatal(view, action) != nil
			view = g.View()
			if r.views = append(r.views, view); wanted(view) {
				return r
			}
		}
	}
	t.Fatal("no seed leads there")
	return route{}
}

// stepKeys has two keys for each step. Taking them in turn keeps a burst from looking like a held key.
var stepKeys = map[game.Point][2]string{
	{Y: -1}: {"k", Up}, {Y: 1}: {"j", Down}, {X: -1}: {"h", Left}, {X: 1}: {"l", Right}, {}: {".", " "},
	{X: -1, Y: -1}: {"y", "\x1b[H"}, {X: 1, Y: -1}: {"u", "\x1b[5~"}, {X: -1, Y: 1}: {"b", "\x1b[F"}, {X: 1, Y: 1}: {"n", "\x1b[6~"},
}

// keysFor returns what a player types for an action.
func keysFor(v *game.View, action game.Action, hand int) string {
	inPack := "i" + string("abcefghlmnopqrtuvxyz"[action.Slot])
	switch action.Verb {
	case game.VerbPickUp:
		return "g"
	case game.VerbDescend:
		return ">"
	case game.VerbAscend:
		return "<"
	case game.VerbChoose:
		return fmt.Sprint(action.Slot+1) + Enter
	case game.VerbDrop:
		return inPack + "d"
	case game.VerbUse:
		if v.Pack[action.Slot].Aim == game.AimNone {
			return inPack + Enter
		}
		keys, cursor := inPack+Enter, v.Hero.At
		if targets := autopilot.Targets(v, action.Slot); len(targets) > 0 {
			cursor = targets[0]
		}
		for cursor != action.At {
			way := action.At.Sub(cursor)
			step := game.Point{X: max(-1, min(way.X, 1)), Y: max(-1, min(way.Y, 1))}
			keys, cursor = keys+stepKeys[step][0], cursor.Add(step)
		}
		return keys + Enter
	default:
		return stepKeys[action.At][hand]
	}
}

// follow starts the route's seed in practice, in the first edition, and types it in bursts.
func (r route) follow(c *Client) *Screen {
	const burst = 100
	screen := c.Open("")
	screen.WaitFor("Practice")
	screen.Send(fmt.Sprint("p", Tab, r.seed, Enter))
	screen.WaitFor("Turn 0")
	done := 0
	for ; done+burst < len(r.keys); done += burst {
		screen.Send(strings.Join(r.keys[done:done+burst], ""))
		screen.WaitFor(fmt.Sprintf("Turn %d\n", r.views[done+burst-1].Turn))
	}
	screen.Send(strings.Join(r.keys[done:], ""))
	if r.asks {
		screen.WaitFor("That would kill you")
		time.Sleep(time.Second) // the question takes no answer until the keys have been still
		screen.Send("!")
	}
	return screen
}

func TestARunToTheCrown(t *testing.T) {
	t.Parallel()
	r := findRoute(t, sim.Careful, func(v *game.View) bool { return v.Outcome == game.Won })
	ada := Start(t).Register(t, "Ada")
	screen := r.follow(ada)
	screen.WaitFor("Victory", "Score  "+i18n.English.Number(r.last().Score), "Turns  "+i18n.English.Number(r.last().Turn))

	screen.Send("r8")
	screen.WaitFor("replay", "Depth 8/8")
	screen.Send("\x1b[F")
	screen.WaitFor("The end: took the Ashen Crown")
}

func TestARunToDeath(t *testing.T) {
	t.Parallel()
	r := findRoute(t, sim.Reckless, func(v *game.View) bool { return v.Outcome == game.Died })
	ada := Start(t).Register(t, "Ada")
	screen := r.follow(ada)
	screen.WaitFor("You have died", r.last().Cause, "Kills  "+i18n.English.Number(r.last().Hero.Kills))
	if morgue := ada.Output("morgue"); !strings.Contains(morgue, r.last().Cause) {
		t.Errorf("the morgue does not name %q:\n%s", r.last().Cause, morgue)
	}
	screen.Send(Enter)
	screen.WaitFor("Depth 1/8", "Turn 0")
}

func TestHangingUpInsideALevelUp(t *testing.T) {
	t.Parallel()
	r := findRoute(t, sim.Careful, func(v *game.View) bool { return len(v.Offers) > 0 })
	offers := r.last().Offers
	waiting := []string{"choose one", fmt.Sprintf("Turn %d\n", r.last().Turn), offers[0].Name, offers[1].Name, offers[2].Name}
	server := Start(t)
	ada := server.Register(t, "Ada")
	screen := r.follow(ada)
	screen.WaitFor(waiting...)
	ada.Close()

	screen = server.Connect(t, ada.Key).Open("play practice")
	screen.WaitFor(waiting...)
	screen.Send("2" + Enter)
	screen.WaitFor("You choose " + offers[1].Name)
}

func TestTheBellRingsAtDangerOnlyIfAskedFor(t *testing.T) {
	t.Parallel()
	r := findRoute(t, sim.Careful, func(v *game.View) bool { return v.Turn > 0 && len(v.Monsters) > 0 })
	server := Start(t)
	for name, wanted := range map[string]bool{"Ada": true, "Bob": false} {
		c := server.Register(t, name)
		if wanted {
			settings := c.Open("")
			settings.WaitFor("Settings")
			settings.Send("sb" + CtrlC)
			settings.Wait()
		}
		screen := r.follow(c)
		screen.WaitFor(fmt.Sprintf("Turn %d\n", r.last().Turn))
		screen.Send(CtrlC)
		screen.Wait()
		if rang := strings.Contains(screen.Raw(), "\a"); rang != wanted {
			t.Errorf("the bell rang for %s: %t", name, rang)
		}
	}
}

func TestASecondLoginTakesTheRunFromAWatchedPlayer(t *testing.T) {
	t.Parallel()
	server := Start(t)
	ada := server.Register(t, "Ada")
	first := ada.Open("play")
	first.WaitFor("Turn 0")
	watcher := server.Register(t, "Bob").OpenOn(Terminal{Width: 120, Height: 40}, "watch Ada")
	first.WaitFor("1 watching")
	first.Send(". ")
	watcher.WaitFor("Watching Ada", "Turn 2")

	second := server.Connect(t, ada.Key).Open("play")
	second.WaitFor("Turn 2")
	first.WaitFor("taken over")
	second.Send(".")
	watcher.WaitFor("Turn 3")
	watcher.Send("t1")
	second.WaitFor("Bob: Good luck!")
}
