package band

import (
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// A review is a look at the crash, and then the last turns again. It fits in the rest between two games.
const (
	reviewDelay = 700 * time.Millisecond
	reviewTick  = 250 * time.Millisecond
	reviewTurns = 5
)

// reviewLoss plays the last turns again, slowly and once, if the followed side has just lost by a crash.
func (v *boardView) reviewLoss(env *ui.Env) {
	final := v.board
	result, _ := final.Result()
	if _, crashed := v.crash(); !crashed || v.reviewed == final || result.Winner != v.game.Player(1-v.followed) {
		return
	}
	v.reviewed = final
	moves := final.MovesSince(0)
	past, _ := arena.NewBoard(final.Setup()) // the game has been played on it
	var windTo func(count int)
	windTo = func(count int) {
		if v.board != final {
			return
		}
		if v.past = nil; count < len(moves) {
			for _, turn := range moves[past.MoveCount():count] {
				past.Move(turn)
			}
			v.past = past
			env.After(reviewTick, func() { windTo(count + 2) })
		}
	}
	env.After(reviewDelay, func() { windTo(max(0, len(moves)-2*reviewTurns)) })
}

// drawMoment draws the board as it stands, with the cause of a crash, or else as a review has it.
func (v *boardView) drawMoment(field term.Canvas, t ui.Theme, lang *i18n.Language) {
	if v.past == nil {
		v.drawBoard(field, t, lang)
		v.drawCause(field, t, lang)
		return
	}
	earlier := *v
	earlier.board, earlier.captures, earlier.forecast = v.past, [2]capture{}, nil
	earlier.drawBoard(field, t, lang)
	v.pointAtCrash(field, lang.T("band.cause.review"), t.Bold(ui.Gold))
}

// drawSeveredBand draws the band that lost the game in the colour of the crash.
func (v *boardView) drawSeveredBand(field term.Canvas, t ui.Theme) {
	result, over := v.board.Result()
	if !over || result.Reason != arena.BandCut || t.Depth == term.NoColor {
		return
	}
	loser := result.Winner.Other()
	look := tileOf("▒▒", t.On(ui.Blood, ui.Panel))
	for _, p := range v.board.BandCells(loser) {
		if p != v.head(0).Point() && p != v.head(1).Point() {
			x, y := v.locate(p)
			look.draw(field, x, y)
		}
	}
}

var causes = map[arena.Reason]i18n.Key{
	arena.HitWall: "band.cause.wall", arena.BandCut: "band.cause.cut", arena.SideHit: "band.cause.side_hit",
	arena.HeadOn: "band.cause.head_on", arena.HomeHit: "band.cause.home_hit",
}

func (v *boardView) drawCause(field term.Canvas, t ui.Theme, lang *i18n.Language) {
	result, over := v.board.Result()
	cause, crashed := causes[result.Reason]
	if !over || !crashed {
		return
	}
	if result.Reason == arena.BandCut && result.Mover != result.Winner {
		cause = "band.cause.own_band"
	}
	v.pointAtCrash(field, lang.T(cause), t.Bold(ui.Bone))
}

// pointAtCrash puts a label beside the crash, wherever it hides the least of the bands and the heads.
func (v *boardView) pointAtCrash(field term.Canvas, text string, style term.Style) {
	crash, _ := v.crash()
	width, height := field.Size()
	x, y := v.locate(crash)
	length := ui.Width(text) + 4
	places := [...]struct {
		x, y  int
		label string
	}{
		{x + 3, y, " ← " + text + " "}, {x - length - 1, y, " " + text + " → "},
		{x - 1, y - 1, " ↓ " + text + " "}, {x - length + 3, y - 1, " " + text + " ↓ "},
		{x - 1, y + 1, " ↑ " + text + " "}, {x - length + 3, y + 1, " " + text + " ↑ "},
	}
	vital := append(v.board.BandCells(arena.Player1), v.board.BandCells(arena.Player2)...)
	vital = append(vital, v.head(0).Point(), v.head(1).Point())
	best, least := places[0], len(vital)+1
	for _, place := range places {
		if place.x < 0 || place.x+length > width || place.y < 0 || place.y >= height {
			continue
		}
		hidden := 0
		for _, p := range vital {
			if x, y := v.locate(p); y == place.y && place.x <= x+1 && x < place.x+length {
				hidden++
			}
		}
		if hidden < least {
			best, least = place, hidden
		}
	}
	field.Text(best.x, best.y, best.label, style)
}
