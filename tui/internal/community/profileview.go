package community

import (
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/ashen-depths/ashen-ssh/internal/dungeon/feats"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/runkind"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

func (p *profile) View() tea.View {
	env, s := p.env, p.env.Styles()
	width, height := env.Room()
	labels := make([]string, len(p.tabs))
	for i, tab := range p.tabs {
		labels[i] = env.T(i18n.Key(tab))
	}
	earned := ""
	if p.tabs[p.tab] == featsTab {
		earned = s.Text(ui.Ash, env.T("community.profile.earned", "N", len(p.account.Feats), "Total", len(feats.All())))
	}
	return env.Framed(ui.Frame{Title: p.account.Name, Aside: p.aside(), Hints: p.hints()},
		ui.Stack(tabBar(s, width, labels, p.tab, earned), "", p.tabView(width, height-tabRows)))
}

func (p *profile) tabView(width, height int) string {
	env, s := p.env, p.env.Styles()
	switch tab := p.tabs[p.tab]; {
	case tab == overviewTab:
		block := p.overview.view(env, width, height, p.account)
		if lipgloss.Height(block) > height {
			block = p.overview.view(env, width-2, height, p.account) // clear of the scrollbar
		}
		return p.pager.View(s, width, height, block)
	case tab == featsTab:
		return p.featsView(width, height)
	case tab == runsTab && len(p.runs.items) == 0:
		return s.Placeholder(width, height, env.T("community.profile.no_runs"), env.T("community.profile.no_runs_advice"))
	case tab == runsTab:
		run, _ := p.runs.selected()
		height -= buildRows
		return ui.Stack(ui.Fit(width, height, s.Table(width, height, p.runs.table(p.runColumns(width), p.runRow))), buildView(env, width, run))
	case len(p.matches.items) == 0:
		return s.Placeholder(width, height, env.T("community.profile.no_matches"), env.T("community.profile.no_matches_advice"))
	default:
		return s.Table(width, height, p.matches.table(p.matchColumns(width), p.matchRow))
	}
}

func (p *profile) aside() string {
	switch env, account := p.env, p.account; {
	case account.Bot && account.Owner == 0:
		return env.T("community.profile.house_bot")
	case account.Bot:
		return env.T("community.profile.bot", "Date", env.Date(account.Created))
	case account.Guest:
		return env.T("community.profile.guest")
	default:
		return env.T("community.profile.since", "Date", env.Date(account.Created))
	}
}

func (p *profile) hints() []ui.KeyHint {
	env := p.env
	hints := []ui.KeyHint{env.Hint("←→", "community.hint.page")}
	switch tab := p.tabs[p.tab]; {
	case tab == overviewTab && p.overview.best.Rank > 0:
		hints = append(hints, env.Hint("enter", "community.hint.replay_best"))
	case tab == runsTab && len(p.runs.items) > 0:
		hints = append(hints, env.Hint("enter", "community.hint.replay"), env.Hint("m", "community.hint.morgue"))
	case tab == matchesTab && len(p.matches.items) > 0:
		hints = append(hints, env.Hint("enter", "community.hint.replay"), env.Hint("p", "community.hint.opponent"))
	}
	if !p.isOwn() {
		hints = append(hints, env.Hint("c", "community.hint.challenge"), env.Hint("w", "community.hint.watch"))
	}
	return append(hints, backHint(env))
}

func (p *profile) runColumns(width int) []ui.Column {
	env, narrow := p.env, width < sideBySide
	return []ui.Column{
		{Title: env.T("community.column.date"), Width: 11, Right: true, Ink: ui.Dim, Optional: narrow},
		{Title: env.T("community.column.kind"), Width: 8, Ink: ui.Ash, Optional: narrow},
		{Title: env.T("community.column.score"), Width: 6, Right: true, Ink: ui.Gold},
		{Width: 4, Ink: ui.Dim, Optional: narrow},
		{Title: env.T("community.column.floor"), Width: 5, Right: true, Optional: narrow},
		{Title: env.T("community.column.turns"), Width: 6, Right: true, Ink: ui.Ash, Optional: narrow},
		{Title: env.T("community.column.fate"), Optional: narrow},
	}
}

func (p *profile) runRow(run store.Run) ui.Row {
	env, kind := p.env, runkind.Of(run.Slot)
	label, ink := kind.Label(), ui.Ink(0)
	switch {
	case run.Struck:
		label, ink = "community.profile.struck", ui.Dim
	case run.Won:
		ink = ui.Gold
	}
	if kind.Ranked && !run.Ranked {
		label = "community.profile.unranked"
	}
	return ui.Row{Ink: ink, Cells: []string{
		env.Date(run.Ended), env.T(label), env.Lang.Number(run.Score), runMark(env, run),
		strconv.Itoa(run.Depth), env.Lang.Number(run.Turns), shortEnding(env, run),
	}}
}

func (p *profile) matchColumns(width int) []ui.Column {
	env, narrow := p.env, width < sideBySide
	return []ui.Column{
		{Title: env.T("community.column.id"), Width: 7, Ink: ui.Dim, Optional: narrow},
		{Title: env.T("community.column.date"), Width: 11, Right: true, Ink: ui.Dim, Optional: narrow},
		{Title: env.T("community.column.result"), Width: 12},
		{Title: env.T("community.column.against")},
		{Title: env.T("community.column.rating"), Width: 12, Ink: ui.Ash, Optional: narrow},
	}
}

func (p *profile) matchRow(match store.Match) ui.Row {
	env, side := p.env, p.sideIn(match)
	own, other := match.Players[side], match.Players[1-side]
	result, ink := i18n.Key("community.match.lost"), ui.Ash
	switch match.Winner {
	case side:
		result, ink = "community.match.won", ui.Poison
	case store.Draw:
		result, ink = "community.match.drew", ui.Bone
	}
	against := other.Name
	if own.Account != p.account.ID {
		against = env.T("community.match.as_bot", "Opponent", other.Name, "Bot", own.Name)
	}
	return ui.Row{Ink: ink, Cells: []string{
		match.ID.String(), env.Date(match.Ended), env.T(result, "Score", scoreText(env, match, side)), against, env.RatingChange(own),
	}}
}

// featsView lists the feats, the earned ones first. A narrow page describes only the chosen one, below the list.
func (p *profile) featsView(width, height int) string {
	const descriptionRows = 2
	var won, open []ui.Row
	for _, feat := range feats.All() {
		name, description := p.env.Lang.Say(feat.Name()), p.env.Lang.Say(feat.Description())
		if feat.Opens != "" {
			description += " " + p.env.T("community.profile.opens", "Kit", feat.Opens.Noun().Name())
		}
		if slices.ContainsFunc(p.account.Feats, func(f store.Feat) bool { return f.Name == feat.Key }) {
			won = append(won, ui.Row{Cells: []string{"☼ " + name, description}})
		} else {
			open = append(open, ui.Row{Cells: []string{"· " + name, description}, Ink: ui.Dim})
		}
	}
	s, rows := p.env.Styles(), slices.Concat(won, open)
	if width >= sideBySide {
		return s.Table(width, height, ui.TableOf([]ui.Column{{Width: 18, Ink: ui.Gold}, {}}, rows, &p.feats))
	}
	list := s.Table(width, height-1-descriptionRows, ui.TableOf([]ui.Column{{Ink: ui.Gold}}, rows, &p.feats))
	return ui.Stack(list, s.Rule(width), s.Paragraph(ui.Bone, width, rows[p.feats.At].Cells[1]))
}
