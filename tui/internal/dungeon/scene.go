// Package dungeon is everything that a player sees and presses in Ashen
// Depths: starting a run, playing it, watching another's and replaying one.
// All of them draw from views alone, through one scene.
package dungeon

import (
	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// A scene draws views: the map, the sidebar and the messages. It leaves the
// last row for key hints.
type scene struct {
	view    *game.View
	billing billing
	remark  string // the screen's own word, shown after the messages
	tip     string
	effects effects
	marks   marks

	camera camera
	log    messageLog
	stairs stairsSearch
}

// billing is what the sidebar says about a run besides its view.
type billing struct {
	name     string
	label    string // such as "practice"
	footnote string // on the character sheet, as is the seed
	seed     *uint64
	watchers int
	warning  string
	rival    *rival
}

// A rival is the other side of a race.
type rival struct {
	name, fate       string
	depth, hp, maxHP int
}

// marks are what looking and aiming add to the map.
type marks struct {
	cursor     *game.Point
	pinned     bool // the camera leaves the hero
	follow     bool // and follows the cursor
	path, area []game.Point
	carded     bool // a card will cover the foot of the sidebar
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

// popOverMap is a popup that leaves the sidebar and the messages in view.
func popOverMap(c term.Canvas, t ui.Theme, title string, width, height int) term.Canvas {
	l := layoutOf(c.Size())
	return t.Popup(c.Sub(0, 0, l.mapWidth, l.mapHeight+1), title, width, height)
}

// show moves on to a view, adding its events to the effects.
func (s *scene) show(v *game.View) {
	if s.view != nil && s.view.Depth != v.Depth {
		s.effects.clear()
	}
	s.view = v
	s.effects.add(v)
}

func (s *scene) draw(c term.Canvas, t ui.Theme) {
	width, height := c.Size()
	l := layoutOf(width, height)
	p := paletteFor(t, s.view.Theme)
	s.drawMap(c.Sub(0, 0, l.mapWidth, l.mapHeight), p)
	s.drawSidebar(c.Sub(l.mapWidth, 0, l.sideWidth, l.mapHeight), p)
	s.log.draw(c.Sub(0, l.mapHeight, width, l.logRows), t, s.view, s.remark)
}

func (s *scene) drawMap(c term.Canvas, p *palette) {
	width, height := c.Size()
	size := game.Point{X: width / tileWidth, Y: height}
	if s.marks.follow {
		s.camera.show(*s.marks.cursor, size, s.view.Depth)
	} else if !s.marks.pinned || s.camera.size != size {
		s.camera.follow(s.view, size)
	}
	b := board{c, &s.camera, p, s.view}
	b.drawGround()
	s.effects.drawUnder(b)
	for _, at := range s.marks.path {
		b.dot(at, ui.Frost)
	}
	b.drawFigures()
	s.effects.drawOver(b)
	for _, at := range s.marks.area {
		b.tint(at, p.area)
	}
	if at := s.marks.cursor; at != nil {
		b.tint(*at, p.cursor)
		if !p.shaded() { // an area may look the same
			x, y := s.camera.place(*at)
			c.Text(x+1, y, "◄", p.theme.Bold(ui.Bone))
		}
	}
}

// A Projector draws views with no session behind them, for casts and pictures.
// Give one Projector the views of a run in order, and its camera moves as a player's does.
type Projector struct {
	Theme ui.Theme
	Name  string // the player's
	scene scene
}

// Draw fills c, which is 80x24 or larger, with the play screen for a view.
func (p *Projector) Draw(c term.Canvas, v *game.View) {
	c.Fill(p.Theme.Blank())
	p.scene.billing.name = p.Name
	p.scene.effects.clear()
	p.scene.show(v)
	p.scene.draw(c, p.Theme)
	p.scene.drawPlayHints(c, p.Theme, defaultKeymap, ui.Hint("esc", "menu"))
	p.Theme.Finish(c)
}
