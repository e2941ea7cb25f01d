package arena_test

import (
	"strings"
	"testing"

	"github.com/ashen-depths/ashen-ssh/arena"
)

func TestOptionsAreRefusedByName(t *testing.T) {
	for want, opts := range map[string]arena.Options{
		"k must be an odd number from 3 to 251, not 8":       {K: 8},
		"k must be an odd number from 3 to 251, not -3":      {K: -3},
		"h must be an odd number from 3 to 501, not 14":      {H: 14},
		"h must be an odd number from 3 to 501, not 1000001": {H: 1000001},
		"grace must not be":    {Grace: -1},
		"max_turn must be":     {MaxTurn: arena.MaxTurns + 1},
		"max_time must be":     {MaxTime: -1},
		"rules must be":        {Rules: 2},
		"starts[1]: (18, 0)":   {Starts: &[2]arena.Head{{}, {X: 18}}},
		"starts[0]: direction": {Starts: &[2]arena.Head{{Direction: 4}, {X: 9}}},
		"both players":         {Starts: &[2]arena.Head{}},
	} {
		if _, err := arena.Match("a", nil, "b", nil, opts); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want %q", err, want)
		}
	}
}

func TestZeroOptionsAreClassic(t *testing.T) {
	want := arena.Setup{K: 9, H: 15, MaxTurn: 50, Starts: [2]arena.Head{head(4, 7, arena.North), head(13, 7, arena.North)}}
	if got, err := (arena.Options{}).Setup(); err != nil || got != want {
		t.Errorf("got %+v, %v; want %+v", got, err, want)
	}
}

func TestTournamentStartsFollowTheSeedAndCoverTheirRange(t *testing.T) {
	shifts, directions := map[int]bool{}, map[arena.Direction]bool{}
	for seed := range uint64(100) {
		opts := arena.Options{Rules: arena.Tournament, Seed: seed}
		setup, err := opts.Setup()
		if again, _ := opts.Setup(); err != nil || again != setup {
			t.Fatalf("seed %d gave %+v, %v and then %+v", seed, setup, err, again)
		}
		for i, start := range setup.Starts {
			shifts[start.X-25-51*i], shifts[start.Y-50], directions[start.Direction] = true, true, true
		}
	}
	if len(shifts) != 7 || !shifts[-3] || !shifts[3] || len(directions) != 4 {
		t.Errorf("shifts %v and directions %v, want -3..3 and all four", shifts, directions)
	}
}

func TestTournamentHomesAreWholeOnSmallBoards(t *testing.T) {
	for seed := range uint64(200) {
		setup, err := arena.NewSetup(arena.Tournament, 3+int(seed%4)*2, 3+int(seed%5)*2, 10, seed)
		if err != nil {
			t.Fatal(err)
		}
		if got := areas(newBoard(t, setup).View); got != [2]int{9, 9} {
			t.Errorf("%+v starts with areas %v", setup, got)
		}
	}
}
