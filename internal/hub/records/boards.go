package records

import "github.com/ashen-depths/ashen-ssh/store"

// Standings returns a page of a board. Its Own is the place of whose, who need not be the viewer.
func (r *Reader) Standings(board store.Board, whose store.AccountID, page store.Page) (store.Standings, error) {
	standings, err := r.store.Standings(board, whose, page)
	v := r.veil()
	standings.Own = v.entry(standings.Own)
	standings.Entries, err = mapped(standings.Entries, err, v.entry)
	return standings, err
}

// Dailies lists the days that have a board, the latest first, with the viewer's place on each.
func (r *Reader) Dailies(page store.Page) ([]store.Daily, error) {
	days, err := r.store.Dailies(r.viewer.AccountID(), page)
	v := r.veil()
	return mapped(days, err, func(day store.Daily) store.Daily {
		day.Leader, day.Own = v.entry(day.Leader), v.entry(day.Own)
		return day
	})
}

// DailyTry returns the viewer's attempt at a day's descent.
func (r *Reader) DailyTry(day store.Day) (store.Try, error) {
	return r.store.DailyTry(r.viewer.AccountID(), day)
}
