// Package community holds the screens about other people and past runs: boards,
// profiles, morgue files, the daily descent and who is playing now.
package community

import (
	"fmt"
	"math"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/words"
	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// pageChrome is the number of rows that ui.Theme.Page keeps for itself.
const pageChrome = 4

var backHint = ui.Hint("esc", "back")

func records(env *ui.Env) *store.Store { return env.Session.Hub().Store() }

func viewer(env *ui.Env) store.AccountID { return env.Session.Identity().ID }

func today() store.Day { return store.DayOf(time.Now()) }

// keyName returns the key that msg is, in lower case, or is empty.
func keyName(msg tea.Msg) string {
	key, _ := msg.(ui.Key)
	return key.Folded()
}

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

// report shows an error of the store, if there was one.
func report(env *ui.Env, err error) {
	if err != nil {
		env.Refuse(err)
	}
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

// drawEmpty fills the place of a list that has no rows.
func drawEmpty(t ui.Theme, c term.Canvas, headline, advice string) {
	c = ui.Middle(c, math.MaxInt32, 2)
	ui.Center(c, 0, headline, t.Style(ui.Bone))
	ui.Center(c, 1, advice, t.Style(ui.Dim))
}

// drawHeading draws a title set into a rule across row y.
func drawHeading(t ui.Theme, c term.Canvas, y int, title string, ink ui.Ink) {
	t.Rule(c, y)
	c.Text(0, y, title+" ", t.Bold(ink))
}

// below returns c from row y down.
func below(c term.Canvas, y int) term.Canvas {
	width, height := c.Size()
	return c.Sub(0, y, width, height-y)
}

// endingOf says how a run ended, as far as the viewer may know.
func endingOf(env *ui.Env, run store.Run) string {
	return env.Lang.Say(words.RecordedEnding(run.Won, run.Slot == store.SlotRace, game.ReleasedNoun(env.Session.Unspoiled(run).Cause)))
}

// scoreText gives the games that a side won and lost. After a forfeit they may
// favour the loser, and are left out.
func scoreText(match store.Match, side int) string {
	if hub.Verdict(match.Reason) != hub.PlayedOut {
		return "forfeit"
	}
	return fmt.Sprintf("%d-%d", match.Players[side].Wins, match.Players[1-side].Wins)
}

func tallyText(tally store.Tally) string {
	text := fmt.Sprintf("%s won, %s lost", words.Number(tally.Wins), words.Number(tally.Losses))
	if tally.Draws > 0 {
		text += ", " + words.Number(tally.Draws) + " drawn"
	}
	return text
}

// dayText writes a day in a layout of package time.
func dayText(day store.Day, layout string) string { return midnightOf(day).Format(layout) }

func midnightOf(day store.Day) time.Time {
	midnight, _ := time.Parse(time.DateOnly, string(day))
	return midnight
}
