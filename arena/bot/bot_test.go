package bot

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/ashen-depths/ashen-ssh/arena"
)

func house(name string) func(seed uint64) player {
	return func(seed uint64) player { return &Bot{style: styleOf(name), seed: seed} }
}

func playOut(board *arena.Board, players [2]player) arena.Result {
	for !board.Over() {
		board.Move(players[board.Mover().Index()].Move(board.View))
	}
	result, _ := board.Result()
	return result
}

func TestNames(t *testing.T) {
	if got, want := Names(), []string{"rat", "moth", "hare", "ghoul", "spider", "wraith", "knight", "warden"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if _, err := New("Warden", 0); err != nil {
		t.Error(err)
	}
	if Rating("Warden") != Rating("warden") || Rating("dragon") != 0 {
		t.Errorf("Warden is rated %d, and dragon %d", Rating("Warden"), Rating("dragon"))
	}
	if _, err := New("dragon", 0); err == nil || !strings.Contains(err.Error(), strings.Join(Names(), ", ")) {
		t.Errorf("got %v, want an error that lists the bots", err)
	}
}

func TestTheSeedDecidesTheGame(t *testing.T) {
	moves := func(name string, seed uint64) string {
		first, _ := New(name, seed)
		second, _ := New("wraith", seed)
		record, err := arena.Match(name, first.Play, "wraith", second.Play, arena.Options{})
		if err != nil || record.Result.Reason == arena.Failed {
			t.Fatalf("%s: %+v, %v", name, record.Result, err)
		}
		return fmt.Sprintf("%d", record.Moves)
	}
	for _, name := range Names() {
		if game := moves(name, 1); game != moves(name, 1) || game == moves(name, 2) {
			t.Errorf("%s: want one game for each seed", name)
		}
	}
}

func suicidal(v arena.View, turn arena.Turn) bool {
	to := v.Head(v.Mover()).Moved(turn).Point()
	return !v.Contains(to) || v.Band(to) == v.Mover()
}

// One move in ten is played at random over the bot's head, which leads it into
// corners that it would not choose, and shows that it follows the real game.
func TestNoBotKillsItselfWhileAnotherMoveExists(t *testing.T) {
	for _, name := range Names() {
		for seed := range rounds(30) {
			rng := rand.New(rand.NewPCG(seed, 0))
			board := newBoard(t, arena.Rules(seed%2), 3+2*rng.IntN(4), 3+2*rng.IntN(6), 60, seed)
			bots := [2]player{house(name)(seed), house(Names()[rng.IntN(len(styles))])(seed)}
			for !board.Over() {
				open := slices.DeleteFunc(slices.Clone(turns[:]), func(turn arena.Turn) bool { return suicidal(board.View, turn) })
				turn := bots[board.Mover().Index()].Move(board.View)
				if len(open) > 0 && !slices.Contains(open, turn) {
					t.Fatalf("%s, seed %d: played %v with %v open", name, seed, turn, open)
				}
				if len(open) > 0 && rng.IntN(10) == 0 {
					turn = open[rng.IntN(len(open))]
				}
				board.Move(turn)
			}
		}
	}
}

func TestBotsPlayOnTheLargestBoard(t *testing.T) {
	board := newBoard(t, arena.Tournament, arena.MaxK, arena.MaxH, int(rounds(100)), 0)
	result := playOut(board, [2]player{house("warden")(0), house("rat")(0)})
	if result.Reason != arena.TurnLimit || result.Areas[0] == 9 {
		t.Errorf("got %+v, want the turns to run out with ground won", result)
	}
}

// BenchmarkMove plays each bot against itself, so one operation is a whole game.
func BenchmarkMove(b *testing.B) {
	for _, field := range fields {
		for _, name := range Names() {
			b.Run(field.name+"/"+name, func(b *testing.B) {
				moves, seed := 0, uint64(0)
				for b.Loop() {
					board := field.board(b, seed)
					playOut(board, [2]player{house(name)(seed), house(name)(seed)})
					moves += board.MoveCount()
					seed++
				}
				b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(moves), "µs/move")
			})
		}
	}
}
