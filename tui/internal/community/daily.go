package community

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/internal/dungeon/words"
	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

const leadersShown = 5

// daily is the door to the daily descent: today at the top, and a list of days
// whose first row is always today.
type daily struct {
	env     *ui.Env
	today   store.Day
	board   store.Standings // today's
	try     store.Try       // today's
	saved   hub.Headline    // of a try under way, which may be an earlier day's
	playing bool
	streak  store.Streak
	past    history[store.Daily]
}

// Daily opens the daily descent's page.
func Daily(env *ui.Env) {
	d := &daily{env: env}
	d.past.fetch = d.fetchDays
	env.Push(d)
}

// fetchDays is Store.Dailies with a row for today even if nobody has played.
func (d *daily) fetchDays(page store.Page) ([]store.Daily, error) {
	if d.board.Total == 0 && page.Offset > 0 {
		page.Offset--
		return records(d.env).Dailies(viewer(d.env), page)
	}
	days, err := records(d.env).Dailies(viewer(d.env), page)
	if page.Offset == 0 && (len(days) == 0 || days[0].Day != d.today) {
		days = slices.Insert(days, 0, store.Daily{Day: d.today})
	}
	return days, err
}

func (d *daily) read(always bool) {
	st, identity, day := records(d.env), d.env.Session.Identity(), today()
	board, boardErr := st.Standings(store.DailyBoard(day), identity.ID, store.Page{Limit: leadersShown})
	try, tryErr := st.DailyTry(identity.ID, day)
	report(d.env, errors.Join(boardErr, tryErr))
	changed := day != d.today || board.Total != d.board.Total
	d.today, d.board, d.try = day, board, try
	d.saved, d.playing = d.env.Session.Saved(store.SlotDaily)
	if account, err := st.Account(identity.ID); err == nil {
		d.streak = account.Streak
	}
	if changed || always {
		d.past.reload(d.env)
	}
}

func (d *daily) isGuest() bool { return d.env.Session.Identity().Standing == hub.Guest }

// opensDescent reports whether Enter plays, rather than shows a board.
func (d *daily) opensDescent() bool {
	return d.past.cursor.At == 0 && !d.isGuest() && (d.playing || d.try.Run == 0)
}

func (d *daily) Update(msg tea.Msg) {
	day, _ := d.past.selected()
	switch key := keyName(msg); {
	case isStale(msg):
		d.read(msg == ui.Shown{})
	case isBack(key):
		d.env.Close(d)
	case d.past.move(d.env, msg):
	case key == "enter" && d.opensDescent():
		d.env.Open.Daily()
	case key == "enter", key == "b":
		d.env.Push(&boards{env: d.env, tab: tabNamed("daily"), ago: daysBetween(day.Day, d.today)})
	case day.Own.Rank == 0:
	case key == "s":
		d.env.Push(&share{env: d.env, text: d.result(day).Share(d.env.Lang)})
	default:
		openRun(d.env, key, day.Own.Run)
	}
}

