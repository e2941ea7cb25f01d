package e2e

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"
)

// remoteBot is a session of `ssh HOST bot` whose part the test plays.
type remoteBot struct {
	t       *testing.T
	session *ssh.Session
	in      io.Writer
	out     *json.Decoder
}

type botMessage struct {
	Type, Text    string
	Seq, Moves    int
	Tick, Latency float64
	Missed        int
	Result        []any
	TimeLeft      []float64
	Me            struct{ ID, Direction int }
}

func startRemoteBot(t *testing.T, owner *Client, arguments string) *remoteBot {
	t.Helper()
	session, err := owner.NewSession()
	if err != nil {
		t.Fatal(err)
	}
	giveUp := time.AfterFunc(2*Patience, func() { session.Close() })
	t.Cleanup(func() { giveUp.Stop() })
	in, _ := session.StdinPipe() // these fail only after Start
	out, _ := session.StdoutPipe()
	if err := session.Start("bot " + arguments); err != nil {
		t.Fatal(err)
	}
	bot := &remoteBot{t, session, in, json.NewDecoder(out)}
	bot.say(`{"protocol": 1, "grids": "changes"}`)
	return bot
}

func (b *remoteBot) say(format string, args ...any) { fmt.Fprintf(b.in, format+"\n", args...) }

// next returns the next message of the type, and passes over others.
func (b *remoteBot) next(kind string) botMessage {
	b.t.Helper()
	for {
		var m botMessage
		if err := b.out.Decode(&m); err != nil {
			b.t.Fatalf("waiting for %q: %v", kind, err)
		}
		if m.Type == kind {
			return m
		}
	}
}

// drive gives one answer to every move until the session ends, and returns how many games did.
func (b *remoteBot) drive(turn string) (games int) {
	for m := (botMessage{}); b.out.Decode(&m) == nil; m = (botMessage{}) {
		switch m.Type {
		case "move":
			b.say(`{"seq": %d, "turn": %q}`, m.Seq, turn)
		case "end":
			games++
		}
	}
	return games
}

func botRatings(c *Client) map[string]float64 {
	var rows []struct {
		Name   string
		Rating float64
	}
	c.JSON("top bots --json", &rows)
	ratings := map[string]float64{}
	for _, row := range rows {
		ratings[row.Name] = row.Rating
	}
	return ratings
}

func awaitOnline(t *testing.T, c *Client, name string) {
	t.Helper()
	Eventually(t, name+" is online", func() bool { return strings.Contains(c.Output("who"), name) })
}

func TestLadderPairsTwoBotsAndRatesThem(t *testing.T) {
	t.Parallel()
	server := Start(t)
	ada, bo := server.Register(t, "Ada"), server.Register(t, "Boris")
	circler, rammer := startRemoteBot(t, ada, "circler --ladder --matches 1"), startRemoteBot(t, bo, "rammer --ladder --matches 1")
	rammed := make(chan int)
	go func() { rammed <- rammer.drive("straight") }()
	if games := []int{circler.drive("left"), <-rammed}; !slices.Equal(games, []int{2, 2}) {
		t.Errorf("the bots saw %v games end, want two each", games)
	}
	if err := circler.session.Wait(); err != nil {
		t.Errorf("leaving after its match: %v", err)
	}
	if ratings := botRatings(ada); ratings["Boris/rammer"] == 0 || ratings["Ada/circler"] <= ratings["Boris/rammer"] {
		t.Errorf("the bots board is %v, want the winner above the loser", ratings)
	}
}

func TestBotThatMissesATickGoesStraightAndItsLateAnswerIsDropped(t *testing.T) {
	t.Parallel()
	server := Start(t)
	ada, bo := server.Register(t, "Ada"), server.Register(t, "Boris")
	bot := startRemoteBot(t, ada, "slow")
	awaitOnline(t, bo, "Ada/slow")
	bo.Open("challenge Ada/slow")

	if start := bot.next("start"); start.Tick == 0 || len(start.TimeLeft) != 2 {
		t.Fatalf("got %+v, want a game in real time", start)
	}
	first := bot.next("move")
	for previous := first; previous.Moves < first.Moves+8; {
		now := bot.next("move")
		if now.Me.Direction != first.Me.Direction {
			t.Fatalf("by move %d it has turned", now.Moves)
		}
		if now.Missed != (now.Moves-previous.Moves)/2 {
			t.Errorf("from move %d to %d it is told of %d missed ticks", previous.Moves, now.Moves, now.Missed)
		}
		bot.say(`{"seq": %d, "turn": "left"}`, previous.Seq)
		previous = now
	}
	if latency := bot.next("move").Latency; latency < 0.05 {
		t.Errorf("answers a tick late took %v s", latency)
	}

	bot.say("oops")
	if refusal := bot.next("error"); !strings.Contains(refusal.Text, "oops") {
		t.Errorf("the cause is given as %q", refusal.Text)
	}
	Eventually(t, "the match is recorded as forfeited", func() bool { return strings.Contains(bo.Output("matches --json"), `"error"`) })
}

func TestBotCommandRefusals(t *testing.T) {
	t.Parallel()
	server := Start(t)
	ada := server.Register(t, "Ada")
	const hello = `{"protocol": 1}` + "\n"
	for _, test := range []struct {
		client               *Client
		command, input, want string
	}{
		{server.Connect(t, nil), "bot", hello, "register NAME"},
		{ada, "bot", `{"protocol": 7}`, "speaks protocol 7"},
		{ada, "bot", hello + strings.Repeat("x", 70_000), "over 64 KiB"},
		{ada, "bot", hello + `{"seq": 1}`, "answered seq 1"},
		{ada, "bot", hello, "closed its output"},
		{ada, "bot --challenge nobody", hello, "nobody here is called"},
		{ada, "bot --challenge rat --board huge", hello, "the board must be"},
	} {
		got := test.client.RunWithInput(test.command, test.input)
		if got.Code == 0 || !strings.Contains(got.Stderr, test.want) || !strings.Contains(got.Stdout, `{"type":"error"`) {
			t.Errorf("%s with %.30q: got %+v, want %q", test.command, test.input, got, test.want)
		}
	}
}
