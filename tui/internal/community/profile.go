package community

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/internal/dungeon/feats"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/words"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

const (
	overviewTab = "Overview"
	runsTab     = "Runs"
	matchesTab  = "Matches"
	featsTab    = "Feats"
)

// profile is one account: an overview, its runs, its matches and its feats.
type profile struct {
	env     *ui.Env
	account store.Account
	tabs    []string
	tab     int

	overview overview
	runs     history[store.Run]
	matches  history[store.Match]
	feats    ui.Cursor
}

// Profile opens the profile of a player or a bot, or the viewer's own if name is empty.
func Profile(env *ui.Env, name string) { openProfile(env, name, overviewTab) }

// Matches opens the viewer's profile at the list of their matches.
func Matches(env *ui.Env) { openProfile(env, "", matchesTab) }

func openProfile(env *ui.Env, name, tab string) {
	st, name := records(env), cmp.Or(name, env.Session.Name())
	account, err := st.AccountByName(name)
	switch {
	case errors.Is(err, store.ErrNotFound) && name == env.Session.Name():
		env.Refuse(errors.New("your profile begins with your first run or match"))
		return
	case errors.Is(err, store.ErrNotFound):
		env.Refuse(fmt.Errorf("there is no profile for %q", name))
		return
	case err != nil:
		env.Refuse(err)
		return
	}
	p := &profile{env: env, account: account, tabs: []string{overviewTab, runsTab, matchesTab, featsTab}}
	if account.Bot {
		p.tabs = []string{overviewTab, matchesTab}
	}
	p.tab = slices.Index(p.tabs, tab)
	p.runs.fetch = func(page store.Page) ([]store.Run, error) { return st.RunsOf(account.ID, page) }
	p.matches.fetch = func(page store.Page) ([]store.Match, error) { return st.MatchesOf(account.ID, page) }
	env.Push(p)
}

func (p *profile) Update(msg tea.Msg) {
	key := keyName(msg)
	switch {
	case isStale(msg):
		p.read(msg == ui.Shown{})
	case isBack(key):
		p.env.Close(p)
	case switchTab(key, &p.tab, len(p.tabs)):
	case key == "c" && !p.isOwn():
		p.env.Open.Challenge(p.account.Name)
	case key == "w" && !p.isOwn():
		p.env.Open.Watch(p.account.Name)
	default:
		p.updateTab(msg)
	}
}

func (p *profile) updateTab(msg tea.Msg) {
	switch key := keyName(msg); p.tabs[p.tab] {
	case overviewTab:
		if best := p.overview.best; best.Rank > 0 {
			openRun(p.env, key, best.Run)
		}
	case runsTab:
		if run, ok := p.runs.selected(); !p.runs.move(p.env, msg) && ok {
			openRun(p.env, key, run)
		}
	case matchesTab:
		match, ok := p.matches.selected()
		switch {
		case p.matches.move(p.env, msg) || !ok:
		case key == "enter", key == "r":
			p.env.Open.Replay(match.ID.String())
		case key == "p":
			Profile(p.env, match.Players[1-p.sideIn(match)].Name)
		}
	case featsTab:
		p.feats.Move(msg, len(feats.All()))
	}
}

func (p *profile) isOwn() bool { return p.account.ID == viewer(p.env) }

// read brings the profile up to date. The lobby changes many times a second on
// a busy server, so histories are read again only if the account's totals moved.
func (p *profile) read(always bool) {
	account, err := records(p.env).Account(p.account.ID)
	if err != nil {
		return // deleted while on show: what was read stays up
	}
	changed := account.Totals != p.account.Totals
	p.account = account
	if changed || always {
		p.overview, err = readOverview(records(p.env), account, viewer(p.env))
		report(p.env, err)
		p.runs.reload(p.env)
		p.matches.reload(p.env)
	}
}

func (p *profile) Draw(c term.Canvas) {
	t := p.env.Theme
	c = t.Page(c, p.account.Name, p.aside(), p.hints()...)
	t.Tabs(c, 0, p.tabs, p.tab)
	body := below(c, 2)
	switch tab := p.tabs[p.tab]; {
	case tab == overviewTab:
		p.overview.draw(p.env, body, p.account)
	case tab == featsTab:
		ui.Right(c, 0, fmt.Sprintf("%d of %d earned", len(p.account.Feats), len(feats.All())), t.Style(ui.Ash))
		t.Table(body, featColumns, featRows(p.account.Feats), &p.feats)
	case tab == runsTab && len(p.runs.items) == 0:
		drawEmpty(t, body, "No finished runs yet.", "Every run is kept here with its replay and its morgue file.")
	case tab == runsTab:
		t.Table(body, historyColumns, p.runs.rows(p.runRow), &p.runs.cursor)
	case len(p.matches.items) == 0:
		drawEmpty(t, body, "No matches yet.", "Every match of paper band is kept here with its replay.")
	default:
		t.Table(body, matchColumns, p.matches.rows(p.matchRow), &p.matches.cursor)
	}
}

