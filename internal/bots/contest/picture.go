package contest

import (
	"fmt"
	"strings"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/bots/wire"
)

// Verdict says in one line who won a match, and why.
func Verdict(record arena.Record) string {
	result, moves := record.Result, len(record.Moves)
	areas := fmt.Sprintf("%d cells to %d", max(result.Areas[0], result.Areas[1]), min(result.Areas[0], result.Areas[1]))
	winner, loser := "", ""
	if result.Winner != arena.Nobody {
		winner, loser = label(record.Players, result.Winner), label(record.Players, result.Winner.Other())
	}
	var why string
	switch result.Reason {
	case arena.TurnLimit:
		why = "the turns ran out at " + areas
	case arena.OutOfTime:
		why = loser + " ran out of time"
	case arena.Failed:
		why = loser + " failed with: " + result.Error
	case arena.HitWall:
		why = loser + " drove into the wall"
	case arena.BandCut:
		why = "it cut the band of " + loser
		if result.Mover != result.Winner {
			why = loser + " ran into its own band"
		}
	case arena.SideHit:
		why = "it struck " + loser + " from the side"
	case arena.HeadOn:
		why = "the heads met in line at " + areas
	case arena.HomeHit:
		why = "the heads met on its ground"
	}
	outcome := winner + " wins"
	if result.Winner == arena.Nobody {
		outcome = "A draw"
	}
	return wire.Printable(fmt.Sprintf("%s on move %d: %s (reason %d)", outcome, moves, why, result.Reason))
}

// label returns a player's name, with its side if the other has the same.
func label(names [2]string, p arena.Player) string {
	if names[0] == names[1] {
		return fmt.Sprintf("%s (player %d)", names[0], p)
	}
	return names[p.Index()]
}

// Marks of the two players' territory, band and head in a picture.
const (
	fieldMarks = ".#o"
	bandMarks  = " +~"
	headMarks  = " 12"
)

// Picture draws a position as ASCII text with a legend, in at most the given
// columns and rows. A board that would not fit is drawn at a smaller scale, in
// which heads hide bands and bands hide territory.
func Picture(view arena.View, names [2]string, columns, rows int) string {
	const legendRows = 2
	width, height := view.Size()
	columns, rows = max(columns, 1), max(rows-legendRows, 1)
	// A character is twice as tall as wide, so a row covers scale cells and a
	// column half as many.
	scale := max(ceilDiv(2*width, columns), ceilDiv(height, rows))
	var text strings.Builder
	for y := 0; y < height; y += scale {
		for column := range ceilDiv(2*width, scale) {
			from := arena.Point{X: column * scale / 2, Y: y}
			text.WriteByte(mark(view, from, max((column+1)*scale/2-from.X, 1), scale))
		}
		text.WriteByte('\n')
	}
	for _, p := range []arena.Player{arena.Player1, arena.Player2} {
		fmt.Fprintf(&text, "head %c  band %c  ground %c  %5d cells  %s\n",
			headMarks[p], bandMarks[p], fieldMarks[p], view.Area(p), wire.Printable(names[p.Index()]))
	}
	return text.String()
}

// mark returns the character for a block of cells.
func mark(view arena.View, corner arena.Point, width, height int) byte {
	shown := fieldMarks[view.Field(corner)]
	for i := range width * height {
		cell := arena.Point{X: corner.X + i%width, Y: corner.Y + i/width}
		for _, p := range []arena.Player{arena.Player1, arena.Player2} {
			if view.Head(p).Point() == cell {
				return headMarks[p]
			}
		}
		if p := view.Band(cell); p != arena.Nobody {
			shown = bandMarks[p]
		}
	}
	return shown
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }
