package community

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/internal/dungeon/feats"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// A profileTab is a part of a profile, known by the key of its label.
type profileTab i18n.Key

const (
	overviewTab profileTab = "community.profile.overview"
	runsTab     profileTab = "community.profile.runs"
	matchesTab  profileTab = "community.profile.matches"
	featsTab    profileTab = "community.profile.feats"
)

// profile is one account: an overview, its runs, its matches and its feats.
type profile struct {
	ui.Still
	env     *ui.Env
	account store.Account
	tabs    []profileTab
	tab     int

	overview overview
	pager    ui.Pager // over the overview
	runs     history[store.Run]
	matches  history[store.Match]
	feats    ui.Cursor
}

// Profile opens the profile of a player or a bot, or the viewer's own if name is empty.
func Profile(env *ui.Env, name string) { openProfile(env, name, overviewTab) }

// Matches opens the viewer's profile at the list of their matches.
func Matches(env *ui.Env) { openProfile(env, "", matchesTab) }

func openProfile(env *ui.Env, name string, tab profileTab) {
	st, name := env.Session.Records, cmp.Or(name, env.Session.Name())
	account, err := st.AccountByName(name)
	switch {
	case errors.Is(err, store.ErrNotFound) && name == env.Session.Name():
		env.Refuse(i18n.Error("community.profile.not_yet"))
		return
	case errors.Is(err, store.ErrNotFound):
		env.Refuse(i18n.Error("community.profile.unknown", "Name", strconv.Quote(name)))
		return
	case err != nil:
		env.Refuse(err)
		return
	}
	p := &profile{env: env, account: account, tabs: []profileTab{overviewTab, runsTab, matchesTab, featsTab}}
	if account.Bot {
		p.tabs = []profileTab{overviewTab, matchesTab}
	}
	p.tab = slices.Index(p.tabs, tab)
	p.runs.fetch = func(page store.Page) ([]store.Run, error) { return st.RunsOf(account.ID, page) }
	p.matches.fetch = func(page store.Page) ([]store.Match, error) { return st.MatchesOf(account.ID, page) }
	env.PushPage(p)
}

func (p *profile) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	key := ui.Pressed(msg)
	switch {
	case isStale(msg):
		p.read(msg == ui.Shown{})
	case isBack(key):
		p.env.ClosePage(p)
	case switchTab(key, &p.tab, len(p.tabs)):
	case key == "c" && !p.isOwn():
		p.env.Open.Challenge(p.account.Name)
	case key == "w" && !p.isOwn():
		p.env.Open.Watch(p.account.Name)
	default:
		p.updateTab(msg)
	}
	return p, nil
}

func (p *profile) updateTab(msg tea.Msg) {
	switch key := ui.Pressed(msg); p.tabs[p.tab] {
	case overviewTab:
		if best := p.overview.best; !p.pager.Update(msg) && best.Rank > 0 {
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
	account, err := p.env.Session.Records.Account(p.account.ID)
	if err != nil {
		return // deleted while on show: what was read stays up
	}
	changed := account.Totals != p.account.Totals
	p.account = account
	if changed || always {
		p.overview, err = readOverview(p.env.Session.Records, account, viewer(p.env))
		p.env.Report(err)
		p.runs.reload(p.env)
		p.matches.reload(p.env)
	}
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