func (p *profile) aside() string {
	switch account := p.account; {
	case account.Bot && account.Owner == 0:
		return "A house bot"
	case account.Bot:
		return "A bot, since " + p.env.Date(account.Created)
	case account.Guest:
		return "A guest, unranked"
	default:
		return "Here since " + p.env.Date(account.Created)
	}
}

func (p *profile) hints() []ui.KeyHint {
	hints := []ui.KeyHint{ui.Hint("←→", "page")}
	switch tab := p.tabs[p.tab]; {
	case tab == overviewTab && p.overview.best.Rank > 0:
		hints = append(hints, ui.Hint("enter", "replay best run"))
	case tab == runsTab && len(p.runs.items) > 0:
		hints = append(hints, ui.Hint("enter", "replay"), ui.Hint("m", "morgue"))
	case tab == matchesTab && len(p.matches.items) > 0:
		hints = append(hints, ui.Hint("enter", "replay"), ui.Hint("p", "opponent"))
	}
	if !p.isOwn() {
		hints = append(hints, ui.Hint("c", "challenge"), ui.Hint("w", "watch"))
	}
	return append(hints, backHint)
}

var historyColumns = []ui.Column{
	{Title: "Date", Width: 11, Right: true, Ink: ui.Dim},
	{Title: "Kind", Width: 8, Ink: ui.Ash},
	{Title: "Score", Width: 6, Right: true, Ink: ui.Gold},
	{Title: "Floor", Width: 5, Right: true},
	{Title: "Turns", Width: 6, Right: true, Ink: ui.Ash},
	{Title: "Fate"},
}

func (p *profile) runRow(run store.Run) ui.Row {
	kind, ink := string(run.Slot), ui.Ink(0)
	switch {
	case run.Struck:
		kind, ink = "struck", ui.Dim
	case run.Won:
		ink = ui.Gold
	}
	if run.Slot == store.SlotRanked && !run.Ranked {
		kind = "unranked"
	}
	return ui.Row{Ink: ink, Cells: []string{
		p.env.Date(run.Ended), kind, words.Number(run.Score), strconv.Itoa(run.Depth), words.Number(run.Turns), brief(endingOf(p.env, run)),
	}}
}

var matchColumns = []ui.Column{
	{Title: "Id", Width: 7, Ink: ui.Dim},
	{Title: "Date", Width: 11, Right: true, Ink: ui.Dim},
	{Title: "Result", Width: 12},
	{Title: "Against"},
	{Title: "Rating", Width: 12, Ink: ui.Ash},
}

// sideIn returns the side of a match that the account, or else a bot of its, played.
func (p *profile) sideIn(match store.Match) int {
	if side := slices.IndexFunc(match.Players[:], func(player store.MatchPlayer) bool { return player.Account == p.account.ID }); side >= 0 {
		return side
	}
	if match.Players[0].Owner == p.account.ID {
		return 0
	}
	return 1
}

func (p *profile) matchRow(match store.Match) ui.Row {
	side := p.sideIn(match)
	own, other := match.Players[side], match.Players[1-side]
	result, ink := "lost", ui.Ash
	switch match.Winner {
	case side:
		result, ink = "won", ui.Poison
	case store.Draw:
		result, ink = "drew", ui.Bone
	}
	against := other.Name
	if own.Account != p.account.ID {
		against += ", as " + own.Name
	}
	return ui.Row{Ink: ink, Cells: []string{
		match.ID.String(), p.env.Date(match.Ended), fmt.Sprintf("%-4s %s", result, scoreText(match, side)), against, p.env.RatingChange(own),
	}}
}

var featColumns = []ui.Column{{Width: 18, Ink: ui.Gold}, {}}

func featRows(earned []store.Feat) []ui.Row {
	var won, open []ui.Row
	for _, feat := range feats.All() {
		if slices.ContainsFunc(earned, func(f store.Feat) bool { return f.Name == feat.Key }) {
			won = append(won, ui.Row{Cells: []string{"☼ " + feat.Name().String(), feat.Description().String()}})
		} else {
			open = append(open, ui.Row{Cells: []string{"· " + feat.Name().String(), feat.Description().String()}, Ink: ui.Dim})
		}
	}
	return append(won, open...)
}
