package e2e

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/charmbracelet/x/vt"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/replay"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/sim"
	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/keys"
	"github.com/ashen-depths/ashen-ssh/store"
)

// passTurns waits from one turn to another. It alternates two keys, so that
// neither is taken for a held one.
func passTurns(screen *Screen, from, to int) {
	for turn := from; turn < to; turn++ {
		screen.Send([]string{".", "5"}[turn%2])
	}
	screen.WaitFor(fmt.Sprint("Turn ", to))
}

func giveUpRun(screen *Screen) {
	screen.Send("\x18y")
	screen.WaitFor("Run abandoned")
}

type runInExport struct {
	ID      string
	Summary struct{ Seed string }
	Replay  []byte
}

func onlyRunOf(t *testing.T, c *Client) runInExport {
	t.Helper()
	var export struct{ Runs []runInExport }
	if c.JSON("export", &export); len(export.Runs) != 1 {
		t.Fatalf("exported %d runs, want 1", len(export.Runs))
	}
	return export.Runs[0]
}

func TestTheDailyStaysSecretUntilYouHaveFinishedIt(t *testing.T) {
	t.Parallel()
	const refusal = "would show you the daily descent"
	server := Start(t)
	ada, bob, cyd, guest := server.Register(t, "Ada"), server.Register(t, "Bob"), server.Register(t, "Cyd"), server.Connect(t, nil)

	adaPlays := ada.Open("play daily")
	passTurns(adaPlays, 0, 1)
	giveUpRun(adaPlays)
	run := onlyRunOf(t, ada)
	seed := run.Summary.Seed
	if morgue := ada.Output("morgue"); seed == "" || !strings.Contains(morgue, "Seed "+seed) {
		t.Fatalf("Ada's own morgue file lacks the seed %q:\n%s", seed, morgue)
	}
	cydPlays := cyd.Open("play daily")
	passTurns(cydPlays, 0, 2)

	learnsNothing := func(c *Client) {
		t.Helper()
		for _, command := range []string{"morgue " + run.ID, "replay " + run.ID + " --cast"} {
			if result := c.Run(command); result.Code == 0 || result.Stdout != "" || !strings.Contains(result.Stderr, refusal) {
				t.Errorf("%s: %+v", command, result)
			}
		}
		for _, command := range []string{"watch Cyd", "replay " + run.ID} {
			screen := c.Open(command)
			if text := screen.WaitFor(refusal); strings.Contains(text, "Depth 1/8") {
				t.Errorf("%s shows the dungeon:\n%s", command, text)
			}
			screen.HangUp()
		}
		for _, command := range []string{"top daily --json", "who --json", "status daily --json", "export"} {
			if result := c.Run(command); strings.Contains(result.Stdout+result.Stderr, seed) {
				t.Errorf("%s gives the seed away", command)
			}
		}
	}
	learnsNothing(bob)
	learnsNothing(guest)
	guest.Open("play daily").WaitFor("guests cannot enter")

	// Even told the seed, Bob cannot rehearse on it.
	menu := bob.Open("")
	menu.WaitFor("Practice")
	menu.Send("p")
	menu.WaitFor("Choose your kit")
	menu.Send(seed + Enter)
	menu.WaitFor(refusal)

	// Starting a try is not enough: he has to finish it.
	bobPlays := bob.Open("play daily")
	passTurns(bobPlays, 0, 1)
	learnsNothing(bob)
	giveUpRun(bobPlays)
	if morgue := bob.Output("morgue"); !strings.Contains(morgue, "Seed "+seed) {
		t.Errorf("Bob played another dungeon than Ada:\n%s", morgue)
	}
	bob.Open("replay "+run.ID).WaitFor("Ada", "Depth 1/8")
	bob.Open("watch Cyd").WaitFor("Watching Cyd", "Turn 2")
	bob.Open("play daily").WaitFor("had your try")
}

func TestBoardsAndTheWatchListChangeWithoutAKey(t *testing.T) {
	t.Parallel()
	server := Start(t)
	ada, bob := server.Register(t, "Ada"), server.Register(t, "Bob")
	board, list := bob.Open(""), bob.Open("")
	board.WaitFor("Leaderboards")
	board.Send("l")
	board.WaitFor("No name is on this board")
	list.WaitFor("Leaderboards")
	list.Send("w")
	list.WaitFor("Nobody is playing just now")

	plays := ada.Open("play")
	passTurns(plays, 0, 2)
	list.WaitFor("Ada", "on floor 1")
	list.Send("\x1b[H" + Enter) // Home: the deepest player is first
	list.WaitFor("Watching Ada", "Turn 2")
	plays.WaitFor("1 watching")

	giveUpRun(plays)
	board.WaitFor("Ada", "gave up", "1-1 of 1")
	board.Send("m")
	board.WaitFor("Ada the Wanderer, gave up on floor 1")
	board.Send("r")
	board.WaitFor("The end: gave up")
}

