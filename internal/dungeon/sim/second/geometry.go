package second

import (
	"iter"

	"github.com/ashen-depths/ashen-ssh/game"
)

var directions = game.Directions()

func abs(n int) int  { return max(n, -n) }
func sign(n int) int { return max(-1, min(n, 1)) }

// crow is the square of the distance as the crow flies.
func crow(p, q game.Point) int {
	d := p.Sub(q)
	return d.X*d.X + d.Y*d.Y
}

func inLine(p, q game.Point) bool {
	d := p.Sub(q)
	return d.X == 0 || d.Y == 0 || abs(d.X) == abs(d.Y)
}

// square yields the cells within a radius.
func square(centre game.Point, radius int) iter.Seq[game.Point] {
	return func(yield func(game.Point) bool) {
		for y := centre.Y - radius; y <= centre.Y+radius; y++ {
			for x := centre.X - radius; x <= centre.X+radius; x++ {
				if !yield(game.Point{X: x, Y: y}) {
					return
				}
			}
		}
	}
}

// lane follows the line from one cell through another for as long as it is open.
// It returns what stops it, and whether it crossed a third cell on the way.
func (s *Script) lane(from, via, third game.Point) (end game.Point, crossed bool) {
	d, span := via.Sub(from), from.Distance(via)
	for i := 1; span > 0; i++ {
		rounded := func(n int) int { return sign(n) * ((2*abs(n)*i + span) / (2 * span)) }
		if end = from.Add(game.Point{X: rounded(d.X), Y: rounded(d.Y)}); !s.terrain(end).Walkable() {
			break
		}
		crossed = crossed || end == third
	}
	return end, crossed
}

// nextStep guesses where a hunter goes from a cell, after a hero at another.
func (s *Script) nextStep(from, hero game.Point) game.Point {
	next, least := from, 1<<30
	for _, d := range directions {
		p := from.Add(d)
		gap := p.Sub(hero)
		cost := 10*p.Distance(hero) + 4*min(abs(gap.X), abs(gap.Y)) + 4*abs(d.X*d.Y)
		if cost < least && p != hero && s.terrain(p).Walkable() {
			next, least = p, cost
		}
	}
	return next
}

// openings counts the cells from which a hero at p could be reached.
func (s *Script) openings(p game.Point) (open int) {
	for _, d := range directions {
		if cell := s.v.At(p.Add(d)); cell.Terrain().Walkable() || !cell.Seen() {
			open++
		}
	}
	return open
}
