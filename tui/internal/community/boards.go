package community

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/internal/dungeon/words"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// A boardTab is one of the leaderboards.
type boardTab struct {
	name, label string
	rated       bool   // it lists ratings rather than runs
	dated       bool   // there is one for each day or month
	advice      string // on how to get on it
	// locate returns the board of so many periods ago, and its caption.
	locate func(ago int) (store.Board, string)
}

var boardTabs = []boardTab{
	{name: "runs", label: "All time", advice: "Finish a descent, however badly, and your name goes here.",
		locate: lasting(store.BoardRuns, "Each player's best run")},
	{name: "month", label: "Month", dated: true, advice: "Every month starts empty: any descent counts.",
		locate: func(ago int) (store.Board, string) {
			now := time.Now().UTC()
			month := time.Date(now.Year(), now.Month()-time.Month(ago), 1, 0, 0, 0, 0, time.UTC)
			return store.MonthBoard(month), "Best runs of " + month.Format("January 2006")
		}},
	{name: "daily", label: "Daily", dated: true, advice: "One dungeon for everyone each day, and one try at it.",
		locate: func(ago int) (store.Board, string) {
			day := today().Add(-ago)
			return store.DailyBoard(day), "The descent of " + dayText(day, "Monday 2 January")
		}},
	{name: "fastest", label: "Fastest", advice: "Only those who take the Crown from the eighth floor stand here.",
		locate: lasting(store.BoardFastest, "Wins in the fewest turns")},
	{name: "arena", label: "Arena", rated: true, advice: "Play a rated match of paper band against another player.",
		locate: lasting(store.BoardArena, "People at paper band")},
	{name: "bots", label: "Bots", rated: true, advice: "Connect a program of your own with the bot command.",
		locate: lasting(store.BoardBots, "Programs at paper band")},
}

func lasting(board store.Board, caption string) func(int) (store.Board, string) {
	return func(int) (store.Board, string) { return board, caption }
}

// boardChrome counts the rows round a board's entries: tabs, column titles and footer.
const boardChrome = 5

// boards shows one board at a time, and reads only the rows that are in view.
type boards struct {
	env       *ui.Env
	tab, ago  int
	cursor    ui.Cursor // over the whole board
	page      store.Page
	standings store.Standings
	caption   string
}

// Boards opens the leaderboards at the named one, or at the first if name is empty.
func Boards(env *ui.Env, name string) {
	tab := tabNamed(name)
	if tab < 0 {
		env.Refuse(fmt.Errorf("there is no board called %q", name))
		return
	}
	env.Push(&boards{env: env, tab: tab})
}

func tabNamed(name string) int {
	return slices.IndexFunc(boardTabs, func(tab boardTab) bool { return name == "" || strings.EqualFold(tab.name, name) })
}

func (b *boards) Update(msg tea.Msg) {
	key, tab := keyName(msg), boardTabs[b.tab]
	switch {
	case isStale(msg):
		b.read()
	case isBack(key):
		b.env.Close(b)
		return
	case switchTab(key, &b.tab, len(boardTabs)):
		b.show(0)
	case key == "[" && tab.dated:
		b.show(b.ago + 1)
	case key == "]" && tab.dated:
		b.show(max(b.ago-1, 0))
	case key == "y" && b.standings.Own.Rank > 0:
		b.cursor.At = b.standings.Own.Rank - 1
	case b.cursor.Move(msg, b.standings.Total):
	default:
		b.open(key)
	}
	if first, _ := b.cursor.Window(b.standings.Total, b.rows()); b.page != (store.Page{Offset: first, Limit: b.rows()}) {
		b.page.Offset = first
		b.read()
	}
}

func (b *boards) rows() int { return max(b.env.Height-pageChrome-boardChrome, 1) }

func (b *boards) show(ago int) {
	b.ago, b.cursor, b.page = ago, ui.Cursor{}, store.Page{}
	b.read()
}

func (b *boards) read() {
	board, caption := boardTabs[b.tab].locate(b.ago)
	b.page.Limit = b.rows()
	standings, err := records(b.env).Standings(board, viewer(b.env), b.page)
	report(b.env, err)
	b.standings, b.caption = standings, caption
}

func (b *boards) open(key string) {
	row := b.cursor.At - b.page.Offset
	if row < 0 || row >= len(b.standings.Entries) {
		return
	}
	entry, rated := b.standings.Entries[row], boardTabs[b.tab].rated
	switch {
	case key == "p", key == "enter" && rated:
		Profile(b.env, entry.Name)
	case key == "c":
		b.env.Open.Challenge(entry.Name)
	case !rated:
		openRun(b.env, key, entry.Run)
	}
}

