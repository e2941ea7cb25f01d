//go:build amd64 && !amd64.v3

package bot

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"github.com/ashen-depths/ashen-ssh/arena"
)

// These digests are of games that the first release played, and never change. They
// hold where the compiler does not fuse floating-point operations.
func TestReleasedBotsKeepTheirPlay(t *testing.T) {
	released := []struct{ name, digest string }{
		{"rat", "aa715944eb1906e3"},
		{"ghoul", "1a7ac54763a92af9"},
		{"wraith", "a3332ece5cf42fae"},
		{"warden", "eb772d4da71e3476"},
	}
	boards := []field{
		{"18x15", arena.Classic, 9, 15, 50},
		{"38x21", arena.Classic, 19, 21, 300},
		{"102x101", arena.Tournament, 51, 101, 80},
	}
	for _, first := range released {
		digest := sha256.New()
		for i, second := range released {
			for _, f := range boards {
				seed := uint64(i)
				board := f.board(t, seed)
				playOut(board, [2]player{house(first.name)(seed), house(second.name)(seed + 1)})
				fmt.Fprintf(digest, "%v\n", board.MovesSince(0))
			}
		}
		if got := fmt.Sprintf("%.8x", digest.Sum(nil)); got != first.digest {
			t.Errorf("the games in which %s moves first have the digest %s, want %s", first.name, got, first.digest)
		}
	}
}
