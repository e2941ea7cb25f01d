package store

import (
	"bytes"
	"cmp"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/runkind"
)

// Board names a leaderboard. Each holds one entry for a player: their best.
type Board string

// The boards that last for ever. MonthBoard, DailyBoard and FieldBoard name the others.
const (
	BoardRuns    Board = "runs"    // by score, then fewest turns, then who was first
	BoardFastest Board = "fastest" // wins by fewest turns, then score
	BoardArena   Board = "arena"   // people by rating
	BoardBots    Board = "bots"    // bots by rating
)

const monthBoards = "month/"

// MonthBoard is like BoardRuns, for the runs that ended in t's UTC month.
func MonthBoard(t time.Time) Board { return Board(monthBoards + t.UTC().Format("2006-01")) }

// DailyBoard is like BoardRuns, for one day's descent.
func DailyBoard(day Day) Board { return Board("daily/" + day) }

// Entry is a row of a board.
type Entry struct {
	Rank    int
	Account AccountID
	Name    string

	Run   Run         // on the dungeon's boards
	Round RoundResult // on a FieldBoard

	// On BoardArena and BoardBots:
	Rating  Rating
	Matches Tally
	House   bool

	// Damaged means that the row's record cannot be read. It keeps its rank, and
	// has only what decides that: of a Run, its ID, Score, Turns and Ended.
	Damaged bool
}

// Standings are a page of a board.
type Standings struct {
	Entries []Entry
	Total   int   // entries on the whole board
	Own     Entry // of the viewer; its Rank is zero if they are not on the board
}

// Standings returns a page of a board, and the viewer's own place wherever it is.
func (s *Store) Standings(board Board, viewer AccountID, page Page) (Standings, error) {
	return read(s, func(t *txn) (Standings, error) { return t.standings(board, viewer, page), nil })
}

func (t *txn) standings(board Board, viewer AccountID, page Page) Standings {
	ranking := t.ranking(board)
	standings := Standings{Total: ranking.size()}
	for rank, value := range ranking.after(page.Offset) {
		if page.full(len(standings.Entries)) {
			break
		}
		standings.Entries = append(standings.Entries, t.entry(board, rank, value))
	}
	if order := t.get(bucketPlaces, placeKey(viewer, board)); order != nil {
		if rank, value := ranking.rank(order); rank > 0 {
			standings.Own = t.entry(board, rank, value)
		}
	}
	return standings
}

func (t *txn) entry(board Board, rank int, value []byte) Entry {
	entry := Entry{Rank: rank, Account: AccountID(firstNumber(value))}
	if board.isRated() {
		account, ok := sound[Account](t, bucketAccounts, keyOf(entry.Account))
		entry.Name, entry.Rating, entry.Matches = cmp.Or(account.Name, DepartedName), account.Rating, account.Totals.Matches
		entry.House, entry.Damaged = account.Bot && account.Owner == 0, !ok
		return entry
	}
	if board.isField() {
		entry.Name, entry.Round = t.nameOf(entry.Account), resultFromOrder(t.get(bucketPlaces, placeKey(entry.Account, board)))
		return entry
	}
	var err error
	if entry.Run, err = tryLoad(t, RunID(lastNumber(value)), (*txn).run); err != nil {
		entry.Run, entry.Damaged = t.runFromOrder(board, entry.Account), true
	}
	entry.Name = entry.Run.Name
	return entry
}

func (b Board) isRated() bool { return b == BoardArena || b == BoardBots }

// runFromOrder reads back from a player's place what orders put there.
func (t *txn) runFromOrder(board Board, id AccountID) Run {
	run := Run{RunInfo: RunInfo{Account: id, Ranked: true, Edition: 1}, Name: t.nameOf(id)}
	order := t.get(bucketPlaces, placeKey(id, board))
	if len(order) != 4*numberSize {
		return run
	}
	score, turns := firstNumber(order), firstNumber(order[numberSize:])
	if board.In(1) == BoardFastest.In(1) {
		score, turns, run.Won = turns, score, true
	}
	run.ID, run.Score, run.Turns = RunID(lastNumber(order)), int(math.MaxInt64-score), int(turns)
	run.Ended = time.Unix(0, int64(firstNumber(order[2*numberSize:]))).UTC()
	return run
}

// Strike takes a run off the boards, where its player's next best replaces it,
// and removes its grave. The record itself stays.
func (s *Store) Strike(id RunID) (Run, error) {
	return commit(s, func(t *txn) (Run, error) {
		var struck Run
		if !t.load(bucketRuns, keyOf(id), &struck) {
			return struck, ErrNotFound
		}
		for board := range struck.orders() {
			t.unplace(board, struck.Account)
		}
		struck.Struck = true
		t.save(bucketRuns, keyOf(id), struck)
		t.delete(bucketGraves, struck.graveKey())
		t.delete(bucketRunHistory, struck.historyKey(everyone))
		for _, k := range t.keys(bucketRunHistory, keyOf(struck.Account)) {
			if other, ok := sound[Run](t, bucketRuns, keyOf(lastNumber(k))); ok {
				t.post(other)
			}
		}
		return t.run(id)
	})
}

// orders returns the boards that a run counts for, and its sort key on each.
func (r *Run) orders() map[Board]key {
	if !r.Ranked || r.Struck {
		return nil
	}
	score, turns := descending(r.Score), uint64(r.Turns)
	byScore := keyOf(score).number(turns).time(r.Ended).number(uint64(r.ID))
	switch r.kind().Boards {
	case runkind.DayBoard:
		return map[Board]key{DailyBoard(r.Day): byScore}
	case runkind.MainBoards:
		orders := map[Board]key{BoardRuns: byScore, MonthBoard(r.Ended): byScore}
		if r.Won {
			orders[BoardFastest] = keyOf(turns).number(score).time(r.Ended).number(uint64(r.ID))
		}
		for _, board := range slices.Collect(maps.Keys(orders)) {
			orders[board.In(r.Edition)] = orders[board]
		}
		return orders
	}
	return nil
}

// descending maps n so that greater numbers sort first.
func descending(n int) uint64 { return math.MaxInt64 - uint64(n) }

// post puts a run on each board where it is its player's best.
func (t *txn) post(run Run) {
	for board, order := range run.orders() {
		t.placeIfBest(board, run.Account, order, run.ID)
	}
}

func (t *txn) placeIfBest(board Board, id AccountID, order key, run RunID) {
	if best := t.get(bucketPlaces, placeKey(id, board)); best == nil || bytes.Compare(order, best) < 0 {
		t.place(board, id, order, run)
	}
}

// postRating moves an account to its place on its rating board.
func (t *txn) postRating(a Account) {
	board, order := a.ratingOrder()
	t.place(board, a.ID, order, 0)
}

func (a *Account) ratingOrder() (Board, key) {
	board := BoardArena
	if a.Bot {
		board = BoardBots
	}
	return board, keyOf(descending(int(a.Rating.Value * 1000))).number(uint64(a.ID))
}

func placeKey(id AccountID, board Board) key { return keyOf(id).text(string(board)) }

func (t *txn) place(board Board, id AccountID, order key, run RunID) {
	t.unplace(board, id)
	t.put(bucketPlaces, placeKey(id, board), order)
	t.ranking(board).insert(order, keyOf(id).number(uint64(run)))
}

func (t *txn) unplace(board Board, id AccountID) {
	if order := t.get(bucketPlaces, placeKey(id, board)); order != nil {
		t.ranking(board).remove(order)
		t.delete(bucketPlaces, placeKey(id, board))
	}
}
