package community

import (
	"fmt"
	"math"
	"slices"

	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// graph plots at least two values as a stepped line beside an axis.
func graph(s ui.Styles, width, height int, values []float64) string {
	const axisWidth, minSpan = 7, 20
	low, high := slices.Min(values), slices.Max(values)
	high = max(high, low+minSpan)
	rowOf := make([]int, width-axisWidth) // of the line, in each column
	for x := range rowOf {
		rowOf[x] = int(math.Round((high - values[x*len(values)/len(rowOf)]) / (high - low) * float64(height-1)))
	}
	lines, last := make([]string, height), len(rowOf)-1
	for y := range lines {
		axis := "     " + s.Text(ui.Line, "│")
		if y == 0 || y == height/2 || y == height-1 {
			axis = s.Text(ui.Dim, fmt.Sprintf("%4.0f ", high-(high-low)*float64(y)/float64(height-1))) + s.Text(ui.Line, "┤")
		}
		strokes := make([]rune, last)
		for x := range strokes {
			strokes[x] = stroke(y, rowOf[x], rowOf[x+1])
		}
		if lines[y] = axis + " " + s.Text(ui.Ember, string(strokes)); y == rowOf[last] {
			lines[y] += s.Text(ui.Gold, "♦")
		}
	}
	return ui.Stack(lines...)
}

// stroke is what row y shows of a line that steps from one row to another.
func stroke(y, from, to int) rune {
	switch {
	case y < min(from, to) || y > max(from, to):
		return ' '
	case from == to:
		return '─'
	case y == from && to < from:
		return '┘'
	case y == from:
		return '┐'
	case y == to && to < from:
		return '┌'
	case y == to:
		return '└'
	}
	return '│'
}
