package term

import (
	"testing"

	"charm.land/lipgloss/v2"
)

func TestPrintKeepsLipGlossStyles(t *testing.T) {
	base := Style{FG: Indexed(253), BG: Indexed(232)}
	for _, colour := range []Color{ANSI(3), ANSI(11), Indexed(208), RGB(9, 8, 200)} {
		c := NewCanvas(4, 1)
		c.Print(lipgloss.NewStyle().Foreground(colour.Standard()).Bold(true).Render("漢")+"b", base)
		if got, want := c.At(0, 0), (Cell{'漢', Style{colour, base.BG, Bold}}); got != want {
			t.Errorf("the styled cell is %v, want %v", got, want)
		}
		if got, want := c.At(2, 0), (Cell{'b', base}); got != want {
			t.Errorf("the plain cell is %v, want %v", got, want)
		}
	}
}

func TestPrintFloatsAndObeysOnlyStyles(t *testing.T) {
	c := NewCanvas(7, 3)
	c.Fill(Cell{Rune: '.'})
	c.Print("\n  | |  \na\x1b[2Jb\x1b]0;title\ac\x1b", Style{})
	if got, want := c.String(), ".......\n..| |..\nabc...."; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
