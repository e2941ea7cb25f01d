package e2e

import (
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"
)

// flood starts a run on a screen, discards what is drawn, and calls send.
func flood(c *Client, width, height uint32, send func(ssh.Channel)) (done <-chan struct{}) {
	channel := bareSession(c, "play", width, height)
	go func() { _, _ = io.Copy(io.Discard, channel) }()
	sent := make(chan struct{})
	go func() {
		defer close(sent)
		send(channel)
	}()
	return sent
}

func resizeHugely(c ssh.Channel) {
	for i := range uint32(2000) {
		_, _ = c.SendRequest("window-change", false, ssh.Marshal(struct{ Columns, Rows, Dx, Dy uint32 }{Columns: 1<<32 - 1, Rows: 100 + i%2*65000}))
	}
}

func TestFloodsCostLittleMemoryAndDelayNobody(t *testing.T) {
	t.Parallel()
	// The floods may hold an SSH window of 2 MiB each for the paste and the keys,
	// and the largest screen. Keeping half of either text would be over the limit.
	const textMiB, heldLimitMiB = 30, 14
	server := Start(t, withMetrics)
	screen := playTurns(server.Register(t, "Ada"), 1)
	before := heldMiB(server)
	capMemory(server, 256<<20) // against a spike too brief to be sampled

	paster := server.Register(t, "Paster")
	pasted := flood(paster, 80, 24, func(c ssh.Channel) { _, _ = io.WriteString(c, Paste(strings.Repeat("wasd.", textMiB<<20/5))+".") })
	typed := flood(server.Register(t, "Typist"), 80, 24, func(c ssh.Channel) { _, _ = io.WriteString(c, strings.Repeat("ad", textMiB<<20/2)) })
	resized := flood(server.Connect(t, nil), 65535, 65535, resizeHugely)

	var delays []time.Duration
	var held float64
	measure := func() {
		shown, sent := screen.Text(), time.Now()
		screen.Send("c") // opens or closes the character sheet, which no monster can interrupt
		screen.WaitUntil("the key is answered", func(text string) bool { return text != shown })
		delays = append(delays, time.Since(sent))
		held = max(held, heldMiB(server)-before)
	}
	deadline := time.After(3 * Patience)
	for _, done := range []<-chan struct{}{resized, pasted, typed} { // the typist is done once dropped
		for sending := true; sending; {
			measure()
			select {
			case <-done:
				sending = false
			case <-deadline:
				t.Fatal("a flood was neither read to its end nor dropped")
			case <-time.After(400 * time.Millisecond):
			}
		}
	}

	slices.Sort(delays)
	median := delays[len(delays)/2]
	t.Logf("median delay %v, worst %v; the floods held %.1f MiB", median, delays[len(delays)-1], held)
	if held > heldLimitMiB {
		t.Errorf("the floods held more than %d MiB", heldLimitMiB)
	}
	if median > 500*time.Millisecond { // which leaves room for the race detector and a busy machine
		t.Error("the floods delayed another player")
	}
	if drops := metric(server, `ashen_drops_total{reason="flood"}`); drops != 1 {
		t.Errorf("%v clients were dropped for flooding, want the typist alone", drops)
	}
	Eventually(t, "the key after the paste, and none in it, is played", func() bool { return runStatus(paster).Turn == 1 })
}
