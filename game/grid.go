package game

import (
	"iter"
	"slices"
)

// A Grid is the cells of a floor as the player knows them, indexed [y][x]. A
// step changes few rows, so one view's grid shares the rest with the next.
type Grid [Height]*[Width]Cell

// NewGrid returns a grid of cells that were never seen.
func NewGrid() (g Grid) {
	for y := range g {
		g[y] = new([Width]Cell)
	}
	return g
}

// All yields every cell with its place, row by row.
func (g *Grid) All() iter.Seq2[Point, Cell] {
	return func(yield func(Point, Cell) bool) {
		for y, row := range g {
			for x, cell := range row {
				if !yield(Point{x, y}, cell) {
					return
				}
			}
		}
	}
}

// Any reports whether some cell is wanted.
func (g *Grid) Any(wanted func(Cell) bool) bool {
	return slices.ContainsFunc(g[:], func(row *[Width]Cell) bool { return slices.ContainsFunc(row[:], wanted) })
}

// follow makes g show cells, with new rows only where they differ.
func (g *Grid) follow(cells *[Width * Height]Cell) {
	for y, old := range g {
		if row := (*[Width]Cell)(cells[y*Width:]); old == nil || *old != *row {
			g[y] = new(*row)
		}
	}
}
