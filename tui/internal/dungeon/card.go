package dungeon

import (
	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// A card describes one cell: a heading, then paragraphs.
type card struct {
	glyph       rune
	ink         ui.Ink
	title, tags string
	notes       []note
}

type note struct {
	ink  ui.Ink
	text string
}

func (c *card) add(ink ui.Ink, text string) {
	if text != "" {
		c.notes = append(c.notes, note{ink, text})
	}
}

// drawCarded draws the scene with marks, and a card over the messages, or at
// the top where it would hide its subject.
func (s *stage) drawCarded(c term.Canvas, m marks, card card, subject game.Point) {
	t := s.env.Theme
	s.marks, s.marks.carded = m, true
	s.draw(c, t)
	s.marks = marks{}

	width, height := c.Size()
	rows := 1
	for _, note := range card.notes {
		rows += len(ui.Wrap(note.text, width-2))
	}
	top := min(height-1-rows, layoutOf(width, height).mapHeight)
	if len(card.notes) > 0 { // a mere name leaves the newest messages in view
		rows = height - 1 - top
	}
	if _, y := s.camera.place(subject); y >= top {
		top = 0
	}
	c.Sub(0, top, width, rows).Fill(term.Cell{Rune: ' ', Style: t.On(ui.Bone, ui.Panel)})
	p := pen{canvas: c.Sub(1, top, width-2, rows), theme: t, paper: ui.Panel}
	if card.glyph != ' ' {
		p.glyph(card.ink, card.glyph).text(ui.Bone, " ")
	}
	p.bold(card.ink, card.title).text(ui.Bone, "  ").text(ui.Bone, ui.Clip(card.tags, width-2-p.x)).next()
	for _, note := range card.notes {
		p.paragraph(note.ink, note.text)
	}
}
