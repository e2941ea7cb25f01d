package band

import (
	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// line is one centred line of a message box.
type line struct {
	text  string
	style term.Style
}

// drawMessage puts a box of lines over the half of the field that keeps a cell in sight.
func (v *boardView) drawMessage(field term.Canvas, t ui.Theme, keep arena.Point, lines ...line) {
	_, y := v.locate(keep)
	drawLines(field, t, y, lines...)
}

func wrapLines(lines []line, width int) (rows []line) {
	for _, l := range lines {
		for _, text := range ui.Wrap(l.text, width) {
			rows = append(rows, line{text, l.style})
		}
	}
	return rows
}

// drawLines puts a box of lines over the half of the field that keeps a row in sight.
func drawLines(field term.Canvas, t ui.Theme, keep int, lines ...line) {
	width, height := field.Size()
	inner, rows := 0, wrapLines(lines, width-ui.BoxFrame)
	for _, row := range rows {
		inner = max(inner, ui.Width(row.text)+2)
	}
	boxWidth, boxHeight := min((inner+7)/4*4, width), len(rows)+2
	margin := max(0, min(height/8, height/2-2-boxHeight))
	top := height - margin - boxHeight
	if keep > height/2 {
		top = margin
	}
	inside := t.Box(field.Sub((width-boxWidth)/4*2, top, boxWidth, boxHeight), "")
	for y, l := range rows {
		ui.Center(inside, y, l.text, l.style)
	}
}

// drawOutcome is drawMessage for a game that is over: it keeps the crash in sight.
func (v *boardView) drawOutcome(field term.Canvas, t ui.Theme, lines ...line) {
	v.drawMessage(field, t, v.focus(), lines...)
}

// drawTag hangs a label over a side's head, or under it at the top of the field.
func (v *boardView) drawTag(field term.Canvas, t ui.Theme, side int, label string) {
	width, height := field.Size()
	x, y := v.locate(v.head(side).Point())
	if x < 0 || x >= width || y < 0 || y >= height {
		return
	}
	if y -= 3; y < 0 {
		y += 6
	}
	if label = " " + ui.Clip(label, 20) + " "; v.scale > 0 { // a pixel faces no way
		label += string([]rune(arrows[v.head(side).Direction])[0]) + " "
	}
	length := ui.Width(label)
	field.Text(max(0, min(x+1-(length+1)/2, width-length)), y, label, t.Inverse(v.lookOf(side).ink))
}

var numerals = [...][5]string{
	1: {" # ", "## ", " # ", " # ", "###"},
	2: {"###", "  #", "###", "#  ", "###"},
	3: {"###", "  #", " ##", "  #", "###"},
	4: {"# #", "# #", "###", "  #", "  #"},
	5: {"###", "#  ", "###", "  #", "###"},
}

// drawNumeral draws a number from 1 to 5 in large, at the top of the field.
func drawNumeral(field term.Canvas, t ui.Theme, n int) {
	const roomyField = 20 // rows; in fewer, a margin would push it onto the tag of a head
	width, height := field.Size()
	top := either(height >= roomyField, 1, 0)
	block := tileOf("██", t.Style(ui.Bone))
	for y, row := range numerals[max(1, min(n, len(numerals)-1))] {
		for x, pixel := range row {
			if pixel == '#' {
				block.draw(field, (width/4-2+x)*2+1, top+y)
			}
		}
	}
}