func (b *boards) Draw(c term.Canvas) {
	t, tab := b.env.Theme, boardTabs[b.tab]
	c = t.Page(c, "Leaderboards", b.caption, b.hints()...)
	width, height := c.Size()
	labels := make([]string, len(boardTabs))
	for i, tab := range boardTabs {
		labels[i] = tab.label
	}
	t.Tabs(c, 0, labels, b.tab)
	if tab.dated {
		ui.Right(c, 0, "[ earlier  ] later", t.Style(ui.Dim))
	}
	entries := b.standings.Entries
	if len(entries) == 0 {
		drawEmpty(t, below(c, 1), "No name is on this board.", tab.advice)
		return
	}

	columns, cells := runColumns(width), b.runCells
	if tab.rated {
		columns, cells = ratingColumns, b.ratingCells
	}
	rows := make([]ui.Row, len(entries))
	for i, entry := range entries {
		rank := words.Number(entry.Rank)
		if entry.Run.Won {
			rows[i].Ink = ui.Gold
		}
		if entry.Rank == b.standings.Own.Rank {
			rank, rows[i].Ink = "♦ "+rank, ui.Ember
		}
		rows[i].Cells = append([]string{rank, entry.Name}, cells(entry)...)
	}
	table, first := c.Sub(0, 2, width, height-4), b.page.Offset
	t.Table(table, columns, rows, &ui.Cursor{At: b.cursor.At - first})
	t.Scrollbar(below(table, 1), first, first+len(entries), b.standings.Total)

	t.Rule(c, height-2)
	b.drawOwnPlace(below(c, height-1))
	span := fmt.Sprintf("%s-%s of %s", words.Number(first+1), words.Number(first+len(entries)), words.Number(b.standings.Total))
	if tab.rated {
		span = "? provisional · " + span
	}
	ui.Right(c, height-1, span, t.Style(ui.Dim))
}

func (b *boards) drawOwnPlace(c term.Canvas) {
	t, tab, own := b.env.Theme, boardTabs[b.tab], b.standings.Own
	switch {
	case own.Rank > 0:
		figure := words.Count(own.Run.Score, "point")
		if tab.rated {
			figure = "a rating of " + b.env.Rating(own.Rating)
		} else if tab.name == "fastest" {
			figure = words.Count(own.Run.Turns, "turn")
		}
		c.Text(0, 0, "♦ You are number "+words.Number(own.Rank)+", with "+figure+".", t.Style(ui.Ember))
	case tab.name == "bots":
	case b.env.Session.Identity().Guest:
		c.Text(0, 0, "Guests are not ranked.", t.Style(ui.Dim))
	default:
		c.Text(0, 0, "You are not on this board.", t.Style(ui.Dim))
	}
}

func (b *boards) hints() []ui.KeyHint {
	hints := []ui.KeyHint{ui.Hint("←→", "board")}
	switch {
	case len(b.standings.Entries) == 0:
	case boardTabs[b.tab].rated:
		hints = append(hints, ui.Hint("enter", "profile"), ui.Hint("c", "challenge"))
	default:
		hints = append(hints, ui.Hint("enter", "replay"), ui.Hint("m", "morgue"), ui.Hint("p", "profile"))
	}
	if b.standings.Own.Rank > 0 {
		hints = append(hints, ui.Hint("y", "your rank"))
	}
	return append(hints, backHint)
}

// wideTable is the width from which a table has room for further columns.
const wideTable = 100

func runColumns(width int) []ui.Column {
	columns := []ui.Column{
		{Title: "#", Width: 7, Right: true, Ink: ui.Dim},
		{Title: "Name", Width: 16},
		{Title: "Score", Width: 6, Right: true, Ink: ui.Gold},
		{Title: "Floor", Width: 5, Right: true},
		{Title: "Turns", Width: 6, Right: true, Ink: ui.Ash},
		{Title: "Fate", Ink: ui.Ash},
	}
	if width >= wideTable {
		columns = append(columns, ui.Column{Title: "Kit", Width: 8, Ink: ui.Ash}, ui.Column{Title: "Date", Width: 11, Right: true, Ink: ui.Dim})
	}
	return columns
}

func (b *boards) runCells(entry store.Entry) []string {
	run := entry.Run
	return []string{
		words.Number(run.Score), strconv.Itoa(run.Depth), words.Number(run.Turns), brief(endingOf(b.env, run)),
		run.Kit, b.env.Date(run.Ended),
	}
}

// brief shortens an ending for a narrow column, where the killer matters most.
func brief(ending string) string {
	if killer, killed := strings.CutPrefix(ending, "killed by "); killed {
		return "† " + killer
	}
	return ending
}

var ratingColumns = []ui.Column{
	{Title: "#", Width: 7, Right: true, Ink: ui.Dim},
	{Title: "Name"},
	{Width: 5, Ink: ui.Dim},
	{Title: "Rating", Width: 6, Ink: ui.Gold},
	{Title: "Won", Width: 6, Right: true},
	{Title: "Lost", Width: 6, Right: true, Ink: ui.Ash},
	{Title: "Drawn", Width: 6, Right: true, Ink: ui.Ash},
}

func (b *boards) ratingCells(entry store.Entry) []string {
	house := ""
	if entry.House {
		house = "house"
	}
	tally := entry.Matches
	return []string{house, b.env.Rating(entry.Rating), words.Number(tally.Wins), words.Number(tally.Losses), words.Number(tally.Draws)}
}
