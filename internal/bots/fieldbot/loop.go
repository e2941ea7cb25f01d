package fieldbot

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/arena/field"
)

// bestLoop returns three sides of the best of a few random rectangles, or nothing if none gains ground.
func (b *Bot) bestLoop() []arena.Direction {
	var best []arena.Direction
	bestWorth := 0.0
	for range b.style.ideas {
		out := b.me.Head.Direction.Turned(turns[b.random.IntN(3)])
		across := out.Turned(turns[1+b.random.IntN(2)])
		length, breadth := 3+b.random.IntN(b.style.reach-1), 2+b.random.IntN(b.style.reach-1)
		sides := slices.Concat(
			slices.Repeat([]arena.Direction{out}, length),
			slices.Repeat([]arena.Direction{across}, breadth),
			slices.Repeat([]arena.Direction{out.Reverse()}, length))
		corner := b.me.Head.Point()
		for _, way := range sides[:length+breadth] {
			corner = corner.Step(way)
		}
		if worth := b.worth(corner) / float64(len(sides)); worth > bestWorth {
			best, bestWorth = sides, worth
		}
	}
	return best
}

// worth is what the rectangle from the head to a corner would gain. Another's
// ground counts for more, and a rival near the corner makes it all count for less.
func (b *Bot) worth(corner arena.Point) (worth float64) {
	const stolen, near = 1.5, 8
	if !b.board.Contains(corner) {
		return 0
	}
	head := b.me.Head
	for y := min(head.Y, corner.Y); y <= max(head.Y, corner.Y); y++ {
		for x := min(head.X, corner.X); x <= max(head.X, corner.X); x++ {
			if owner := b.board.Owner(arena.Point{X: x, Y: y}); owner == field.Nobody {
				worth++
			} else if owner != b.seat {
				worth += stolen
			}
		}
	}
	for rival := range b.rivals {
		worth *= float64(min(distance(rival, corner), near)) / near
	}
	return worth
}
