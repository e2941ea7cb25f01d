package ui

import (
	"fmt"
	"strings"
	"testing"

	"charm.land/lipgloss/v2"

	"github.com/ashen-depths/ashen-ssh/internal/term"
)

func shown(width int, block string) term.Canvas {
	c := term.NewCanvas(width+10, lipgloss.Height(block))
	c.Print(block, term.Style{})
	return c
}

func TestATableLaysOutFromItsWidthAndItsText(t *testing.T) {
	columns := []Column{{Title: "#", Width: 4, Right: true}, {Title: "Name", Width: 10}, {Title: "Kit", Width: 6, Optional: true}, {Title: "Fate"}}
	table := TableOf(columns, []Row{{Cells: []string{"1", "灰烬", "lancer", "burned to death"}}}, nil)
	for width, want := range map[int]string{
		50: "     1  灰烬        lancer  burned to death",
		35: "  1  灰烬  lancer  burned to death",
		27: "  1  灰烬  burned to death",
		20: "  1  灰烬  burned …",
	} {
		if _, got, _ := strings.Cut(shown(width, Styles{}.Table(width, 2, table)).String(), "\n"); got != want {
			t.Errorf("in %d columns:\n got %q\nwant %q", width, got, want)
		}
	}
}

func TestTextCannotStyleItself(t *testing.T) {
	const hostile = "a\x1b[7mb"
	s := Styles{}
	for _, block := range []string{
		s.Text(Bone, hostile), s.Paragraph(Bone, 20, hostile), s.Table(20, 1, TableOf([]Column{{}}, []Row{{Cells: []string{hostile}}}, nil)),
	} {
		if got := shown(20, block).String(); !strings.Contains(got, "a[7mb") {
			t.Errorf("%q is shown as %q", hostile, got)
		}
	}
}

func TestABackgroundHasNoHoles(t *testing.T) {
	for _, depth := range []term.Depth{term.NoColor, term.Colors16, term.Colors256, term.TrueColor} {
		s, want := Styles{Depth: depth}, Theme{Depth: depth}.On(Bone, Selected)
		c := shown(8, s.On(Selected, 8, s.Text(Gold, "a")+" "+s.Bold(Ash, "b")))
		for x := range 8 {
			if got := c.At(x, 0).Style; got.BG != want.BG || got.Attr&term.Reverse != want.Attr&term.Reverse {
				t.Errorf("at depth %d column %d is %v, want the background of %v", depth, x, got, want)
			}
		}
	}
}

func TestAPagerScrollsAndStopsAtTheEnds(t *testing.T) {
	var lines []string
	for i := range 9 {
		lines = append(lines, fmt.Sprint(i))
	}
	pager := Pager{AtEnd: true}
	for _, step := range []struct{ key, want string }{
		{"", "6 │\n7 │\n8 █"}, {"down", "6 │\n7 │\n8 █"}, {"pgup", "4 │\n5 █\n6 │"}, {"home", "0 █\n1 │\n2 │"},
	} {
		pager.Update(Key{Name: step.key})
		if got := shown(3, pager.View(Styles{}, 3, 3, Stack(lines...))).String(); got != step.want {
			t.Errorf("after %q:\n%s\nwant\n%s", step.key, got, step.want)
		}
	}
}

func TestAFieldScrollsToItsCursor(t *testing.T) {
	field := NewField("", 30)
	for _, letter := range "abcdefghijkl" {
		field.Update(Key{Text: string(letter)})
		field.View(Styles{}, 10)
	}
	if got := field.View(Styles{}, 10); lipgloss.Width(got) != 10 || !strings.HasSuffix(shown(10, got).String(), "jkl") {
		t.Errorf("the field shows %q", got)
	}
}
