package store

import (
	"strconv"
	"strings"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

var errOtherEdition = i18n.Error("store.other_edition")

// editionOf reads an edition as it was given or stored: none means the first.
func editionOf(edition int) int { return max(edition, 1) }

// editionMark stands between a board's name and the edition that it is narrowed to.
const editionMark = "@"

// In narrows BoardRuns, BoardFastest or a month's board to the runs of one
// edition, each player's best among those. Any other board is returned as it
// is: a day has only one edition, and ratings have none.
func (b Board) In(edition int) Board {
	whole, _, _ := strings.Cut(string(b), editionMark)
	if board := Board(whole); board != BoardRuns && board != BoardFastest && !strings.HasPrefix(whole, monthBoards) {
		return b
	}
	return Board(whole + editionMark + strconv.Itoa(editionOf(edition)))
}

func (b Board) isNarrowed() bool { return strings.Contains(string(b), editionMark) }

// BeginDay fixes the edition of a day's descent for good, unless that has been
// done, and returns the day's edition. It writes only the first time.
func (s *Store) BeginDay(day Day, edition int) (int, error) {
	fixed, err := read(s, func(t *txn) (int, error) { return int(t.number(bucketDays, key(day))), nil })
	if err != nil || fixed != 0 {
		return fixed, err
	}
	return commit(s, func(t *txn) (int, error) { return t.beginDay(day, edition), nil })
}

func (t *txn) beginDay(day Day, edition int) int {
	if t.number(bucketDays, key(day)) == 0 {
		t.put(bucketDays, key(day), keyOf(uint64(editionOf(edition))))
	}
	return t.dayEdition(day)
}

func (t *txn) dayEdition(day Day) int { return editionOf(int(t.number(bucketDays, key(day)))) }
