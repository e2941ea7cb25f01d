package bot

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/dev/testenv"
)

// halfPlayedMatches returns the recorded matches between contest entries, each
// stopped after half of its moves.
func halfPlayedMatches(t *testing.T) []*arena.Board {
	data, err := os.ReadFile(testenv.SharedFile(t, "paper-band/matches.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	var boards []*arena.Board
	for line := range strings.Lines(string(data)) {
		var match struct{ ID string }
		if err := json.Unmarshal([]byte(line), &match); err != nil {
			t.Fatal(err)
		}
		if !strings.HasPrefix(match.ID, "t") {
			continue
		}
		record, err := arena.ParseRecord([]byte(line))
		if err != nil {
			t.Fatal(err)
		}
		board, err := arena.NewBoard(record.Setup)
		if err != nil {
			t.Fatal(err)
		}
		for _, turn := range record.Moves[:len(record.Moves)/2] {
			board.Move(turn)
		}
		boards = append(boards, board)
	}
	return boards
}

// Real entries leave ragged borders and islands that warden's own games lack. It
// takes each seat in turn, so it starts behind in half of these games. Without
// -games only the first match is played, against one partner.
func TestWardenTakesOverRecordedMatches(t *testing.T) {
	boards, partners := halfPlayedMatches(t), []string{"jailer", "farmer", "lurker", "prowler", "shadow"}
	if *games == 0 {
		boards, partners = boards[:1], partners[:1]
	}
	for _, name := range partners {
		t.Run(name, func(t *testing.T) {
			wins, lost := 0, map[arena.Reason]int{}
			for _, board := range boards {
				for _, seat := range []arena.Player{arena.Player1, arena.Player2} {
					var players [2]player
					players[seat.Index()], players[seat.Other().Index()] = house("warden")(0), sparringPartners[name](0)
					if result := playOut(board.Clone(), players); result.Winner == seat {
						wins++
					} else {
						lost[result.Reason]++
					}
				}
			}
			t.Logf("won %d of %d; not won by %v", wins, 2*len(boards), lost)
			if wins <= len(boards) {
				t.Error("want more than half")
			}
		})
	}
}
