package community

import (
	"errors"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/internal/dungeon/words"
	"github.com/ashen-depths/ashen-ssh/internal/hub/accounts"
	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

const leadersShown = 5

// daily is the door to the daily descent: today at the top, and a list of days
// whose first row is always today.
type daily struct {
	ui.Still
	env     *ui.Env
	today   store.Day
	board   store.Standings // today's
	try     store.Try       // today's
	fixed   runs.Choices    // what today leaves a player to choose
	saved   runs.Headline   // of a try under way, which may be an earlier day's
	playing bool
	streak  store.Streak
	past    history[store.Daily]
}

// Daily opens the daily descent's page.
func Daily(env *ui.Env) {
	d := &daily{env: env}
	d.past.fetch = d.fetchDays
	env.PushPage(d)
}

// fetchDays is Reader.Dailies with a row for today even if nobody has played.
func (d *daily) fetchDays(page store.Page) ([]store.Daily, error) {
	if d.board.Total == 0 && page.Offset > 0 {
		page.Offset--
		return d.env.Session.Records.Dailies(page)
	}
	days, err := d.env.Session.Records.Dailies(page)
	if page.Offset == 0 && (len(days) == 0 || days[0].Day != d.today) {
		days = slices.Insert(days, 0, store.Daily{Day: d.today})
	}
	return days, err
}

func (d *daily) read(always bool) {
	st, identity, day := d.env.Session.Records, d.env.Session.Account.Identity(), today()
	board, boardErr := st.Standings(store.DailyBoard(day), identity.ID, store.Page{Limit: leadersShown})
	try, tryErr := st.DailyTry(day)
	d.env.Report(errors.Join(boardErr, tryErr))
	if day != d.today {
		var err error
		d.fixed, err = d.env.Session.Runs.Choices(store.SlotDaily, 0)
		d.env.Report(err)
	}
	changed := day != d.today || board.Total != d.board.Total
	d.today, d.board, d.try = day, board, try
	d.saved, d.playing = d.env.Session.Runs.Saved(store.SlotDaily)
	if account, err := st.Account(identity.ID); err == nil {
		d.streak = account.Streak
	}
	if changed || always {
		d.past.reload(d.env)
	}
}

func (d *daily) isGuest() bool { return d.env.Session.Account.Identity().Standing == accounts.Guest }

// opensDescent reports whether Enter plays, rather than shows a board.
func (d *daily) opensDescent() bool {
	return d.past.cursor.At == 0 && !d.isGuest() && (d.playing || d.try.Run == 0)
}

func (d *daily) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	day, _ := d.past.selected()
	switch key := ui.Pressed(msg); {
	case isStale(msg):
		d.read(msg == ui.Shown{})
	case isBack(key):
		d.env.ClosePage(d)
	case d.past.move(d.env, msg):
	case key == "enter" && d.opensDescent():
		d.env.Open.Daily()
	case key == "enter", key == "b":
		d.env.PushPage(&boards{env: d.env, tab: tabNamed("daily"), ago: daysBetween(day.Day, d.today)})
	case day.Own.Rank == 0:
	case key == "s":
		d.env.PushPage(&share{env: d.env, text: d.result(day).Share(d.env.Lang)})
	default:
		openRun(d.env, key, day.Own.Run)
	}
	return d, nil
}

func (d *daily) result(day store.Daily) words.DailyResult {
	run := day.Own.Run
	result := words.DailyResult{
		Day: string(day.Day), Won: run.Won, Depth: run.Depth, Turns: run.Turns, Score: run.Score,
		Rank: day.Own.Rank, Players: day.Players,
	}
	if day.Day == d.streak.Last {
		result.Streak = d.streak.Days
	}
	if d.env.Address != "" {
		result.Command = "ssh " + d.env.Address
	}
	return result
}
