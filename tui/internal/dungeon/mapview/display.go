// Package mapview draws what changes at every key: the map, its sidebar, the
// messages, cards and the row of hints. It sets cells directly, from views alone.
package mapview

import (
	"cmp"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/keymap"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// A Display draws the views of one run, in order: the map, the sidebar and the
// messages. It leaves the last row for key hints.
type Display struct {
	View    *game.View
	Lang    *i18n.Language
	Info    RunInfo
	Remark  string // the screen's own word, shown after the messages
	Tip     string
	Effects Effects
	Camera  Camera

	labels   labels
	log      messageLog
	stairs   stairsSearch
	hints    hintRow
	boss     bossBanner
	route    routeLines
	tipLines wrapping
}

// A wrapping keeps the lines of a text that stays up for many frames.
type wrapping struct {
	text  string
	width int
	lines []string
}

func (w *wrapping) of(text string, width int) []string {
	if text != w.text || width != w.width {
		*w = wrapping{text, width, ui.Wrap(text, width)}
	}
	return w.lines
}

// RunInfo is what the sidebar says about a run besides its view.
type RunInfo struct {
	Name     string
	Label    string // such as "practice"
	Watchers int
	Unsaved  bool
	Rival    *Rival
}

// A Rival is the other side of a race.
type Rival struct {
	Name             string
	Fate             string    // in place of health, for one who is not playing
	Branch           game.Noun // names their bar of health, if they are on one
	Depth, HP, MaxHP int
}

// Marks are what looking and aiming add to the map.
type Marks struct {
	Cursor     *game.Point
	Pinned     bool // the camera leaves the hero
	Follow     bool // and follows the cursor
	Path, Area []game.Point
}

// A layout divides the screen. The map is at the top left.
type layout struct {
	mapWidth, mapHeight int
	sideWidth, logRows  int
}

func layoutOf(width, height int) layout {
	l := layout{sideWidth: 24, logRows: max(3, min(height/6-1, 8))}
	if width >= 110 {
		l.sideWidth = 32
	}
	l.mapWidth = (width - l.sideWidth) / tileWidth * tileWidth
	l.sideWidth = width - l.mapWidth
	l.mapHeight = height - 1 - l.logRows
	return l
}

// MapSize returns the size of the map, which is at the top left of a window.
func MapSize(width, height int) (mapWidth, mapHeight int) {
	l := layoutOf(width, height)
	return l.mapWidth, l.mapHeight
}

// Show moves on to a view, adding its events to the effects.
func (d *Display) Show(v *game.View) {
	if d.View != nil && d.View.Depth != v.Depth {
		d.Effects.Clear()
	}
	d.View = v
	d.Effects.add(v)
}

// DrawPlain draws the view with no marks and no card.
func (d *Display) DrawPlain(c term.Canvas, t ui.Theme) { d.draw(c, t, Marks{}, d.Tip) }

// DrawBehind draws the view for a box to go over it. A tip waits until that has gone.
func (d *Display) DrawBehind(c term.Canvas, t ui.Theme) { d.draw(c, t, Marks{}, "") }

func (d *Display) draw(c term.Canvas, t ui.Theme, marks Marks, tip string) {
	if d.labels.lang != d.Lang {
		d.labels, d.log = newLabels(d.Lang), messageLog{lang: d.Lang}
		d.boss.rule, d.route = "", routeLines{}
	}
	width, height := c.Size()
	l := layoutOf(width, height)
	p := paletteFor(t, d.View.Theme)
	lair, here := p, p
	if v := d.View; v.Lair.Noun != "" {
		if lair = paletteFor(t, game.Theme(v.Lair.Noun)); v.Lair.Contains(v.Hero.At) {
			here = lair
		}
	}
	banner := d.boss.draw(c.Sub(0, 0, l.mapWidth, l.mapHeight), t, &d.labels, d.View)
	d.drawMap(mapCanvas{c.Sub(0, 0, l.mapWidth, l.mapHeight-banner), &d.Camera, p, lair, d.View}, marks)
	d.drawSidebar(c.Sub(l.mapWidth, 0, l.sideWidth, l.mapHeight), here, tip)
	d.log.draw(c.Sub(0, l.mapHeight, width, l.logRows), t, d.View, d.Remark)
}

func (d *Display) drawMap(m mapCanvas, marks Marks) {
	c, p := m.canvas, m.palette
	width, height := c.Size()
	size := game.Point{X: width / tileWidth, Y: height}
	if marks.Follow {
		d.Camera.show(*marks.Cursor, size, d.View.Depth)
	} else if !marks.Pinned || d.Camera.size != size {
		d.Camera.follow(d.View, size)
	}
	m.drawGround()
	d.Effects.drawUnder(m)
	for _, at := range marks.Path {
		m.dot(at, ui.Frost)
	}
	m.drawFigures()
	d.Effects.drawOver(m)
	for _, at := range marks.Area {
		m.tint(at, p.area)
	}
	if at := marks.Cursor; at != nil {
		m.tint(*at, p.cursor)
		if !p.shaded() { // an area may look the same
			x, y := d.Camera.Place(*at)
			c.Text(x+1, y, "◄", p.theme.Bold(ui.Bone))
		}
	}
}

// A Projector draws views with no session behind them, for casts and pictures.
// Give one Projector the views of a run in order, and its camera moves as a player's does.
type Projector struct {
	Theme ui.Theme
	Lang  *i18n.Language // nil is English
	Name  string         // the player's

	display Display
}

// Draw fills c, which is 80x24 or larger, with the play screen for a view.
func (p *Projector) Draw(c term.Canvas, v *game.View) {
	c.Fill(p.Theme.Blank())
	d := &p.display
	d.Lang, d.Info.Name = cmp.Or(p.Lang, i18n.English), p.Name
	d.Effects.Clear()
	d.Show(v)
	d.DrawPlain(c, p.Theme)
	d.DrawHints(c, p.Theme, keymap.Default(d.Lang), ui.Hint("esc", d.Lang.T("dungeon.hint.menu")))
	p.Theme.Finish(c)
}
