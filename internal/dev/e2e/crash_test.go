package e2e

import (
	"errors"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"github.com/ashen-depths/ashen-ssh/keys"
	"github.com/ashen-depths/ashen-ssh/store"
)

var (
	turnShown   = regexp.MustCompile(`Turn (\d+)`)
	endingShown = regexp.MustCompile(`You have died|Run abandoned|Victory`)
)

// witness plays while the server is killed, and remembers what it was shown.
type witness struct {
	key      ssh.Signer
	quitter  bool // abandons runs often, so that kills fall near their ends
	screen   *Screen
	sights   []sight
	sawEnd   bool
	run      store.RunID // live after the last round
	finished int
}

type sight struct {
	turn int
	at   time.Time
}

func (w *witness) look() {
	text := w.screen.Text()
	w.sawEnd = w.sawEnd || endingShown.MatchString(text)
	if match := turnShown.FindStringSubmatch(text); match != nil {
		turn, _ := strconv.Atoi(match[1])
		w.sights = append(w.sights, sight{turn, time.Now()})
	}
}

// act looks for trouble: it explores, fights and goes down, and never heals.
func (w *witness) act(random *rand.Rand) {
	switch w.look(); {
	case w.sawEnd:
	case w.quitter && random.IntN(40) == 0:
		w.screen.Send("\x18y")
	case strings.Contains(w.screen.Text(), "choose one"):
		w.screen.Send(Enter)
	default:
		w.screen.Send([]string{"o", "o", ">", Tab, ".5.5.5"}[random.IntN(5)])
	}
}

// verify compares the database with what was shown before the kill.
func (w *witness) verify(t *testing.T, records *store.Store, killed time.Time) {
	t.Helper()
	account, err := records.AccountByKey(keys.From(w.key.PublicKey()))
	check(t, err)
	runs, err := records.RunsOf(account.ID, store.Page{})
	check(t, err)
	live, err := records.PeekRun(account.ID, store.SlotRanked)
	alive := !errors.Is(err, store.ErrNotFound)

	// A run was on the screen, so now it is either live or finished, once.
	switch ended := len(runs) - w.finished; {
	case alive && (ended != 0 || w.sawEnd):
		t.Fatalf("%s is back from the dead in %v", account.Name, live.ID)
	case !alive && ended != 1:
		t.Fatalf("%s's run has %d results", account.Name, ended)
	case w.run != 0 && (alive && live.ID != w.run || !alive && runs[0].ID != w.run):
		t.Fatalf("%s's run %v was replaced", account.Name, w.run)
	}
	for _, s := range w.sights {
		if age := killed.Sub(s.at); alive && age > time.Second && s.turn > live.Progress.Turn {
			t.Fatalf("%s is back at turn %d, but saw turn %d %v before the kill", account.Name, live.Progress.Turn, s.turn, age)
		}
	}
	w.run, w.finished, w.sights, w.sawEnd = live.ID, len(runs), nil, false
}

func TestKillingTheServerLosesAtMostASecond(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(9, 9))
	server := Start(t)
	witnesses := []*witness{
		{key: server.Register(t, "Ada").Key},
		{key: server.Register(t, "Bob").Key},
		{key: server.Register(t, "Quitter").Key, quitter: true},
	}
	for round := range rounds(3, 100) {
		for _, w := range witnesses {
			w.screen = server.Connect(t, w.key).Open("play")
			w.screen.WaitFor("Turn ")
		}
		// Every other round is long enough for something to be a second old.
		length := time.Duration(1-round%2)*time.Second + time.Duration(random.Int64N(int64(800*time.Millisecond)))
		for began := time.Now(); time.Since(began) < length; time.Sleep(time.Duration(random.Int64N(int64(8 * time.Millisecond)))) {
			witnesses[random.IntN(len(witnesses))].act(random)
		}
		killed := time.Now()
		server.Kill()

		if out, err := Command(t, "check", "--data", server.Data).CombinedOutput(); err != nil {
			t.Fatalf("round %d: check: %v\n%s", round, err, out)
		}
		records, err := store.Open(server.Data, store.Options{})
		check(t, err)
		for _, w := range witnesses {
			w.screen.Wait()
			w.look()
			w.verify(t, records, killed)
		}
		check(t, records.Close())
		server.Restart()
	}
	t.Logf("runs finished: %d, %d and %d", witnesses[0].finished, witnesses[1].finished, witnesses[2].finished)
}
