package community

import (
	"fmt"
	"time"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/words"
	"github.com/ashen-depths/ashen-ssh/internal/hub/matches"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/runkind"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// endingOf says how a run ended.
func endingOf(env *ui.Env, run store.Run) string {
	return env.Lang.Say(words.RecordedEnding(run.Won, runkind.Of(run.Slot).Raced, game.Noun(run.CauseKey)))
}

// shortEnding is [endingOf] for a narrow column, where the killer matters most.
func shortEnding(env *ui.Env, run store.Run) string {
	killer := game.Noun(run.CauseKey)
	if run.Won || killer == "" || killer.Sort() == game.SortHarm {
		return endingOf(env, run)
	}
	return "† " + env.Lang.Say(killer.A())
}

// scoreText gives the games that a side won and lost. After a forfeit they may
// favour the loser, and are left out.
func scoreText(env *ui.Env, match store.Match, side int) string {
	if matches.Verdict(match.Reason) != matches.PlayedOut {
		return env.T("community.match.forfeit")
	}
	return fmt.Sprintf("%d-%d", match.Players[side].Wins, match.Players[1-side].Wins)
}

// tallyText words a tally by the entry under prefix that suits it.
func tallyText(env *ui.Env, prefix i18n.Key, tally store.Tally) string {
	form := i18n.Key("no_draws")
	if tally.Draws > 0 {
		form = "draws"
	}
	return env.T(prefix+form, "Won", tally.Wins, "Lost", tally.Losses, "Drawn", tally.Draws)
}

// dayText writes a day in one of the catalogue's layouts.
func dayText(env *ui.Env, layout i18n.Key, day store.Day) string {
	return env.Lang.Date(layout, midnightOf(day))
}

func midnightOf(day store.Day) time.Time {
	midnight, _ := time.Parse(time.DateOnly, string(day))
	return midnight
}

func daysBetween(earlier, later store.Day) int {
	return int(midnightOf(later).Sub(midnightOf(earlier)) / (24 * time.Hour))
}
