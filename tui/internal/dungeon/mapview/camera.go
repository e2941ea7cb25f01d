package mapview

import "github.com/ashen-depths/ashen-ssh/game"

const (
	heroMargin = 4 // the least number of cells kept in view round the hero
	sightReach = 9 // beyond the torch, yet within the smallest frame
)

// A Camera is the part of the floor on the screen. Scrolling repaints every
// cell, so it holds still until something would leave the frame, then jumps.
type Camera struct {
	origin game.Point // the cell at the top left
	size   game.Point // in cells
	depth  int
}

// follow keeps all that the hero sees in a frame of the given size.
func (c *Camera) follow(v *game.View, size game.Point) {
	margin := game.Point{X: heroMargin, Y: heroMargin}
	low, high := v.Hero.At.Sub(margin), v.Hero.At.Add(margin)
	left, right := max(v.Hero.At.X-sightReach, 0), min(v.Hero.At.X+sightReach+1, game.Width)
	for y := max(v.Hero.At.Y-sightReach, 0); y < min(v.Hero.At.Y+sightReach+1, game.Height); y++ {
		for i, cell := range v.Cells[y][left:right] {
			if cell.Visible() {
				low.X, high.X = min(low.X, left+i), max(high.X, left+i)
				low.Y, high.Y = min(low.Y, y), max(high.Y, y)
			}
		}
	}
	c.frame(v.Hero.At, low, high, size, v.Depth)
}

// show keeps one cell, such as a cursor, in the frame.
func (c *Camera) show(p game.Point, size game.Point, depth int) {
	margin := game.Point{X: 1, Y: 1}
	c.frame(p, p.Sub(margin), p.Add(margin), size, depth)
}

func (c *Camera) frame(focus, low, high, size game.Point, depth int) {
	afresh := c.size != size || c.depth != depth
	c.size, c.depth = size, depth
	c.origin.X = scroll(c.origin.X, size.X, game.Width, focus.X, low.X, high.X, afresh)
	c.origin.Y = scroll(c.origin.Y, size.Y, game.Height, focus.Y, low.Y, high.Y, afresh)
}

// scroll returns the origin along one axis. It stays if low to high is in the
// window, and otherwise puts the focus as near the middle as that span allows.
func scroll(origin, window, floor, focus, low, high int, afresh bool) int {
	if window >= floor {
		return (floor - window) / 2
	}
	low, high = max(low, 0), min(high, floor-1)
	if !afresh && low >= origin && high < origin+window {
		return origin
	}
	origin = max(high-window+1, min(focus-window/2, low))
	if 2*window > floor { // a large frame is better spent on the floor than on the void beside it
		return max(0, min(origin, floor-window))
	}
	return origin
}

// Place returns the column and row of a cell in the frame.
func (c *Camera) Place(p game.Point) (x, y int) {
	return (p.X - c.origin.X) * tileWidth, p.Y - c.origin.Y
}

// CellAt returns the cell under a column and row of the frame, if there is one.
func (c *Camera) CellAt(x, y int) (game.Point, bool) {
	p := c.origin.Add(game.Point{X: x / tileWidth, Y: y})
	return p, x >= 0 && y >= 0 && x/tileWidth < c.size.X && y < c.size.Y && p.Inside()
}
