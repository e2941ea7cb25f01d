package band

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/hub/matches"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

func TestALossIsPlayedAgainBeforeTheNextGame(t *testing.T) {
	inRoom(t, func(r *room) {
		ada := r.join("Ada")
		Challenge(ada.Env, "rat")
		ada.sees("You hit the wall.")
		ada.Sees("← hit the wall", "><")
		ada.sees("again, slowly")
		ada.Sees("▲▲", "You hit the wall.")
		ada.DoesNotSee("><")
		ada.sees("← hit the wall")
		ada.Sees("game 1")
		ada.sees("Game 2")
	})
}

func TestTheCameraGoesToACutThatIsFarFromTheLoser(t *testing.T) {
	board := must(arena.NewBoard(arena.Setup{K: 51, H: 101, MaxTurn: 600, Starts: [2]arena.Head{
		{X: 5, Y: 50, Direction: arena.East}, {X: 10, Y: 5, Direction: arena.South},
	}}))
	for !board.Over() {
		board.Move(arena.Straight)
	}
	game, c := matches.Game{Record: board.Record("a", "b")}, term.NewCanvas(80, 24)
	var v boardView
	for moves := range len(game.Moves) + 1 {
		v.show(0, game, moves)
		v.draw(c, ui.Theme{}, i18n.English)
	}
	if text := c.String(); !strings.Contains(text, "><██") || !strings.Contains(text, "band cut here") {
		t.Errorf("the cut is not shown:\n%s", text)
	}
}

func TestAGuestComesBackByTheCodeOnTheLastFrame(t *testing.T) {
	for _, width := range []int{80, 40} {
		inRoom(t, func(r *room) {
			guest := r.join("")
			guest.Resize(width, 24)
			Challenge(guest.Env, "rat")
			guest.sees("597 turns left")
			code := regexp.MustCompile(`(\w{4}-){3}\w{4}`).FindString(guest.text())
			guest.Session.Close()
			r.terminals = nil

			again := r.join("")
			r.pass(10 * time.Second)
			must(again.Session.Account.Redeem(code))
			again.sees("Going on in", "596 turns left", code)
		})
	}
}
