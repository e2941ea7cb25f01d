package band

import (
	"strconv"

	"github.com/ashen-depths/ashen-ssh/arena/field"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// drawPodium stands the first three on their steps in the middle of c, above some lines. You is the viewer's seat, if any.
func (v *fieldView) drawPodium(c term.Canvas, t ui.Theme, you field.Seat, lines ...line) {
	const widest, stepRows = 52, 6 // a name, a share and up to four rows of step
	scene, lang, seats := v.scene, v.words.lang, v.scene.Standings()
	if len(seats) == 0 {
		return
	}
	headline := lang.T("field.podium.wins", "Name", v.words.name(scene.Seats[seats[0]].Named))
	if len(seats) > 1 && scene.Rank(seats[1]) == 1 {
		headline = lang.T("field.podium.tie")
	} else if seats[0] == you {
		headline = lang.T("field.podium.you_win")
	}
	width, _ := c.Size()
	width = min(width, widest)
	lines = wrapLines(lines, width-ui.BoxFrame)
	inside := t.Box(ui.Middle(c, width, stepRows+len(lines)+5), "")
	ui.Center(inside, 0, headline, t.Bold(ui.Gold))
	stepWidth := (width - ui.BoxFrame) / 3
	for place, seat := range seats[:min(len(seats), 3)] {
		rank := scene.Rank(seat)
		step := inside.Sub([...]int{1, 0, 2}[place]*stepWidth, 1+rank, stepWidth, stepRows+1-rank)
		ui.Center(step, 0, ui.Clip(v.words.name(scene.Seats[seat].Named), stepWidth-1), t.Bold(either(seat == you, ui.Ember, ui.Bone)))
		ui.Center(step, 1, v.words.share(seat, scene.Share(seat)), t.Style(ui.Ash))
		block := step.Sub(1, 2, stepWidth-2, stepRows)
		block.Fill(v.lookOf(seat).territory[0])
		ui.Center(block, 0, " "+strconv.Itoa(rank)+" ", t.Inverse(ui.Bone))
	}
	for y, l := range lines {
		ui.Center(inside, stepRows+3+y, l.text, l.style)
	}
}
