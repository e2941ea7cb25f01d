package band

import (
	"slices"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/arena/field"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

const (
	sidebarWidth = 22
	// lastStretch is from when the clock stands out.
	lastStretch = 15 * time.Second
)

// drawSidebar draws the clock, the standings and the minimap.
func (v *fieldView) drawSidebar(c term.Canvas, t ui.Theme) {
	width, height := c.Size()
	c.Text(1, 0, v.words.label("field.title"), t.Bold(ui.Ember))
	ui.Right(c, 0, " "+clockText(v.scene.Left())+" ", either(v.scene.Left() <= lastStretch, t.Inverse(ui.Blood), t.Bold(ui.Bone)))

	columns, rows := v.scene.Board.Size()
	scale := (columns + width - 3) / (width - 2)
	mapRows := (rows + 2*scale - 1) / (2 * scale)
	box := c.Sub(0, height-mapRows-2, width, mapRows+2)
	t.Box(box, "")
	v.drawMinimap(box.Sub(1, 1, width-2, mapRows), t, scale)
	v.drawStandings(c.Sub(1, 2, width-1, height-mapRows-4), t)
}

// drawStandings lists as many as fit, with the followed player always among them.
func (v *fieldView) drawStandings(c term.Canvas, t ui.Theme) {
	const swatchWidth = 3
	width, height := c.Size()
	seats := v.scene.Standings()
	if height > 0 && slices.Index(seats, v.followed) >= height {
		seats[height-1] = v.followed
	}
	for y, seat := range seats[:min(len(seats), height)] {
		style := t.Style(either(v.scene.Seats[seat].House, ui.Ash, ui.Bone))
		if seat == v.followed {
			style = t.Inverse(ui.Ember)
		} else if !v.scene.Board.Player(seat).Playing {
			style = t.Style(ui.Dim)
		}
		ui.Band(c, y, style)
		v.lookOf(seat).territory.draw(c, 0, y)
		share := v.words.share(seat, v.scene.Share(seat))
		c.Text(swatchWidth, y, ui.Clip(v.words.name(v.scene.Seats[seat].Named), width-swatchWidth-ui.Width(share)-1), style)
		ui.Right(c, y, share, style)
	}
}

// drawMinimap shows all the territory, but of the heads only the followed one: an ambush is half the game.
func (v *fieldView) drawMinimap(c term.Canvas, t ui.Theme, scale int) {
	width, height := c.Size()
	pixel := func(x, y int) term.Cell {
		if seat := v.scene.Board.Owner(arena.Point{X: x*scale + scale/2, Y: y*scale + scale/2}); seat != field.Nobody {
			return v.lookOf(seat).pixel
		}
		return v.looks.floor[0]
	}
	for y := range height {
		for x := range width {
			upper, lower := pixel(x, 2*y), pixel(x, 2*y+1)
			if t.Depth >= term.Colors256 && !t.ASCII {
				c.Set(x, y, halfBlock(upper.Style.BG, lower.Style.BG))
			} else {
				c.Set(x, y, either(upper == v.looks.floor[0], lower, upper))
			}
		}
	}
	if head, playing := v.head(); playing {
		c.Set(head.X/scale, head.Y/(2*scale), term.Cell{Rune: '@', Style: v.looks.ownHeads[0][0].Style})
	}
}
