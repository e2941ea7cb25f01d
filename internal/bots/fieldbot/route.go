package fieldbot

import (
	"math"

	"github.com/ashen-depths/ashen-ssh/arena"
)

const anyDistance = math.MaxInt

// paths is the scratch memory of route.
type paths struct {
	seenBy []uint32 // per cell, the last search that came by
	search uint32
	queue  []waypoint
}

type waypoint struct {
	arena.Head
	first arena.Direction
	steps int
}

// route returns the first step and the length of the shortest way to a goal that
// crosses neither the wall nor the bot's band. The length is 0 if there is none within limit.
func (b *Bot) route(from arena.Head, limit int, isGoal func(arena.Point) bool) (arena.Direction, int) {
	p := &b.paths
	width, height := b.board.Size()
	if len(p.seenBy) != width*height {
		p.seenBy = make([]uint32, width*height)
	}
	p.search++
	p.seenBy[from.Y*width+from.X] = p.search
	p.queue = append(p.queue[:0], waypoint{Head: from})
	for i := 0; i < len(p.queue) && p.queue[i].steps < limit; i++ {
		for _, turn := range turns {
			next := p.queue[i]
			next.Head = next.Moved(turn)
			if !b.isOpen(next.Point()) || p.seenBy[next.Y*width+next.X] == p.search {
				continue
			}
			if next.steps++; next.steps == 1 {
				next.first = next.Direction
			}
			if isGoal(next.Point()) {
				return next.first, next.steps
			}
			p.seenBy[next.Y*width+next.X] = p.search
			p.queue = append(p.queue, next)
		}
	}
	return from.Direction, 0
}