func TestAReplaySurvivesAHangUpAndACrash(t *testing.T) {
	t.Parallel()
	server := Start(t)
	ada := server.Register(t, "Ada")
	screen := ada.Open("play")
	passTurns(screen, 0, 2)
	screen.HangUp()

	screen = ada.Open("play")
	passTurns(screen, 2, 4)
	screen.Send(F5)
	screen.WaitUntil("the save is confirmed", regexp.MustCompile(`(?i)\bsaved\b`).MatchString)
	server.Kill()
	server.Restart()

	ada = server.Connect(t, ada.Key)
	screen = ada.Open("play")
	passTurns(screen, 4, 6)
	giveUpRun(screen)

	run := onlyRunOf(t, ada)
	recording, err := replay.Open(run.Replay)
	if err != nil {
		t.Fatal(err)
	}
	turn := 0
	for frame := range recording.Len() {
		next := recording.View(frame).Turn
		if next != turn && next != turn+1 {
			t.Fatalf("the replay jumps from turn %d to %d", turn, next)
		}
		turn = next
	}
	bob := server.Register(t, "Bob")
	bob.Open("replay "+run.ID).WaitFor("Turn 6", "The end: gave up")
	if last := lastScreenOfCast(t, bob.Output("replay "+run.ID+" --cast")); !strings.Contains(last, "Turn 6") {
		t.Errorf("the cast ends on\n%s", last)
	}
}

func TestAMatchExportsAsACast(t *testing.T) {
	t.Parallel()
	ada := Start(t).Register(t, "Ada")
	ada.Open("challenge rat").WaitFor("rematch") // she steers nowhere, and meets the wall
	if last := lastScreenOfCast(t, ada.Output("replay m1 --cast")); !strings.Contains(last, "rat wins the match") {
		t.Errorf("the cast ends on\n%s", last)
	}
}

// lastScreenOfCast plays an asciinema v2 cast up to the event that restores the terminal.
func lastScreenOfCast(t *testing.T, cast string) string {
	t.Helper()
	lines := strings.Split(strings.TrimSpace(cast), "\n")
	var header struct{ Version, Width, Height int }
	if err := json.Unmarshal([]byte(lines[0]), &header); err != nil || header.Version != 2 {
		t.Fatalf("header %s: %v", lines[0], err)
	}
	terminal, clock := vt.NewEmulator(header.Width, header.Height), 0.0
	for _, line := range lines[1 : len(lines)-1] {
		var at float64
		var kind, output string
		if err := json.Unmarshal([]byte(line), &[]any{&at, &kind, &output}); err != nil || kind != "o" || at < clock {
			t.Fatalf("event %s after %.3f s: %v", line, clock, err)
		}
		clock = at
		if _, err := terminal.WriteString(output); err != nil {
			t.Fatal(err)
		}
	}
	return terminal.String()
}

func TestTheAvengedHearOfItAtTheirNextLogin(t *testing.T) {
	t.Parallel()
	data, adaKey, bobKey := t.TempDir(), NewKey(t), NewKey(t)
	blow := stageVengeance(t, data, keys.From(adaKey.PublicKey()), keys.From(bobKey.PublicKey()))

	server := StartIn(t, data)
	bob := server.Connect(t, bobKey).Open("play")
	bob.WaitFor("ghost of Ada")
	bob.Send(string(rune('5' + blow.X - 3*blow.Y))) // the numpad
	bob.WaitFor("You lay the ghost of Ada to rest")
	server.Connect(t, adaKey).Open("").WaitFor("You are avenged: Bob")
}

// stageVengeance plays, with no server, until Ada is dead on the first floor and
// Bob's run is saved one blow from laying her ghost. It returns that blow's direction.
func stageVengeance(t *testing.T, data string, ada, bob keys.Key) game.Point {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	records, err := store.Open(data, store.Options{NoSync: true})
	check(err)
	defer records.Close()
	h, err := hub.New(records, hub.Config{})
	check(err)
	defer func() { check(h.Shutdown()) }()
	join := func(name string, key keys.Key) *hub.Session {
		session, err := h.Connect(hub.Visitor{Key: key})
		check(err)
		check(session.Account.Register(name))
		return session
	}

	fallen, avenger := join("Ada", ada), join("Bob", bob)
	for range 30 { // Bob may die, or the ghost fall to something other than a plain blow
		check(starve(fallen))
		_, err := records.TakeNotices(fallen.Account.Identity().ID) // of an earlier attempt
		check(err)
		run, err := avenger.Runs.Begin(store.SlotRanked, runs.Setup{})
		check(err)
		player := sim.NewPlayer(sim.Reckless, sim.Mixed)
		for v := run.State().View; v.Depth == 1 && v.Outcome == game.Playing; v = run.State().View {
			action := player.Act(v)
			if foe := v.MonsterAt(v.Hero.At.Add(action.At)); action.Verb == game.VerbMove && len(v.Hero.Statuses) == 0 &&
				foe != nil && foe.Name == "ghost of Ada" && foe.HitsToKill == 1 {
				return action.At
			}
			check(run.Apply(action))
		}
		if run.State().Ending == nil {
			check(run.Apply(game.Abandon()))
		}
		run.Leave()
	}
	t.Fatal("Bob never got the better of the ghost")
	return game.Point{}
}

// starve plays a ranked run in which the hero waits for death.
func starve(session *hub.Session) error {
	run, err := session.Runs.Begin(store.SlotRanked, runs.Setup{})
	if err != nil {
		return err
	}
	defer run.Leave()
	for err == nil && run.State().Ending == nil {
		action := game.Wait()
		if len(run.State().View.Offers) > 0 {
			action = game.Choose(0)
		}
		err = run.Apply(action)
	}
	return err
}
