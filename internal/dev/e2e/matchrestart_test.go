package e2e

import (
	"regexp"
	"testing"
	"time"
)

// stops are the two ways that a server goes down. A kill may lose the last second, so it comes after one.
var stops = map[string]func(*Server){
	"SIGTERM": func(s *Server) { s.Stop() },
	"SIGKILL": func(s *Server) { time.Sleep(1500 * time.Millisecond); s.Kill() },
}

func TestAMatchOutlivesTheServer(t *testing.T) {
	t.Parallel()
	for signal, stop := range stops {
		t.Run(signal, func(t *testing.T) {
			t.Parallel()
			server := Start(t)
			ada := server.Register(t, "Ada")
			adas := ada.Open("")
			adas.WaitFor("Paper band")
			guests := server.Connect(t, nil).Open("challenge Ada")
			adas.WaitFor("challenges you")
			adas.Send("\x19") // Ctrl+Y
			code := regexp.MustCompile(`press e and enter ([\w-]+)`).FindStringSubmatch(guests.WaitFor("press e and enter"))[1]
			adas.WaitFor("Game 2")
			if stop(server); signal == "SIGTERM" {
				adas.WaitFor("Your match is saved")
				guests.WaitFor("Your match is saved", code)
			}

			server.Restart()
			ada = server.Connect(t, ada.Key)
			adas = ada.Open("")
			adas.WaitFor("The server has restarted", "to come back", "game 2", "●")
			guests = server.Connect(t, nil).Open("resume " + code)
			adas.WaitGone("The server has restarted")
			guests.WaitFor("(you)")
			guests.Send("qy")
			adas.WaitFor("You win the match", "match m1")
		})
	}
}

func TestAMatchThatOnlyOneReturnsToChangesNoRating(t *testing.T) {
	t.Parallel()
	server := Start(t)
	ada, bob := server.Register(t, "Ada"), server.Register(t, "Bob")
	ada.Open("challenge Bob").WaitFor("Waiting for Bob")
	bob.Open("challenge Ada").WaitFor("YOU")
	stops["SIGKILL"](server)
	server.Restart()

	ada = server.Connect(t, ada.Key)
	adas := ada.Open("")
	adas.WaitFor("for Bob to come back")
	adas.Send("qy")
	adas.WaitFor("It is void, and changes no rating.")
	server.Connect(t, bob.Key).Open("").WaitFor("Your match with Ada did not go on")
	var board []arenaRow
	if ada.JSON("top arena --json", &board); len(board) != 0 {
		t.Errorf("the arena is %+v", board)
	}
}
