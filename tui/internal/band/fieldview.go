package band

import (
	"slices"
	"strconv"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/arena/field"
	"github.com/ashen-depths/ashen-ssh/internal/hub/fields"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// For how many ticks a fall is marked on the board and told on the wall, and a capture's size is shown.
const (
	crashTicks = int(time.Second / fields.Tick)
	newsTicks  = 4 * crashTicks
	gainTicks  = 2 * crashTicks
)

// fieldDotSpacing is the cells from one dot of the floor to the next.
const fieldDotSpacing = 6

// fieldView is a scene as a player, a watcher and a replay all draw it.
type fieldView struct {
	scene    *fields.Scene
	followed field.Seat      // wears the viewer's look, and has the camera
	forecast fields.Forecast // takes the followed head ahead, if led is set
	led      bool

	camera arena.Point // the cell at the top left
	aimed  bool        // the camera has been on the followed head since that entered
	looks  *fieldLooks
	words  fieldWords
}

func (v *fieldView) lookOf(seat field.Seat) *seatLook {
	if seat == v.followed {
		return &v.looks.own
	}
	return &v.looks.others[seat]
}

// followNext moves on to the next seat that is taken.
func (v *fieldView) followNext() {
	for range field.Seats {
		if v.followed, v.aimed = v.followed%field.Seats+1, false; v.scene.Seats[v.followed].Name != "" {
			return
		}
	}
}

// head returns the followed head as it is drawn, if there is one.
func (v *fieldView) head() (arena.Head, bool) {
	player := v.scene.Board.Player(v.followed)
	if steps := v.forecast.Steps; v.led {
		if len(steps) > 0 {
			player.Head = steps[len(steps)-1]
		}
		player.Head.Direction = v.forecast.Facing
	}
	return player.Head, player.Playing
}

// draw fills c with the board and, if there is room, the sidebar. It returns the
// board's own area, its top wall, and what is below it, for the caller to write on.
func (v *fieldView) draw(c term.Canvas, t ui.Theme, lang *i18n.Language) (board, top term.Canvas, below footer) {
	if v.looks == nil || v.looks.theme != t {
		v.looks = newFieldLooks(t)
	}
	v.words.use(lang)
	width, height := c.Size()
	side := either(width >= roomyPage, sidebarWidth, 0)
	boardColumns, boardRows := v.scene.Board.Size()
	columns, rows := min(boardColumns, (width-side-2)/2), min(boardRows, height-2)
	v.aim(columns, rows)

	stage := ui.Middle(c, 2*columns+2+side, rows+2)
	walls := stage.Sub(0, 0, 2*columns+2, rows+2)
	board, top = walls.Sub(1, 1, 2*columns, rows), walls.Sub(2, 0, 2*columns-2, 1)
	drawWallsRound(walls, t, [4]bool{
		arena.East: v.camera.X+columns == boardColumns, arena.South: v.camera.Y+rows == boardRows,
		arena.West: v.camera.X == 0, arena.North: v.camera.Y == 0,
	})
	v.drawGround(board)
	v.drawHeads(board)
	below = footer{wall: walls.Sub(2, rows+1, 2*columns-2, 1), screen: c, roomy: height > rows+2}
	if side > 0 {
		v.drawSidebar(stage.Sub(2*columns+2, 0, side, rows+2), t)
	} else {
		status := " " + clockText(v.scene.Left()) + " · " + v.words.share(v.followed, v.scene.Share(v.followed)) + " "
		top = top.Sub(top.Text(0, 0, status, t.Bold(ui.Bone)), 0, 2*columns-2-ui.Width(status), 1)
	}
	v.drawNews(top, t)
	return board, top, below
}

// aim centres the camera on a new head, and then moves it only when the head nears an
// edge. It moves by more than a cell, since each move sends every border in sight again.
func (v *fieldView) aim(columns, rows int) {
	const stride = 3
	boardColumns, boardRows := v.scene.Board.Size()
	head, playing := v.head()
	follow := func(start, at, shown, whole int) int {
		margin := shown * 3 / 10
		switch {
		case !playing:
		case !v.aimed || at < start || at >= start+shown:
			start = at - shown/2
		case at-start < margin:
			start -= stride
		case start+shown-1-at < margin:
			start += stride
		}
		return max(0, min(start, whole-shown))
	}
	v.camera = arena.Point{X: follow(v.camera.X, head.X, columns, boardColumns), Y: follow(v.camera.Y, head.Y, rows, boardRows)}
	v.aimed = playing
}

func (v *fieldView) locate(p arena.Point) (x, y int) { return 2 * (p.X - v.camera.X), p.Y - v.camera.Y }

func (v *fieldView) put(c term.Canvas, look tile, p arena.Point) {
	x, y := v.locate(p)
	look.draw(c, x, y)
}

func (v *fieldView) drawGround(c term.Canvas) {
	board := v.scene.Board
	_, rows := c.Size()
	for y := range rows {
		row := c.Row(y)
		for x := range len(row) / 2 {
			p, look := arena.Point{X: v.camera.X + x, Y: v.camera.Y + y}, &v.looks.floor
			if seat := board.Band(p); seat != field.Nobody {
				look = &v.lookOf(seat).band
			} else if seat := board.Owner(p); seat != field.Nobody {
				look = &v.lookOf(seat).territory
			} else if p.X%fieldDotSpacing == 3 && p.Y%fieldDotSpacing == 3 {
				look = &v.looks.dot
			}
			row[2*x], row[2*x+1] = look[0], look[1]
		}
	}
	for _, step := range v.forecast.Steps {
		if v.led && board.Owner(step.Point()) != v.followed {
			v.put(c, v.looks.own.band, step.Point())
		}
	}
}

func (v *fieldView) drawHeads(c term.Canvas) {
	scene := v.scene
	for _, news := range scene.News {
		if scene.Tick-news.Tick < crashTicks && scene.Board.Band(news.At) == field.Nobody {
			v.put(c, v.looks.crash, news.At)
		}
	}
	for seat := field.Seat(1); seat <= field.Seats; seat++ {
		if player := scene.Board.Player(seat); player.Playing && seat != v.followed {
			v.put(c, rivalHead(scene.Seats[seat].Name, player.Head.Direction, v.looks.others[seat].head), player.Head.Point())
		}
	}
	if head, playing := v.head(); playing {
		v.put(c, v.looks.ownHeads[head.Direction], head.Point())
	}
}

// drawNews writes on the top wall the followed player's gain, and as many of the latest falls as fit.
func (v *fieldView) drawNews(wall term.Canvas, t ui.Theme) {
	scene, left := v.scene, 0
	if own := scene.Seats[v.followed]; own.Gain > 0 && scene.Tick-own.GainTick < gainTicks {
		left = wall.Text(0, 0, " +"+strconv.Itoa(own.Gain)+" ", t.Inverse(ui.Ember))
	}
	right, _ := wall.Size()
	for i, news := range v.freshNews() {
		text, style := " "+v.words.news(news)+" ", t.Style(ui.Bone)
		if i == 0 {
			text = ui.Clip(text, right)
		} else if right-ui.Width(text) < left {
			break
		}
		if news.Seat == v.followed {
			style = t.Inverse(ui.Blood)
		} else if v.isOwnCut(news) {
			style = t.Inverse(ui.Gold)
		}
		right -= ui.Width(text)
		wall.Text(right, 0, text, style)
		right--
	}
}

// freshNews returns the falls to tell of, the latest first. The followed player's
// own cuts come before all, so that a crowd's mishaps do not push them off the wall.
func (v *fieldView) freshNews() []fields.News {
	var own, others []fields.News
	for _, news := range slices.Backward(v.scene.News) {
		switch {
		case v.scene.Tick-news.Tick >= newsTicks:
		case v.isOwnCut(news):
			own = append(own, news)
		default:
			others = append(others, news)
		}
	}
	return append(own, others...)
}

func (v *fieldView) isOwnCut(news fields.News) bool {
	return news.By == v.followed && news.By != field.Nobody
}
