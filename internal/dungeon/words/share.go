package words

import (
	"strings"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

// A DailyResult is one player's daily descent.
type DailyResult struct {
	Day           string // as 2006-01-02
	Won           bool
	Depth         int
	Turns, Score  int
	Rank, Players int    // a Rank of 0 is left out
	Streak        int    // days in a row; under 2 is left out
	Command       string // how to join in, such as "ssh example.org"; may be empty
}

// Share returns a few short lines to paste to friends, which in English are
// ASCII. They name nothing that lives in the day's dungeon.
func (r DailyResult) Share(lang *i18n.Language) string {
	depth := min(max(r.Depth, 1), game.MaxDepth)
	bar := func(mark string) string {
		return "[" + strings.Repeat("#", depth-1) + mark + strings.Repeat(".", game.MaxDepth-depth) + "]"
	}
	progress := lang.T("share.floor", "Bar", bar("x"), "Floor", depth, "Floors", game.MaxDepth)
	if r.Won {
		progress = lang.T("share.won", "Bar", bar("*"))
	}
	lines := []string{
		lang.T("share.title", "Day", r.Day),
		progress,
		lang.T("share.score", "Points", i18n.M("words.points", "N", r.Score), "Turns", i18n.M("words.turns", "N", r.Turns)),
	}
	switch {
	case r.Rank > 0 && r.Streak > 1:
		lines = append(lines, lang.T("share.rank_and_streak", "Rank", r.Rank, "Players", r.Players, "N", r.Streak))
	case r.Rank > 0:
		lines = append(lines, lang.T("share.rank", "Rank", r.Rank, "Players", r.Players))
	case r.Streak > 1:
		lines = append(lines, lang.T("share.streak", "N", r.Streak))
	}
	if r.Command != "" {
		lines = append(lines, r.Command)
	}
	return strings.Join(lines, "\n")
}
