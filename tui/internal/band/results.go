package band

import (
	"fmt"
	"slices"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/hub/matches"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// narrator words results for one of the sides, or for matches.NoSide.
type narrator struct {
	lang  *i18n.Language
	names [2]string
	you   int
}

// about words something of one side, by the entry under prefix that ends in "you" or in "named".
func (n narrator) about(side int, prefix i18n.Key, args ...any) string {
	return n.lang.T(prefix+either[i18n.Key](side == n.you, "you", "named"), append(args, "Name", n.names[side])...)
}

// between is about for what the winner did to the loser. Its third entry, "to_you", is for a viewer who lost.
func (n narrator) between(winner int, prefix i18n.Key) string {
	if 1-winner == n.you {
		return n.lang.T(prefix+"to_you", "Name", n.names[winner])
	}
	return n.about(winner, prefix, "Loser", n.names[1-winner])
}

// headline says who won, by the entries under prefix: those of about, and "drawn".
func (n narrator) headline(winner int, prefix i18n.Key, args ...any) string {
	if winner == store.Draw {
		return n.lang.T(prefix+"drawn", args...)
	}
	return n.about(winner, prefix, args...)
}

// score gives the games won, the winner's first.
func score(wins [2]int, winner int) string {
	first := max(winner, 0)
	return fmt.Sprintf("%d-%d", wins[first], wins[1-first])
}

// reason says why a game ended.
func (n narrator) reason(game matches.Game) string {
	result := game.Result
	larger, smaller := slices.Max(result.Areas[:]), slices.Min(result.Areas[:])
	winner := game.Side(result.Winner)
	loser := 1 - winner
	switch result.Reason {
	case arena.TurnLimit:
		return n.lang.T("band.end.turn_limit", "N", larger, "Smaller", smaller)
	case arena.HeadOn:
		return n.lang.T("band.end.head_on", "N", larger, "Smaller", smaller)
	case arena.HitWall:
		return n.about(loser, "band.end.wall.")
	case arena.BandCut:
		if result.Mover != result.Winner {
			return n.about(loser, "band.end.own_band.")
		}
		return n.between(winner, "band.end.cut.")
	case arena.SideHit:
		return n.between(winner, "band.end.side_hit.")
	case arena.HomeHit:
		return n.about(winner, "band.end.home_hit.")
	case arena.OutOfTime:
		return n.about(loser, "band.end.out_of_time.")
	default:
	}
	switch matches.Verdict(result.Error) {
	case matches.Resigned:
		return n.about(loser, "band.end.resigned.")
	case matches.Disconnected:
		return n.about(loser, "band.end.left.")
	default:
		return n.about(loser, "band.end.failed.")
	}
}

// gameResult says who won the view's game, and why.
func (v *boardView) gameResult(t ui.Theme, n narrator) []line {
	winner := v.game.Side(v.game.Result.Winner)
	return []line{{n.headline(winner, "band.won.game."), t.Bold(v.inkOf(winner))}, {n.reason(v.game), t.Style(ui.Bone)}}
}

// matchHeadline says who won the match and, if a series was played out, by what score.
func (v *boardView) matchHeadline(t ui.Theme, n narrator, winner int, verdict matches.Verdict) line {
	entries := either[i18n.Key](verdict == matches.PlayedOut && v.toWin > 1, "band.won.series.", "band.won.match.")
	headline := n.headline(winner, entries, "Score", score(v.wins, winner))
	return line{"  " + headline + "  ", t.Inverse(v.inkOf(winner))}
}

func (v *boardView) inkOf(winner int) ui.Ink {
	if winner == store.Draw {
		return ui.Gold
	}
	return v.lookOf(winner).ink
}
