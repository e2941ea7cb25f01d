package bot

import (
	"cmp"
	"flag"
	"maps"
	"math"
	"slices"
	"testing"

	"github.com/ashen-depths/ashen-ssh/arena"
)

var games = flag.Int("games", 0, "games for each pairing of the strength tests, which then use both boards")

// field is a board on which strength is measured.
type field struct {
	name          string
	rules         arena.Rules
	k, h, maxTurn int
}

var fields = []field{
	{"38x21", arena.Classic, 19, 21, 600},
	{"102x101", arena.Tournament, 51, 101, 2000},
}

func (f field) board(tb testing.TB, seed uint64) *arena.Board {
	return newBoard(tb, f.rules, f.k, f.h, f.maxTurn, seed)
}

// series plays a against b, sides swapping, and fails the test unless a wins the
// given share. Without -games it plays a few on the small board, and asks only
// for half.
func series(t *testing.T, a, b func(uint64) player, few int, share float64) {
	on, count := fields, uint64(*games)
	if count == 0 {
		on, count, share = fields[:1], rounds(few), 0.5
	}
	for _, f := range on {
		t.Run(f.name, func(t *testing.T) {
			wins, won, lost := 0, map[arena.Reason]int{}, map[arena.Reason]int{}
			for game := range count {
				seat := arena.Player1 + arena.Player(game%2)
				var players [2]player
				players[seat.Index()], players[seat.Other().Index()] = a(game), b(game)
				if result := playOut(f.board(t, game/2), players); result.Winner == seat {
					wins++
					won[result.Reason]++
				} else {
					lost[result.Reason]++
				}
			}
			t.Logf("won %d of %d: by %v; not won by %v", wins, count, won, lost)
			if float64(wins) < share*float64(count) {
				t.Errorf("want at least %.0f%%", 100*share)
			}
		})
	}
}

func TestEachReleasedBotBeatsTheOneBelow(t *testing.T) {
	released := []string{"rat", "ghoul", "wraith", "warden"}
	for i, name := range released[1:] {
		t.Run(name, func(t *testing.T) { series(t, house(name), house(released[i]), 6, 0.8) })
	}
}

// Without the home rule, which the small board lacks, two equally careful players
// each win the games in which they move first: hence only half is asked for.
func TestWardenBeatsItsSparringPartners(t *testing.T) {
	for _, name := range slices.Sorted(maps.Keys(sparringPartners)) {
		t.Run(name, func(t *testing.T) { series(t, house("warden"), sparringPartners[name], 2, 0.5) })
	}
}

func TestANoviceBeatsRat(t *testing.T) {
	series(t, newNovice, house("rat"), 40, 0.5)
}

// The ladder has a rung at which a learner's games could go either way.
func TestANoviceMeetsItsMatch(t *testing.T) {
	count, nearest := cmp.Or(*games, 20), 1.0
	for _, name := range Names()[:5] {
		wins := winsOf(t, newNovice, house(name), count)
		t.Logf("won %d of %d against %s", wins, count, name)
		nearest = min(nearest, math.Abs(float64(wins)/float64(count)-0.5))
	}
	if nearest > 0.2 {
		t.Error("want a bot that it beats in 30% to 70% of their games")
	}
}

// winsOf returns a's wins against b on the small board, sides swapping.
func winsOf(t *testing.T, a, b func(uint64) player, count int) (wins int) {
	for game := range uint64(count) {
		seat := arena.Player1 + arena.Player(game%2)
		var players [2]player
		players[seat.Index()], players[seat.Other().Index()] = a(game), b(game)
		if playOut(fields[0].board(t, game), players).Winner == seat {
			wins++
		}
	}
	return wins
}
