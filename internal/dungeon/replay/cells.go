package replay

import (
	"math"

	"github.com/ashen-depths/ashen-ssh/game"
)

// Most of what changes in a step is the torchlight moving with the hero. Writer
// and reader make the same guess at that, and only the cells where the guess is
// wrong are stored. The guess is part of the format, not of the rules: if they
// come to light cells differently, replays grow but stay exact.

// The parts of a game.Cell.
const (
	terrainBits game.Cell = 1<<lightShift - 1
	lightShift            = 6
	lightBits   game.Cell = 7 << lightShift
)

// torchlight is the expected light by squared distance from the hero.
var torchlight = func() (light [73]game.Cell) {
	for level, edge := range []int{72, 53, 37, 22, 12, 5} {
		for distance := range edge + 1 {
			light[distance] = game.Cell(level+1) << lightShift
		}
	}
	return light
}()

func torch(hero game.Point, x, y int) game.Cell {
	x, y = x-hero.X, y-hero.Y
	if distance := uint(x*x + y*y); distance < uint(len(torchlight)) {
		return torchlight[distance]
	}
	return 0
}

type row = [game.Width]game.Cell

// guess returns row y as it would be if only the torch had moved.
func guess(old, now *game.View, y int) (cells row) {
	if old.Depth != now.Depth {
		return cells
	}
	cells = *old.Cells[y]
	if old.Hero.At == now.Hero.At {
		return cells
	}
	for x, cell := range &cells {
		light := cell & lightBits
		if light == 0 {
			continue
		}
		moved := torch(now.Hero.At, x, y)
		if light > torch(old.Hero.At, x, y) { // something else lights it
			moved = max(moved, light)
		}
		if moved == 0 {
			cells[x] = cell & terrainBits
		} else {
			cells[x] = cell&^lightBits | moved
		}
	}
	return cells
}

// A correction mends a wrong guess. Zero brings the cell into or out of sight;
// any other is 1 plus the cell, with the torch's light taken out of it.
type correction int

func correctionOf(guessed, actual, torchlit game.Cell) correction {
	if correction(0).apply(guessed, torchlit) == actual {
		return 0
	}
	return 1 + correction(actual^torchlit)
}

func (fix correction) apply(guessed, torchlit game.Cell) game.Cell {
	switch {
	case fix > 0:
		return game.Cell(fix-1) ^ torchlit
	case guessed&lightBits != 0:
		return guessed & terrainBits
	}
	return guessed | torchlit
}

// A stretch is up to maxStretch cells in a row that take the same correction.
// It is stored as one number for the correction and the length, then the
// distance from the end of the stretch before, or at first from the hero.
type stretch struct {
	start, length int
	fix           correction
}

const maxStretch = 15

func (c *coder) cells(old, now *game.View) {
	if c.reading {
		c.takeCells(old, now)
	} else {
		c.putCells(old, now)
	}
}

func (c *coder) putCells(old, now *game.View) {
	var open stretch
	cursor := now.Hero.At.Index()
	flush := func() {
		if open.length > 0 {
			c.putUint(int(open.fix)*(maxStretch+1) + open.length)
			c.putInt(open.start - cursor - game.Width)
			cursor = open.start + open.length
		}
	}
	for y := range game.Height {
		guessed, actual := guess(old, now, y), now.Cells[y]
		if guessed == *actual {
			continue
		}
		for x, cell := range actual {
			if cell == guessed[x] {
				continue
			}
			i, fix := y*game.Width+x, correctionOf(guessed[x], cell, torch(now.Hero.At, x, y))
			if i != open.start+open.length || fix != open.fix || open.length == maxStretch {
				flush()
				open = stretch{start: i, fix: fix}
			}
			open.length++
		}
	}
	flush()
	c.end()
}

func (c *coder) takeCells(old, now *game.View) {
	cells := make([]game.Cell, game.Width*game.Height)
	for y := range game.Height {
		*(*row)(cells[y*game.Width:]) = guess(old, now, y)
	}
	cursor := now.Hero.At.Index()
	for !c.damaged && !c.takeTag(endOfRecord) {
		packed := c.takeUint(math.MaxInt32)
		fix, length := correction(packed/(maxStretch+1)), packed%(maxStretch+1)
		start := cursor + game.Width + c.takeInt()
		if start < 0 || start > len(cells)-length {
			c.fail()
			return
		}
		for cursor = start; cursor < start+length; cursor++ {
			cells[cursor] = fix.apply(cells[cursor], torch(now.Hero.At, cursor%game.Width, cursor/game.Width))
		}
	}
	for y, before := range old.Cells {
		if now.Cells[y] = before; *before != row(cells[y*game.Width:]) {
			now.Cells[y] = new(row(cells[y*game.Width:]))
		}
	}
}
