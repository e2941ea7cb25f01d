package e2e

import (
	"strings"
	"testing"
)

type arenaRow struct {
	Name         string
	Rating       int
	Provisional  bool
	Wins, Losses int
}

func TestTwoClientsPlayAMatchAndAreRatedOnce(t *testing.T) {
	t.Parallel()
	server := Start(t)
	ada, bob, cleo := server.Register(t, "Ada"), server.Register(t, "Bob"), server.Register(t, "Cleo")
	bobs := bob.Open("play")
	bobs.WaitFor("Depth 1")
	adas := ada.Open("challenge bob")
	bobs.WaitFor("Ada challenges you")
	if !strings.Contains(bobs.Raw(), "\a") {
		t.Error("no bell rang")
	}
	bobs.Send("\x19") // Ctrl+Y
	adas.WaitFor("YOU")
	cleos := cleo.Open("watch Ada")

	// Bob drives at the nearer side wall, which is a step closer than the one ahead of Ada.
	for _, game := range []string{"Game 1", "Game 2"} {
		if strings.HasPrefix(bobs.WaitFor(game, "YOU"), "  Bob") {
			bobs.Send(Left)
		} else {
			bobs.Send(Right)
		}
		bobs.WaitFor("You hit the wall.")
	}
	adas.WaitFor("You win the match, 2-0", "Bob hit the wall.", "1662?")
	cleos.WaitFor("Ada wins the match, 2-0")
	bobs.WaitFor("Ada wins the match")
	bobs.Send(Enter)
	bobs.WaitFor("Depth 1")

	var matches []struct {
		ID      string
		Players [2]string
	}
	if bob.JSON("matches --json", &matches); len(matches) != 1 || matches[0].Players != [2]string{"Ada", "Bob"} {
		t.Fatalf("Bob's matches are %+v", matches)
	}
	var board []arenaRow
	ada.JSON("top arena --json", &board)
	if len(board) != 2 || board[0] != (arenaRow{"Ada", 1662, true, 1, 0}) || board[1] != (arenaRow{"Bob", 1338, true, 0, 1}) {
		t.Errorf("the arena is %+v", board)
	}
	replay := cleo.Open("replay " + matches[0].ID)
	replay.WaitFor("game 1/2", "Bob hit the wall.")
}

func TestAPlayerWhoDropsComesBack(t *testing.T) {
	t.Parallel()
	server := Start(t)
	ada, bob := server.Register(t, "Ada"), server.Register(t, "Bob")
	adas := ada.Open("challenge Bob")
	adas.WaitFor("Waiting for Bob")
	bob.Open("challenge Ada").WaitFor("YOU")
	bob.TCP.Close()
	adas.WaitFor("Bob has dropped")

	bobs := server.Connect(t, bob.Key).Open("")
	bobs.WaitFor("Bob (you)", "YOU")
	adas.WaitGone("Bob has dropped")
	adas.WaitFor("hit the wall.")
}

func TestTwoClientsRace(t *testing.T) {
	t.Parallel()
	server := Start(t)
	adas, bobs := startRace(server.Register(t, "Ada"), server.Register(t, "Bob"))
	adas.WaitFor("Bob")
	bobs.WaitFor("Ada")

	// Neither gets deeper than the other, so when both have given up it is a draw.
	for _, screen := range []*Screen{adas, bobs} {
		screen.WaitGone("Starts in")
		screen.Send("\x18y") // Ctrl+X
	}
	adas.WaitFor("drawn")
	bobs.WaitFor("drawn")
}
