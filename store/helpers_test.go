package store

import (
	"crypto/ed25519"
	"crypto/sha256"
	"errors"
	"reflect"
	"testing"

	"golang.org/x/crypto/ssh"

	"github.com/ashen-depths/ashen-ssh/keys"
)

func must[T any](value T, err error) T {
	ok(err)
	return value
}

func ok(err error) {
	if err != nil {
		panic(err)
	}
}

func errorOf[T any](_ T, err error) error { return err }

func equal[T any](t testing.TB, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func fails(t testing.TB, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("got the error %v, want %v", got, want)
	}
}

func newStore(t testing.TB) *Store { return openStore(t, t.TempDir(), Options{NoSync: true}) }

// openStore checks the database's consistency when the test ends.
func openStore(t testing.TB, dir string, options Options) *Store {
	s := must(Open(dir, options))
	t.Cleanup(func() {
		ok(s.Close())
		if report, err := Check(dir); err != nil || len(report.Problems) > 0 {
			t.Errorf("check after the test: %v %q", err, report.Problems)
		}
	})
	return s
}

func keyFor(name string) keys.Key {
	seed := sha256.Sum256([]byte(name))
	return keys.From(must(ssh.NewPublicKey(ed25519.NewKeyFromSeed(seed[:]).Public())))
}

func register(s *Store, name string) AccountID {
	return must(s.Register(Registration{Name: name, Key: keyFor(name)})).ID
}

func start(s *Store, id AccountID, slot Slot) Claim {
	info := RunInfo{Account: id, Slot: slot, Ranked: slot != SlotPractice}
	if slot == SlotDaily {
		info.Day = DayOf(now())
	}
	return must(s.StartRun(info, Progress{Depth: 1}, []byte("start"))).Claim
}

func finish(s *Store, id AccountID, slot Slot, outcome Outcome) Run {
	return must(s.FinishRun(Ending{Claim: start(s, id, slot), Outcome: outcome, Replay: []byte("replay")}))
}

// winnerGains rates a match that the first player won.
func winnerGains(before [2]Rating) [2]Rating {
	for side, change := range []float64{10, -10} {
		if before[side].IsZero() {
			before[side] = Rating{Value: 1500, Deviation: 350}
		}
		before[side].Value += change
	}
	return before
}

func beat(s *Store, winner, loser AccountID) Match {
	match := Match{ID: s.NextMatchID(), Players: [2]MatchPlayer{{Account: winner, Wins: 2}, {Account: loser}}, Rated: true}
	return must(s.RecordMatch(match, [][]byte{[]byte("one"), []byte("two")}, winnerGains))
}

func namesOn(s *Store, board Board) (names []string) {
	for _, entry := range must(s.Standings(board, 0, Page{})).Entries {
		names = append(names, entry.Name)
	}
	return names
}
