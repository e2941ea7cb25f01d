package mapview

import (
	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/describe"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// DrawWithCard draws the view with marks, and a card over the messages, or at
// the top where it would hide its subject.
func (d *Display) DrawWithCard(c term.Canvas, t ui.Theme, marks Marks, card describe.Card, subject game.Point) {
	d.draw(c, t, marks, "") // the card may cover a tip

	width, height := c.Size()
	var lines []describe.Note
	for _, note := range card.Notes {
		for _, line := range ui.Wrap(note.Text, width-2) {
			lines = append(lines, describe.Note{Ink: note.Ink, Text: line})
		}
	}
	rows := 1 + len(lines)
	top := min(height-1-rows, layoutOf(width, height).mapHeight)
	if len(lines) > 0 { // a mere name leaves the newest messages in view
		rows = height - 1 - top
	}
	if _, y := d.Camera.Place(subject); y >= top {
		top = 0
	}
	c.Sub(0, top, width, rows).Fill(term.Cell{Rune: ' ', Style: t.On(ui.Bone, ui.Panel)})
	w := lineWriter{canvas: c.Sub(1, top, width-2, rows), theme: t, background: ui.Panel}
	if card.Glyph != 0 {
		w.glyph(card.Ink, card.Glyph).space()
	}
	w.bold(card.Ink, card.Title).space().space().text(ui.Bone, ui.Clip(card.Tags, width-2-w.x))
	for _, line := range lines {
		w.next().text(line.Ink, line.Text)
	}
}
