package band

import (
	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/hub/matches"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// How many moves a capture's cells flash for, and its size stays beside the area.
const (
	flashMoves = 3
	gainMoves  = 16
)

// The room that the score has above a narrow board, without clocks and with them.
const (
	leastScoreWidth      = 60
	leastTimedScoreWidth = 78
)

// The cells from one dot of the floor to the next. On a board that scrolls, every
// dot is sent again at each step.
const (
	dotSpacing          = 2
	scrollingDotSpacing = 6
)

// boardView is a game as the match screen, a watcher and a replay all draw it. It
// keeps a board of its own, and plays on it the moves that it has not yet seen.
type boardView struct {
	names    [2]string // by side, like all the pairs here
	wins     [2]int
	toWin    int
	clocks   [2]string // empty in real time
	links    [2]string // round trips, where they are known
	followed int       // the side that wears the first colour, and that the camera follows

	forecast *matches.Forecast // if set, takes the followed side's head ahead of its moves

	number   int
	game     matches.Game
	board    *arena.Board
	captures [2]capture
	camera   arena.Point // the cell at the top left
	palette  palette

	zoom        zoom
	scale       int // the cells along a pixel's side when zoomed out, and otherwise 0
	pixels      []pixel
	minimapLeft bool

	reviewed *arena.Board // the last whose end has been played again
	past     *arena.Board // shown in place of board during a review
}

type capture struct {
	cells []arena.Point
	move  int
}

// show brings the board to the position after the first count moves of a game.
func (v *boardView) show(number int, game matches.Game, count int) {
	if v.board == nil || number != v.number || count < v.board.MoveCount() {
		v.board, _ = arena.NewBoard(game.Setup) // the game has been played on it
		v.captures, v.past = [2]capture{}, nil
	}
	if number != v.number || count == 0 || v.game.Setup != game.Setup {
		v.camera = arena.Point{X: -1}
	}
	v.number, v.game = number, game
	for _, turn := range game.Moves[v.board.MoveCount():count] {
		side := game.Side(v.board.Mover())
		v.board.Move(turn)
		if cells := v.board.Captured(); len(cells) > 0 {
			v.captures[side] = capture{cells, v.board.MoveCount()}
		}
	}
}

// recent returns the cells of a side's last capture, if it was within so many moves.
func (v *boardView) recent(side, moves int) []arena.Point {
	if last := v.captures[side]; v.board.MoveCount()-last.move < moves && !v.board.Over() {
		return last.cells
	}
	return nil
}

func (v *boardView) lookOf(side int) *sideLook { return &v.palette.sides[side^v.followed] }

// head returns a side's head as it is drawn.
func (v *boardView) head(side int) arena.Head {
	head := v.board.Head(v.game.Player(side))
	if side == v.followed && v.forecast != nil {
		if steps := v.forecast.Steps; len(steps) > 0 {
			head = steps[len(steps)-1]
		}
		head.Direction = v.forecast.Facing
	}
	return head
}

// draw fills the middle of c with the score, the walls and the board. It returns
// the board's own area, and what is below it for the caller to write on.
func (v *boardView) draw(c term.Canvas, t ui.Theme, lang *i18n.Language) (field term.Canvas, below footer) {
	if v.palette.theme != t || v.palette.floor == (tile{}) {
		v.palette = newPalette(t)
	}
	width, height := c.Size()
	columns, rows := v.fit(t, width-2, height-3)

	stage := c.Sub(0, 0, width, max(height-1, rows+3))
	walls := ui.Middle(stage, columns+2, rows+3).Sub(0, 1, columns+2, rows+2)
	field = walls.Sub(1, 1, columns, rows)
	scoreWidth := max(columns+2, either(v.clocks[0] == "", leastScoreWidth, leastTimedScoreWidth))
	v.drawScore(ui.Middle(stage, scoreWidth, rows+3), t, lang)
	v.drawWalls(walls, t)
	v.drawAreas(walls.Sub(1, 0, columns, 1), t)
	v.drawMoment(field, t, lang)
	return field, footer{wall: walls.Sub(2, rows+1, columns-2, 1), screen: c, roomy: height > rows+3, zoom: v.zoomHint(lang)}
}

// aim returns where the camera must be to show room all round the focus.
// It starts centred, and then moves no more than it has to.
func (v *boardView) aim(columns, rows int) arena.Point {
	width, height := v.board.Size()
	head, camera := v.focus(), v.camera
	if camera.X < 0 {
		camera = arena.Point{X: head.X - columns/2, Y: head.Y - rows/2}
	}
	follow := func(start, at, shown, whole int) int {
		margin := shown * 2 / 5
		start = min(max(start, at+margin+1-shown), at-margin)
		return max(0, min(start, whole-shown))
	}
	return arena.Point{X: follow(camera.X, head.X, columns, width), Y: follow(camera.Y, head.Y, rows, height)}
}

// focus returns the cell to keep in sight: the crash, or until then the followed side's head.
func (v *boardView) focus() arena.Point {
	if p, crashed := v.crash(); crashed {
		return p
	}
	return v.head(v.followed).Point()
}

// locate returns where a cell is within the field.
func (v *boardView) locate(p arena.Point) (x, y int) {
	if v.scale > 0 {
		return p.X / v.scale, p.Y / (2 * v.scale)
	}
	return 2 * (p.X - v.camera.X), p.Y - v.camera.Y
}

func (v *boardView) drawField(field term.Canvas) {
	var byPlayer [3]*sideLook
	for side := range 2 {
		byPlayer[v.game.Player(side)] = v.lookOf(side)
	}
	width, rows := field.Size()
	spacing := dotSpacing
	if boardColumns, boardRows := v.board.Size(); width < 2*boardColumns || rows < boardRows {
		spacing = scrollingDotSpacing
	}
	for y := range rows {
		row := field.Row(y)
		for x := range len(row) / 2 {
			p, look := arena.Point{X: v.camera.X + x, Y: v.camera.Y + y}, &v.palette.floor
			if band := v.board.Band(p); band != arena.Nobody {
				look = &byPlayer[band].band
			} else if owner := v.board.Field(p); owner != arena.Nobody {
				look = &byPlayer[owner].territory
			} else if p.X%spacing == 1 && p.Y%spacing == 0 {
				look = &v.palette.dot
			}
			row[2*x], row[2*x+1] = look[0], look[1]
		}
	}
	put := func(look tile, p arena.Point) {
		x, y := v.locate(p)
		look.draw(field, x, y)
	}
	for side := range 2 {
		for _, p := range v.recent(side, flashMoves) {
			if v.board.Band(p) == arena.Nobody {
				put(v.lookOf(side).flash, p)
			}
		}
	}
	if v.forecast != nil {
		for _, step := range v.forecast.Steps {
			if v.board.Field(step.Point()) != v.game.Player(v.followed) {
				put(v.lookOf(v.followed).band, step.Point())
			}
		}
	}
	for side := range 2 {
		head := v.head(side)
		put(v.lookOf(side).heads[head.Direction], head.Point())
	}
	if p, crashed := v.crash(); crashed {
		put(v.palette.crash, p)
	}
}

// crash returns the cell where the game ended, if it ended on the board.
func (v *boardView) crash() (arena.Point, bool) {
	result, over := v.board.Result()
	if !over || result.Reason < arena.HitWall {
		return arena.Point{}, false
	}
	return v.board.Head(result.Mover).Point(), true
}

func (v *boardView) drawWalls(c term.Canvas, t ui.Theme) {
	width, height := c.Size()
	columns, rows := v.board.Size()
	whole := v.scale > 0
	drawWallsRound(c, t, [4]bool{
		arena.East: whole || v.camera.X+(width-2)/2 == columns, arena.South: whole || v.camera.Y+height-2 == rows,
		arena.West: whole || v.camera.X == 0, arena.North: whole || v.camera.Y == 0,
	})
}

// drawWallsRound draws a solid line on each side where the board ends, and a
// dotted one where it goes on out of sight.
func drawWallsRound(c term.Canvas, t ui.Theme, ends [4]bool) {
	width, height := c.Size()
	edge := func(part term.Canvas, wall rune, solid bool) {
		if solid {
			part.Fill(term.Cell{Rune: wall, Style: t.Style(ui.Dim)})
		} else {
			part.Fill(term.Cell{Rune: '·', Style: t.Style(ui.Line)})
		}
	}
	edge(c.Sub(0, 0, width, 1), '═', ends[arena.North])
	edge(c.Sub(0, height-1, width, 1), '═', ends[arena.South])
	edge(c.Sub(0, 0, 1, height), '║', ends[arena.West])
	edge(c.Sub(width-1, 0, 1, height), '║', ends[arena.East])
	for i, corner := range [4]rune{'╔', '╗', '╚', '╝'} {
		c.Set(i%2*(width-1), i/2*(height-1), term.Cell{Rune: corner, Style: t.Style(ui.Dim)})
	}
}

// drawPointer points from the edge of the field to an opponent who is out of sight.
func (v *boardView) drawPointer(field term.Canvas, t ui.Theme) {
	width, height := field.Size()
	x, y := v.locate(v.head(1 - v.followed).Point())
	var arrow string
	switch {
	case x >= width:
		arrow = " →"
	case x < 0:
		arrow = "← "
	case y >= height:
		arrow = "↓ "
	case y < 0:
		arrow = "↑ "
	default:
		return
	}
	field.Text(max(0, min(x, width-2)), max(0, min(y, height-1)), arrow, t.Inverse(v.lookOf(1-v.followed).ink))
}
