package words

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

// MorgueWidth is the width of the longest line of a morgue file.
const MorgueWidth = 76

const (
	headingMark = "== "
	indent      = "  "
)

// A Line is one line of a morgue file.
type Line struct {
	Text string
	Role Role
}

// A Role is what a line is, so that a screen can style it in any language.
type Role uint8

// The roles.
const (
	ProseLine   Role = iota
	TitleLine        // the game's name, and the blank line after it
	OpeningLine      // who, how and when
	HeadingLine      // a section's name alone, with no rule
	MapLine
)

// plainText joins lines into a file.
func plainText(lines []Line) string {
	var text strings.Builder
	for _, line := range lines {
		if line.Role == HeadingLine {
			start := headingMark + line.Text + " "
			line.Text = start + strings.Repeat("=", max(0, MorgueWidth-ansi.StringWidth(start)))
		}
		text.WriteString(line.Text + "\n")
	}
	return text.String()
}

// ReleasedLines finds the lines of a morgue file that the first release stored,
// which kept only the English text.
func ReleasedLines(text string) (lines []Line) {
	const title, mapHeading = "ASHEN DEPTHS\n\n", "Last map"
	if rest, titled := strings.CutPrefix(text, title); titled {
		lines, text = []Line{{strings.TrimSpace(title), TitleLine}, {"", TitleLine}}, rest
	}
	role := OpeningLine
	for line := range strings.SplitSeq(strings.TrimRight(text, "\n"), "\n") {
		if heading, isHeading := strings.CutPrefix(line, headingMark); isHeading {
			if heading, role = strings.TrimRight(heading, "= "), ProseLine; heading == mapHeading {
				role = MapLine
			}
			lines = append(lines, Line{heading, HeadingLine})
			continue
		}
		if line == "" {
			role = ProseLine
		}
		lines = append(lines, Line{line, role})
	}
	return lines
}

// A page lays out a morgue file.
type page struct {
	*i18n.Language
	lines []Line
	role  Role // of the lines being written
}

func (p *page) line(text string) {
	p.lines = append(p.lines, Line{strings.TrimRight(text, " "), p.role})
}

// wrapped writes text after a label, with further lines hanging beneath it.
func (p *page) wrapped(label, text string) {
	width := ansi.StringWidth(label)
	for line := range strings.SplitSeq(ansi.Wrap(text, MorgueWidth-width, ""), "\n") {
		p.line(label + line)
		label = strings.Repeat(" ", width)
	}
}

func (p *page) heading(title i18n.Key) {
	p.role = ProseLine
	p.lines = append(p.lines, Line{}, Line{p.T(title), HeadingLine})
}

// columns writes short entries two to a line, or one if any is too long for that.
func (p *page) columns(entries []string) {
	const width = (MorgueWidth - len(indent)) / 2
	if len(entries) == 0 {
		p.line(indent + p.T("morgue.none"))
	}
	rows := (len(entries) + 1) / 2
	for _, entry := range entries {
		if ansi.StringWidth(entry) >= width {
			rows = len(entries)
		}
	}
	for row := range rows {
		text := entries[row]
		if row+rows < len(entries) {
			text += strings.Repeat(" ", width-ansi.StringWidth(text)) + entries[row+rows]
		}
		p.line(indent + text)
	}
}

// flushRight pads a cell of a table on the left.
func flushRight(cell any, width int) string {
	text := fmt.Sprint(cell)
	return strings.Repeat(" ", max(0, width-ansi.StringWidth(text))) + text
}