func daysBetween(earlier, later store.Day) int {
	return int(midnightOf(later).Sub(midnightOf(earlier)) / (24 * time.Hour))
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

func (d *daily) Draw(c term.Canvas) {
	const boxHeight, leadersWidth = leadersShown + 4, 34
	t := d.env.Theme
	c = t.Page(c, "The daily descent", "A new dungeon at midnight UTC", d.hints()...)
	width, _ := c.Size()
	d.drawToday(t.Box(c.Sub(0, 0, width-leadersWidth-1, boxHeight), dayText(d.today, "Monday 2 January")))
	d.drawLeaders(t.Box(c.Sub(width-leadersWidth, 0, leadersWidth, boxHeight), "Today's leaders"))
	d.drawStreak(c.Sub(2, boxHeight, width-2, 1))
	t.Table(below(c, boxHeight+2), dayColumns, d.past.rows(d.dayRow), &d.past.cursor)
}

func (d *daily) drawToday(c term.Canvas) {
	t, own := d.env.Theme, d.board.Own
	var headline, detail string
	switch {
	case d.isGuest():
		headline = "The daily needs an account."
		detail = "Everyone has one try, so guests cannot enter. Connect with an SSH key to play."
	case d.playing:
		headline = "Your try is under way."
		if d.saved.Day != d.today {
			headline = "Your try of " + dayText(d.saved.Day, "2 January") + " is unfinished."
		}
		detail = fmt.Sprintf("Floor %d, level %d, %d of %d health. Press Enter to continue.", d.saved.Depth, d.saved.Level, d.saved.HP, d.saved.MaxHP)
	case own.Rank > 0:
		result := d.result(store.Daily{Day: d.today, Players: d.board.Total, Own: own})
		result.Command = ""
		_, lines, _ := strings.Cut(result.Share(d.env.Lang), "\n")
		headline, detail = "You have had your try.", lines
	case d.try.Run != 0:
		headline, detail = "You have had your try.", "Come back tomorrow for a new dungeon."
	default:
		headline = "Today's dungeon is waiting."
		detail = "The same floors for everyone, and one try. Your main run is left as it is. Press Enter to descend."
	}
	y := ui.Paragraph(c, 1, headline, t.Bold(ui.Gold))
	ui.Paragraph(c, y+1, detail, t.Style(ui.Bone))
}

func (d *daily) drawLeaders(c term.Canvas) {
	t := d.env.Theme
	if d.board.Total == 0 {
		drawEmpty(t, c, "Nobody has finished yet.", "The first sets the mark.")
	}
	for i, entry := range d.board.Entries {
		ink := ui.Bone
		if entry.Rank == d.board.Own.Rank {
			ink = ui.Ember
		}
		x := c.Text(0, 1+i, words.Number(entry.Rank), t.Style(ui.Dim))
		c.Text(x+2, 1+i, entry.Name, t.Style(ink))
		ui.Right(c, 1+i, " "+words.Number(entry.Run.Score), t.Style(ui.Gold))
	}
}

// drawStreak marks which of the last two weeks' days the viewer played.
func (d *daily) drawStreak(c term.Canvas) {
	const daysShown = 14
	t := d.env.Theme
	x := c.Text(0, 0, "Streak  ", t.Style(ui.Dim))
	for ago := daysShown - 1; ago >= 0; ago-- {
		day, mark, ink := d.today.Add(-ago), "· ", ui.Line
		inStreak := day <= d.streak.Last && daysBetween(day, d.streak.Last) < d.streak.Days
		if inStreak || slices.ContainsFunc(d.past.items, func(past store.Daily) bool { return past.Day == day && past.Own.Rank > 0 }) {
			mark, ink = "♦ ", ui.Ember
		}
		x = c.Text(x, 0, mark, t.Style(ink))
	}
	x = c.Text(x+1, 0, words.Count(d.streak.Current(d.today), "day"), t.Style(ui.Bone))
	if d.streak.Longest > d.streak.Current(d.today) {
		c.Text(x, 0, ", at best "+words.Number(d.streak.Longest), t.Style(ui.Ash))
	}
}

var dayColumns = []ui.Column{
	{Title: "Day", Width: 10},
	{Title: "Players", Width: 7, Right: true, Ink: ui.Ash},
	{Title: "Leader", Width: 16},
	{Title: "Score", Width: 6, Right: true, Ink: ui.Gold},
	{Title: "You", Ink: ui.Ember},
}

func (d *daily) dayRow(day store.Daily) ui.Row {
	cells := []string{dayText(day.Day, "Mon _2 Jan"), words.Number(day.Players), day.Leader.Name, "", ""}
	if day.Day == d.today {
		cells[0] = "Today"
	}
	if day.Players > 0 {
		cells[3] = words.Number(day.Leader.Run.Score)
	}
	if own := day.Own; own.Rank > 0 {
		cells[4] = fmt.Sprintf("rank %s, %s", words.Number(own.Rank), words.Count(own.Run.Score, "point"))
	}
	return ui.Row{Cells: cells}
}

func (d *daily) hints() []ui.KeyHint {
	hints := []ui.KeyHint{ui.Hint("enter", "board")}
	switch {
	case d.opensDescent() && d.playing:
		hints = []ui.KeyHint{ui.Hint("enter", "continue"), ui.Hint("b", "board")}
	case d.opensDescent():
		hints = []ui.KeyHint{ui.Hint("enter", "descend"), ui.Hint("b", "board")}
	}
	if day, _ := d.past.selected(); day.Own.Rank > 0 {
		hints = append(hints, ui.Hint("s", "share"), ui.Hint("r", "replay"), ui.Hint("m", "morgue"))
	}
	if len(d.past.items) > 1 {
		hints = append(hints, ui.Hint("↑↓", "day"))
	}
	return append(hints, backHint)
}

// share shows a result alone and against the left edge, so that selecting its
// lines with the mouse takes nothing else.
type share struct {
	env  *ui.Env
	text string
}

func (s *share) Update(msg tea.Msg) {
	if key := keyName(msg); isBack(key) || key == "enter" {
		s.env.Close(s)
	}
}

func (s *share) Draw(c term.Canvas) {
	t := s.env.Theme
	t.Page(c, "Your result", "Select it and copy. It gives nothing away.", backHint)
	ui.Paragraph(c, pageChrome, s.text, t.Style(ui.Bone))
}
