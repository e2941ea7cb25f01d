package dungeon

import (
	"fmt"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/sim"
	"github.com/ashen-depths/ashen-ssh/internal/hub/matches"
	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/screentest"
)

func TestWatching(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		ada, bob := w.Join("Ada"), w.Join("Bob")
		Watch(bob.Env, "Ada")
		bob.Sees("not playing")
		bob.Pass(time.Minute)

		p := descend(ada)
		bob.Width, bob.Height, bob.Theme.Depth = 120, 40, term.NoColor
		Watch(bob.Env, "ada")
		ada.Press(".")
		ada.Sees("1 watching")
		bob.Sees("Watching Ada", "Turn 1")
		if bob.Press("l", "o", "i", "enter", "d", "esc", "x", "l", "enter"); p.run.State().View.Turn != 1 {
			t.Error("a watcher moved the hero")
		}
		bob.Press("t", "2")
		ada.Sees("Bob: " + ada.T(presence.Phrases[1]))

		ada.Press("ctrl+x", "y")
		bob.Sees("The run is over", "gave up")
		ada.Press("enter")
		bob.Press("enter")
		bob.Sees("Turn 0")
		ada.Press("esc")
		bob.Sees("Ada has stepped away")
	})
}

func TestReplayViewer(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		last := playUntil(t, ada, sim.Reckless, func(v *game.View) bool { return v.Outcome == game.Died && v.Depth > 1 }).View
		ada.Press("r")
		r := ada.Top().(*replayScreen)
		at := func(frame int) {
			t.Helper()
			if r.frame != frame {
				t.Fatalf("at frame %d, want %d", r.frame, frame)
			}
		}
		ada.Pass(frameTime * 5 / 2)
		at(2)
		ada.Press("space")
		if fired := ada.Pass(time.Minute); fired > 1 {
			t.Errorf("%d timers fired while paused", fired)
		}
		ada.Press("right", "right", "left")
		at(3)
		ada.Press("2")
		ada.Sees("Depth 2/8", "You enter floor 2")
		ada.Press("9")
		ada.Sees("never reached floor 9")
		ada.Press("z")
		if left := last.Turn - r.View.Turn; left < closingTurns-1 || left > closingTurns+1 {
			t.Errorf("%d turns are left", left)
		}
		ada.Press("+", "+", "+", "+", "+", "+")
		ada.Pass(time.Minute)
		ada.Sees(turnText(last), "The end", "100%")
	})
}

func startRace(t *testing.T, ada, bob *screentest.Visitor) {
	screentest.Check(t, ada.Session.Matches.Challenge("Bob", matches.Terms{RaceFloors: matches.ShortRace}))
	screentest.Check(t, bob.Session.Matches.Accept(bob.Session.Matches.Duels().Incoming[0].ID))
	ada.Pass(time.Millisecond)
	Race(ada.Env)
	Race(bob.Env)
}

func TestRace(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		ada, bob := w.Join("Ada"), w.Join("Bob")
		startRace(t, ada, bob)
		ada.Press(".")
		ada.Sees("A race against Bob", "Starts in", "Turn 0")
		if fired := ada.Pass(20 * time.Second); fired < 2 || fired > 10 {
			t.Errorf("the countdown was drawn %d times", fired)
		}
		ada.DoesNotSee("Starts in")
		ada.Press(".", "esc")
		ada.Sees("Turn 1", "Bob", "min left", "cannot be put down")

		bob.Press("ctrl+x", "y")
		bob.Sees("You are out")
		ada.Sees("is out, at depth 1")
		p := ada.Top().(*playScreen)
		for player := sim.NewPlayer(sim.Careful, sim.Mixed); p.state.Ending == nil; p.refresh() {
			p.commit(player.Act(p.View))
			ada.Pass(time.Millisecond)
		}
		if p.View.Outcome == game.Died { // the seed is secret, and may be cruel
			ada.Sees("The race is drawn")
			return
		}
		ada.Sees("You win the race")
		bob.Sees("You lose the race", fmt.Sprint("Ada depth ", p.View.Depth))
	})
}
