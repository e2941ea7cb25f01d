package band

import (
	"strconv"
	"strings"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// finalStretch is the number of turns left at which the count turns red, unless that is over a fifth of the game.
const finalStretch = 80

// drawScore writes on the first row who plays, each above the end they start
// from, their games won, their clocks and round trips, and the turns left.
func (v *boardView) drawScore(c term.Canvas, t ui.Theme, lang *i18n.Language) {
	const turnsLeft, longGame = "band.match.turns_left", 1000
	middle := ui.Width(counted(lang, turnsLeft, longGame)) + 2
	width, _ := c.Size()
	for side := range 2 {
		won, toGo := strings.Repeat("●", v.wins[side]), strings.Repeat("○", max(0, v.toWin-v.wins[side]))
		room, style := (width-middle)/2, t.Bold(v.lookOf(side).ink)
		clock, link := v.clocks[side], v.links[side]
		if clock != "" && link != "" {
			link = either(side == v.game.First, " "+link, link+" ")
		}
		name := ui.Clip(v.names[side], room-v.toWin-len(clock)-ui.Width(link)-either(side == v.game.First, 4, 3))
		if side == v.game.First {
			c.Text(c.Text(1, 0, name+" "+won+toGo+" "+clock, style), 0, link, t.Style(ui.Dim))
		} else {
			label := clock + " " + toGo + won + " " + name + " "
			ui.Right(c, 0, label, style)
			ui.Right(c.Sub(0, 0, width-ui.Width(label), 1), 0, link, t.Style(ui.Dim))
		}
	}
	left, style := v.board.TurnsLeft(arena.Player2), t.Style(ui.Ash)
	if left <= min(finalStretch, v.game.Setup.MaxTurn/5) {
		style = t.Bold(ui.Blood)
	}
	ui.Right(c.Sub(0, 0, (width+middle)/2-2, 1), 0, counted(lang, turnsLeft, left), style)
}

// drawAreas lays a bar along the top wall from each end, as long as that side's share of the board.
func (v *boardView) drawAreas(c term.Canvas, t ui.Theme) {
	const figures = 7
	width, _ := c.Size()
	columns, rows := v.board.Size()
	room := width - 2*figures
	for side := range 2 {
		area, l := v.board.Area(v.game.Player(side)), v.lookOf(side)
		length := (area*room + columns*rows - 1) / (columns * rows)
		label, style, gain := " "+strconv.Itoa(area)+" ", t.Bold(l.ink), ""
		if cells := v.recent(side, gainMoves); len(cells) > 0 {
			gain = " +" + strconv.Itoa(len(cells)) + " "
		}
		labelX, barX, gainX := figures-len(label), figures, figures+length
		if side != v.game.First {
			labelX, barX = width-figures, width-figures-length
			gainX = barX - len(gain)
		}
		c.Text(gainX, 0, gain, t.Bold(ui.Bone))
		c.Text(labelX, 0, label, style)
		c.Sub(barX, 0, length, 1).Fill(l.bar)
	}
}
