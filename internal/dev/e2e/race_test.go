package e2e

import (
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"
)

// startRace has Ada challenge Bob to a short race, and returns their screens at the countdown.
func startRace(ada, bob *Client) (adas, bobs *Screen) {
	bobs = bob.Open("")
	adas = ada.Open("challenge Bob")
	bobs.WaitFor("Ada challenges you")
	bobs.Send("\x0e") // Ctrl+N
	adas.WaitFor("Bob declined")
	adas.Send("cBob" + Enter + Up + Right + Enter)
	bobs.WaitFor("Ada challenges you to a race down 3 floors")
	bobs.Send("\x19") // Ctrl+Y
	for _, screen := range []*Screen{adas, bobs} {
		screen.WaitFor("Depth 1", "Starts in")
	}
	return adas, bobs
}

func TestARaceOutlivesTheServer(t *testing.T) {
	t.Parallel()
	const mayBeLost = time.Second // of play, by a crash
	for name, stop := range map[string]func(*testing.T, *Server, *Screen){
		"SIGTERM": func(t *testing.T, server *Server, racer *Screen) {
			server.Stop()
			if racer.Wait(); !strings.Contains(racer.Raw(), "Your race is saved") || !strings.Contains(racer.Text(), "5 minutes for you.") {
				t.Errorf("the racer was told:\n%s", racer.Text())
			}
		},
		"SIGKILL": func(_ *testing.T, server *Server, _ *Screen) {
			time.Sleep(mayBeLost)
			server.Kill()
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server, keys := Start(t), map[string]ssh.Signer{"Ada": NewKey(t), "Bob": NewKey(t)}
			login := func(name string) *Client { return server.Connect(t, keys[name]) }
			for name := range keys {
				login(name).Output("register " + name)
			}
			adas, _ := startRace(login("Ada"), login("Bob"))
			adas.WaitGone("Starts in")
			adas.Send(".5")
			adas.WaitFor("Turn 2")
			stop(t, server, adas)
			server.Restart()

			adas = login("Ada").Open("")
			adas.WaitFor("The server has restarted", "In 5 minutes")
			bobs := login("Bob").Open("play")
			adas.WaitFor("Starts in")
			adas.WaitGone("Starts in")
			adas.Send(".")
			adas.WaitFor("Turn 3")
			bobs.WaitGone("Starts in")
			for _, screen := range []*Screen{adas, bobs} {
				screen.Send("\x18y") // Ctrl+X
			}
			adas.WaitFor("drawn")
			bobs.WaitFor("drawn")
		})
	}
}
