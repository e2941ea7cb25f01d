package store

import (
	"bytes"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

// Day is a UTC date like "2026-12-25". Days compare as strings.
type Day string

// DayOf returns the UTC day in which t falls.
func DayOf(t time.Time) Day { return Day(t.UTC().Format(time.DateOnly)) }

// Add returns the day n days later.
func (d Day) Add(n int) Day {
	t, _ := time.Parse(time.DateOnly, string(d))
	return DayOf(t.AddDate(0, 0, n))
}

// ErrDailyTried refuses a second try at a day's descent.
var ErrDailyTried = i18n.Error("store.daily_tried")

// Streak counts the days in a row on which an account tried the daily descent.
type Streak struct {
	Days    int `json:"days"` // in the row that ends with Last
	Longest int `json:"longest"`
	Last    Day `json:"last"`
}

// Current returns the days in a row, or zero once a whole day has been missed.
func (s Streak) Current(today Day) int {
	if s.Last < today.Add(-1) {
		return 0
	}
	return s.Days
}

func (s *Streak) extend(day Day) {
	if day > s.Last {
		s.Days, s.Last = s.Current(day)+1, day
		s.Longest = max(s.Longest, s.Days)
	}
}

// Try is an account's one attempt at a day's descent.
type Try struct {
	Run      RunID // zero if there has been none
	Finished bool
	// Lost means that the run has neither a save nor a record, as when it was set aside.
	Lost bool
}

// Reveals reports whether the try's owner may see the dungeon of its day: once
// they have finished it, or once the day is over and they cannot play it.
func (try Try) Reveals(day, today Day) bool {
	return try.Finished || day < today && (try.Run == 0 || try.Lost)
}

// DailyTry returns an account's attempt at a day's descent.
func (s *Store) DailyTry(id AccountID, day Day) (Try, error) {
	return read(s, func(t *txn) (Try, error) {
		run := RunID(t.number(bucketTries, keyOf(id).text(string(day))))
		try := Try{Run: run, Finished: t.has(bucketRuns, keyOf(run))}
		if run != 0 && !try.Finished {
			try.Lost = !t.has(bucketSnapshots, keyOf(run)) || !t.has(bucketLive, slotKey(id, SlotDaily))
		}
		return try, nil
	})
}

func (t *txn) spendTry(info RunInfo) error {
	try := keyOf(info.Account).text(string(info.Day))
	if t.has(bucketTries, try) {
		return ErrDailyTried
	}
	if t.beginDay(info.Day, info.Edition) != info.Edition {
		return errOtherEdition
	}
	t.put(bucketTries, try, keyOf(info.ID))
	_, err := t.editAccount(info.Account, func(_ *txn, a *Account) error {
		a.Streak.extend(info.Day)
		return nil
	})
	return err
}

// Daily sums up one day's board.
type Daily struct {
	Day     Day
	Players int
	Leader  Entry
	Own     Entry // of the viewer; its Rank is zero if they are not on the board
	Edition int
}

// Dailies lists the days that have a board, the latest first.
func (s *Store) Dailies(viewer AccountID, page Page) ([]Daily, error) {
	return read(s, func(t *txn) (days []Daily, _ error) {
		prefix := key(DailyBoard(""))
		next := prefix.text("\xff")
		for i := 0; !page.full(len(days)); i++ {
			last := t.before(bucketRanks, next)
			if !bytes.HasPrefix(last, prefix) {
				break
			}
			next, _, _ = bytes.Cut(last, []byte{0})
			if i < page.Offset {
				continue
			}
			if standings := t.standings(Board(next), viewer, Page{Limit: 1}); len(standings.Entries) > 0 {
				day := Day(next[len(prefix):])
				days = append(days, Daily{day, standings.Total, standings.Entries[0], standings.Own, t.dayEdition(day)})
			}
		}
		return days, nil
	})
}
