package band

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/bots/contest"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/tui/internal/screentest"
)

// failedGame is four moves, after which the first player raises.
func failedGame() arena.Record {
	board := must(arena.NewBoard(must(arena.Options{}.Setup())))
	for _, turn := range []arena.Turn{arena.Left, arena.Straight, arena.Right, arena.Straight} {
		board.Move(turn)
	}
	board.Fail(arena.Player1, "KeyError")
	record := board.Record("mine\x1b[2J", "rat")
	record.Thinking = []time.Duration{1500 * time.Microsecond, 20 * time.Microsecond, 2 * time.Second, 30 * time.Microsecond}
	record.Notes = []arena.Note{
		{Move: 0, Player: arena.Player1, Printed: []string{"loaded"}},
		{Move: 3, Player: arena.Player1, Printed: []string{"going\thome\x1b]0;x\a", strings.Repeat("long ", 20)}, Cut: true},
		{Move: 5, Player: arena.Player1, Trace: []string{"Traceback", "KeyError: 'now'"}},
	}
	return record
}

func TestARecordShowsBesideEachMoveWhatTheBotSaid(t *testing.T) {
	inRoom(t, func(r *room) {
		ada := r.join("Ada")
		ReplayRecord(ada.Env, failedGame(), 10)
		ada.Sees("before the game", "loaded", "0/4", "10/s")
		ada.press("right")
		ada.Sees("left", "1.50 ms", "1/4")
		ada.DoesNotSee("0.02 ms")
		ada.press("]")
		ada.Sees("3/4", "2.00 s", "going    home�]0;x�", "more was printed")
		ada.DoesNotSee("Traceback")
		ada.press("space")
		ada.sees("gave no move", "KeyError: 'now'", "rat wins the game")
		ada.DoesNotSee("match")
		ada.press("o")
		ada.Sees(strings.Repeat("long ", 13), "Traceback")
		ada.press("esc", "i")
		ada.DoesNotSee("Traceback")

		ada.Lang = i18n.Pseudo()
		ada.press("i")
		screentest.CheckTranslated(r.t, ada.text(), "mine rat loaded going home long Traceback KeyError now")
	})
}

func TestARecordPlaysAtTheSpeedAskedFor(t *testing.T) {
	for _, speed := range []int{1, 10, 100} {
		inRoom(t, func(r *room) {
			ada := r.join("Ada")
			ReplayRecord(ada.Env, botGame(51, 101).Record, speed)
			r.pass(time.Second + time.Millisecond)
			if played := ada.Top().(*replayScreen).turn(); played != speed {
				r.t.Errorf("%d turns in a second, not %d", played, speed)
			}
		})
	}
}

// playLocally starts a series of two between the terminal's person, in a place, and rat.
func (tm *terminal) playLocally(place int) (games <-chan []contest.Game, seenOut func() bool) {
	ctx, stop := context.WithCancel(context.Background())
	tm.room.t.Cleanup(stop)
	c := contest.Contest{Field: slices.Insert([]contest.Entry{must(contest.ParseEntry("rat"))}, place, contest.Entry{Name: "human"}), Games: 2, Jobs: 1}
	seenOut = SeatPerson(ctx, tm.Env, &c, place)
	played := make(chan []contest.Game, 1)
	go func() {
		games, _ := c.Play(ctx) // one that is cut short has too few
		played <- games
	}()
	return played, seenOut
}

func TestAPersonPlaysASeriesFromEitherSeat(t *testing.T) {
	for place := range 2 {
		inRoom(t, func(r *room) {
			ada := r.join("Ada")
			played, seenOut := ada.playLocally(place)
			ada.sees("YOU", "You hit the wall.", "again, slowly")
			ada.press("v")
			ada.sees("human hit the wall.")
			if ada.press("esc", "enter"); seenOut() {
				r.t.Error("the series is over after one game")
			}
			ada.sees("YOU")
			ada.press("space")
			ada.sees("Your move")
			ada.press("left", "right", "up", "up")
			r.pass(time.Minute)
			ada.press("q", "y")
			ada.sees("You resigned.")

			games := <-played
			var moves []arena.Turn
			for i := 1 - place; i < len(games[1].Record.Moves); i += 2 {
				moves = append(moves, games[1].Record.Moves[i])
			}
			if want := []arena.Turn{arena.Left, arena.Right, arena.Straight}; !slices.Equal(moves, want) || !seenOut() {
				r.t.Errorf("in place %d the person played %v, not %v", place, moves, want)
			}
			if first := games[0].Record; first.Players[place] != "human" || first.Result.Reason != arena.HitWall {
				r.t.Errorf("the first game was %+v", first)
			}
		})
	}
}
