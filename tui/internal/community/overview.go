package community

import (
	"errors"

	"charm.land/lipgloss/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/feats"
	"github.com/ashen-depths/ashen-ssh/internal/hub/records"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

const (
	graphPoints    = 48
	minGraphHeight = 5
	maxGraphHeight = 14
	rivalsShown    = 4
	factRows       = 7
)

// overview is the first page of a profile.
type overview struct {
	best       store.Entry // on the all-time board
	rated      store.Entry // on the arena's or the bots' board
	ratings    []float64
	rivals     []store.Rival
	yourRecord store.Tally // the viewer's, against this account
}

func readOverview(st *records.Reader, account store.Account, viewer store.AccountID) (overview, error) {
	board := store.BoardArena
	if account.Bot {
		board = store.BoardBots
	}
	runs, runsErr := st.Standings(store.BoardRuns, account.ID, store.Page{Limit: 1})
	rated, ratedErr := st.Standings(board, account.ID, store.Page{Limit: 1})
	points, pointsErr := st.RatingHistory(account.ID, graphPoints)
	rivals, rivalsErr := st.Rivals(account.ID, rivalsShown)
	yourRecord, recordErr := st.HeadToHead(viewer, account.ID)
	o := overview{best: runs.Own, rated: rated.Own, rivals: rivals, yourRecord: yourRecord}
	for _, point := range points {
		o.ratings = append(o.ratings, point.Value)
	}
	return o, errors.Join(runsErr, ratedErr, pointsErr, rivalsErr, recordErr)
}

// A fact is a labelled line of a profile.
type fact struct {
	label, value string
	ink          ui.Ink
}

func factsView(s ui.Styles, width int, title string, facts []fact) string {
	labelWidth := 14
	for _, f := range facts {
		labelWidth = min(max(labelWidth, ui.Width(f.label)+2), width/2)
	}
	lines := []string{heading(s, width, title, "")}
	for _, f := range facts {
		lines = append(lines, ui.Labelled(labelWidth, s.Text(ui.Dim, f.label), s.Paragraph(f.ink, width-labelWidth, f.value)))
	}
	return ui.Stack(lines...)
}

// view lays the overview out. It is taller than height if it must be.
func (o overview) view(env *ui.Env, width, height int, account store.Account) string {
	const gutter = 4
	s := env.Styles()
	dungeon := func(width int) string {
		return factsView(s, width, env.T("community.overview.dungeon"), o.dungeonFacts(env, account))
	}
	arena := func(width int) string {
		return factsView(s, width, env.T("community.overview.band"), o.arenaFacts(env, account))
	}
	var facts string
	switch half := (width - gutter) / 2; {
	case account.Bot:
		facts = arena(width)
	case width < sideBySide:
		facts = ui.Stack(dungeon(width), "", arena(width))
	default:
		facts = lipgloss.JoinHorizontal(lipgloss.Top, dungeon(half), ui.Indent(gutter, arena(half)))
	}
	if width >= sideBySide { // so that every profile's graph is in one place
		facts = lipgloss.PlaceVertical(factRows+1, lipgloss.Top, facts)
	}
	graphHeight := min(max(height-lipgloss.Height(facts)-2, minGraphHeight), maxGraphHeight)
	return ui.Stack(facts, "", o.ratingView(env, width, graphHeight))
}

// ratingView is a heading above a graph of the given height.
func (o overview) ratingView(env *ui.Env, width, height int) string {
	s := env.Styles()
	var aside, body string
	switch {
	case o.rated.House:
		body = s.Placeholder(width, height, "", env.T("community.overview.fixed_rating"))
	case len(o.ratings) < 2:
		body = s.Placeholder(width, height, "", env.T("community.overview.no_graph"))
	default:
		aside = env.T("community.overview.graph", "N", len(o.ratings))
		body = graph(s, width, height, o.ratings)
	}
	return ui.Stack(heading(s, width, env.T("community.fact.rating"), aside), body)
}

func (o overview) dungeonFacts(env *ui.Env, account store.Account) []fact {
	totals, best := account.Totals, env.T("community.fact.best_unranked")
	if totals.Runs == 0 {
		return []fact{{env.T("community.fact.runs"), env.T("community.fact.runs_none"), ui.Ash}}
	}
	if o.best.Rank > 0 {
		best = env.T("community.fact.with_rank", "Figure", o.best.Run.Score, "Rank", o.best.Rank)
	}
	runs := env.T("community.fact.runs_value", "Runs", totals.Runs, "N", totals.Wins)
	if totals.HeatWon > 0 {
		runs = env.T("community.fact.runs_heat", "Runs", totals.Runs, "N", totals.Wins, "Heat", totals.HeatWon)
	}
	return []fact{
		{env.T("community.fact.best"), best, ui.Gold},
		{env.T("community.fact.runs"), runs, ui.Bone},
		{env.T("community.fact.deepest"), env.T("community.fact.deepest_value", "Floor", totals.Deepest, "Floors", game.MaxDepth), ui.Bone},
		{env.T("community.fact.kills"), env.T("community.fact.kills_value", "Kills", totals.Kills, "N", totals.Turns), ui.Bone},
		{env.T("community.fact.avenged"), env.T("community.fact.avenged_value", "N", totals.Avenged), ui.Bone},
		{env.T("community.fact.streak"), env.T("community.streak.with_best", "N", account.Streak.Current(today()), "Best", account.Streak.Longest), ui.Bone},
		{env.T("community.fact.feats"), env.T("community.fact.feats_value", "N", len(account.Feats), "Total", len(feats.All())), ui.Bone},
	}
}

func (o overview) arenaFacts(env *ui.Env, account store.Account) []fact {
	matches := env.T("community.fact.matches")
	if account.Totals.Matches.Played() == 0 && account.Rating.IsZero() {
		return []fact{{matches, env.T("community.fact.matches_none"), ui.Ash}}
	}
	rating := env.Rating(account.Rating)
	if o.rated.Rank > 0 {
		rating = env.T("community.fact.with_rank", "Figure", rating, "Rank", o.rated.Rank)
	}
	facts := []fact{{env.T("community.fact.rating"), rating, ui.Gold}, {matches, tallyText(env, "community.tally.", account.Totals.Matches), ui.Bone}}
	if o.yourRecord.Played() > 0 {
		facts = append(facts, fact{env.T("community.fact.head_to_head"), tallyText(env, "community.your_tally.", o.yourRecord), ui.Ember})
	}
	for _, rival := range o.rivals {
		facts = append(facts, fact{env.T("community.fact.rival", "Name", rival.Name), tallyText(env, "community.tally.", rival.Tally), ui.Ash})
	}
	return facts
}
