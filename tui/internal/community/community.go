// Package community holds the screens about other people and past runs: boards,
// profiles, morgue files, the daily descent and who is playing now.
package community

import (
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// tabRows is what a row of tabs and the gap below it take from a page.
const tabRows = 2

// sideBySide is the width from which a page has room for two blocks abreast.
const sideBySide = 70

func backHint(env *ui.Env) ui.KeyHint { return env.Hint("esc", "hint.back") }

func viewer(env *ui.Env) store.AccountID { return env.Session.Account.Identity().ID }

func today() store.Day { return store.DayOf(time.Now()) }

func isBack(key string) bool { return key == "esc" || key == "q" }

// isStale reports whether msg asks a screen to read its data again.
func isStale(msg tea.Msg) bool {
	switch msg.(type) {
	case ui.Shown, ui.Changed:
		return true
	}
	return false
}

// switchTab moves tab among count tabs, and reports whether key was one for that.
func switchTab(key string, tab *int, count int) bool {
	switch key {
	case "right", "l", "6", "tab":
		*tab = (*tab + 1) % count
	case "left", "h", "4", "shift+tab":
		*tab = (*tab + count - 1) % count
	default:
		return false
	}
	return true
}

// openRun follows the keys that every listed run answers to.
func openRun(env *ui.Env, key string, run store.Run) {
	switch key {
	case "enter", "r":
		env.Open.Replay(run.ID.String())
	case "m":
		Morgue(env, run.ID.String())
	}
}

// heading sets a title, and an aside if there is room for it, into a rule.
func heading(s ui.Styles, width int, title, aside string) string {
	if aside == "" || ui.Width(title)+ui.Width(aside)+4 > width {
		return s.Heading(width, s.Bold(ui.Ember, title))
	}
	return s.Heading(width-ui.Width(aside)-1, s.Bold(ui.Ember, title)) + " " + s.Text(ui.Dim, aside)
}

// tabBar is a row of tabs, with a block to its right if that fits whole.
func tabBar(s ui.Styles, width int, labels []string, chosen int, aside string) string {
	tabs := s.Tabs(width, labels, chosen)
	if lipgloss.Width(tabs+"  "+aside) > width {
		return tabs
	}
	return ui.Spread(width, tabs, aside)
}
