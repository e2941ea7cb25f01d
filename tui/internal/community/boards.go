package community

import (
	"slices"
	"strconv"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// A measure is what a board ranks by.
type measure uint8

const (
	byScore measure = iota
	byTurns
	byRating
	byShare
)

func (m measure) ranksRuns() bool { return m == byScore || m == byTurns }

// A boardTab is one of the leaderboards.
type boardTab struct {
	name    string // as typed in commands, and in the catalogue's keys
	measure measure
	dated   bool // there is one for each day or month
	ofBots  bool
	mixed   bool // it holds runs of every edition
	// locate returns the board of so many periods ago, and its caption.
	locate func(env *ui.Env, ago int) (store.Board, string)
}

func (t boardTab) label() i18n.Key { return "community.board_name." + i18n.Key(t.name) }

// advice says how to get on the board.
func (t boardTab) advice() i18n.Key { return "community.board_advice." + i18n.Key(t.name) }

var boardTabs = []boardTab{
	{name: "runs", mixed: true, locate: lasting(store.BoardRuns, "community.board_caption.runs")},
	{name: "month", mixed: true, dated: true, locate: monthBoard},
	{name: "daily", dated: true, locate: dayBoard},
	{name: "fastest", mixed: true, measure: byTurns, locate: lasting(store.BoardFastest, "community.board_caption.fastest")},
	{name: "arena", measure: byRating, locate: lasting(store.BoardArena, "community.board_caption.arena")},
	{name: "bots", measure: byRating, ofBots: true, locate: lasting(store.BoardBots, "community.board_caption.bots")},
	{name: "field", measure: byShare, dated: true, locate: fieldBoard},
}

func lasting(board store.Board, caption i18n.Key) func(*ui.Env, int) (store.Board, string) {
	return func(env *ui.Env, _ int) (store.Board, string) { return board, env.T(caption) }
}

func monthsAgo(ago int) time.Time {
	now := time.Now().UTC()
	return time.Date(now.Year(), now.Month()-time.Month(ago), 1, 0, 0, 0, 0, time.UTC)
}

func monthBoard(env *ui.Env, ago int) (store.Board, string) {
	month := monthsAgo(ago)
	return store.MonthBoard(month), env.Lang.Date("community.board_caption.month", month)
}

func dayBoard(env *ui.Env, ago int) (store.Board, string) {
	day := today().Add(-ago)
	return store.DailyBoard(day), dayText(env, "community.board_caption.daily", day)
}

// boards shows one board at a time, and reads only the rows that are in view.
type boards struct {
	ui.Still
	env       *ui.Env
	tab, ago  int
	edition   game.Edition // that a mixed board is narrowed to, if any
	cursor    ui.Cursor    // over the whole board
	page      store.Page
	standings store.Standings
	caption   string
}

// Boards opens the leaderboards at the named one, or at the first if name is empty.
func Boards(env *ui.Env, name string) {
	tab := tabNamed(name)
	if tab < 0 {
		env.Refuse(i18n.Error("community.board.unknown", "Name", strconv.Quote(name)))
		return
	}
	env.PushPage(&boards{env: env, tab: tab})
}

func tabNamed(name string) int {
	return slices.IndexFunc(boardTabs, func(tab boardTab) bool { return name == "" || strings.EqualFold(tab.name, name) })
}

func (b *boards) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	key, tab := ui.Pressed(msg), boardTabs[b.tab]
	switch {
	case isStale(msg):
		b.read()
	case isBack(key):
		b.env.ClosePage(b)
		return b, nil
	case switchTab(key, &b.tab, len(boardTabs)):
		b.show(0)
	case key == "[" && tab.dated:
		b.show(b.ago + 1)
	case key == "]" && tab.dated:
		b.show(max(b.ago-1, 0))
	case key == "e" && tab.mixed:
		b.edition = (b.edition + game.Newest) % (game.Newest + 1) // all, then the newest first
		b.show(b.ago)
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
	return b, nil
}

// rows is the number of entries that fit between the column titles and the footer.
func (b *boards) rows() int {
	_, height := b.env.Room()
	return max(height-tabRows-1-b.footerRows(), 1)
}

// footerRows is the height of a rule, the chosen run's build if there is one, and the viewer's place.
func (b *boards) footerRows() int {
	if !boardTabs[b.tab].measure.ranksRuns() {
		return 2
	}
	return buildRows + 1
}

func (b *boards) show(ago int) {
	b.ago, b.cursor, b.page = ago, ui.Cursor{}, store.Page{}
	b.read()
}

func (b *boards) read() {
	board, caption := boardTabs[b.tab].locate(b.env, b.ago)
	if b.edition != 0 && boardTabs[b.tab].mixed {
		board, caption = board.In(int(b.edition)), b.env.T("community.board_caption.edition", "Caption", caption, "N", int(b.edition))
	}
	b.page.Limit = b.rows()
	standings, err := b.env.Session.Records.Standings(board, viewer(b.env), b.page)
	b.env.Report(err)
	b.standings, b.caption = standings, caption
}

// chosen returns the entry under the cursor, if that has been read.
func (b *boards) chosen() (entry store.Entry, ok bool) {
	row := b.cursor.At - b.page.Offset
	if row < 0 || row >= len(b.standings.Entries) {
		return entry, false
	}
	return b.standings.Entries[row], true
}

func (b *boards) open(key string) {
	entry, ok := b.chosen()
	if !ok {
		return
	}
	rated := boardTabs[b.tab].measure == byRating
	switch {
	case key == "p", key == "enter" && rated:
		Profile(b.env, entry.Name)
	case key == "c":
		b.env.Open.Challenge(entry.Name)
	case key == "enter" && entry.Round.ID != 0:
		b.env.Open.Replay(entry.Round.ID.String())
	case boardTabs[b.tab].measure.ranksRuns():
		openRun(b.env, key, entry.Run)
	}
}
