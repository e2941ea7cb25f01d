package band

import (
	"strconv"
	"strings"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// finalStretch is the number of turns left at which the count turns red.
const finalStretch = 80

// drawScore writes on the first row who plays, each above the end they start
// from, their games won, and the turns left.
func (s *scene) drawScore(c term.Canvas, t ui.Theme) {
	const middle = 18
	width, _ := c.Size()
	for side := range 2 {
		won, toGo := strings.Repeat("●", s.wins[side]), strings.Repeat("○", max(0, s.toWin-s.wins[side]))
		name := ui.Clip(s.names[side], (width-middle)/2-s.toWin-len(s.clocks[side])-3)
		style := t.Bold(s.livery(side).ink)
		if side == s.game.First {
			c.Text(1, 0, name+" "+won+toGo+" "+s.clocks[side], style)
		} else {
			ui.Right(c, 0, s.clocks[side]+" "+toGo+won+" "+name+" ", style)
		}
	}
	left, style := s.board.TurnsLeft(arena.Player2), t.Style(ui.Ash)
	if left <= finalStretch {
		style = t.Bold(ui.Blood)
	}
	count := strconv.Itoa(left)
	c.Text(width/2-4-len(count), 0, count, style)
	c.Text(width/2-3, 0, "turns left", style)
}

// drawAreas lays a bar along the top wall from each end, as long as that side's share of the board.
func (s *scene) drawAreas(c term.Canvas, t ui.Theme) {
	const figures = 7
	width, _ := c.Size()
	columns, rows := s.board.Size()
	room := width - 2*figures
	for side := range 2 {
		area, l := s.board.Area(s.game.Player(side)), s.livery(side)
		length := (area*room + columns*rows - 1) / (columns * rows)
		label, style, gain := " "+strconv.Itoa(area)+" ", t.Bold(l.ink), ""
		if cells := s.recent(side, gainMoves); len(cells) > 0 {
			gain = " +" + strconv.Itoa(len(cells)) + " "
		}
		labelX, barX, gainX := figures-len(label), figures, figures+length
		if side != s.game.First {
			labelX, barX = width-figures, width-figures-length
			gainX = barX - len(gain)
		}
		c.Text(gainX, 0, gain, t.Bold(ui.Bone))
		c.Text(labelX, 0, label, style)
		c.Sub(barX, 0, length, 1).Fill(l.bar)
	}
}
