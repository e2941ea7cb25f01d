package ui

import (
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/ashen-depths/ashen-ssh/internal/term"
)

// Styles makes the blocks of a page with Lip Gloss, in a theme's inks. A parameter
// named text is plain, and may be anyone's: what a terminal would obey is taken
// out of it. One named block is styled already. Unstyled text is Bone on Ground.
type Styles Theme

// Styles returns the theme in force, for laying out a page.
func (e *Env) Styles() Styles { return Styles(e.Theme) }

// Of returns a style of cells as Lip Gloss has it.
func (s Styles) Of(cells term.Style) lipgloss.Style {
	style := lipgloss.NewStyle()
	if cells.FG != 0 {
		style = style.Foreground(cells.FG.Standard())
	}
	if cells.BG != Theme(s).Color(Ground) {
		style = style.Background(cells.BG.Standard())
	}
	if cells.Attr != 0 {
		style = style.Bold(cells.Attr&term.Bold != 0).Reverse(cells.Attr&term.Reverse != 0)
	}
	return style
}

// Ink returns the style of an ink on the ground.
func (s Styles) Ink(ink Ink) lipgloss.Style { return s.Of(Theme(s).Style(ink)) }

// Text writes text in an ink.
func (s Styles) Text(ink Ink, text string) string { return s.Write(Theme(s).Style(ink), text) }

// Bold writes bold text in an ink.
func (s Styles) Bold(ink Ink, text string) string {
	return s.Write(Theme(s).Bold(ink), text)
}

// Inverse writes text cut out of a band of ink.
func (s Styles) Inverse(ink Ink, text string) string {
	return s.Write(Theme(s).Inverse(ink), text)
}

// Write writes text in any style. It only colours: a page has a hundred such
// pieces, and Lip Gloss would spend microseconds on the layout of each.
func (s Styles) Write(style term.Style, text string) string {
	pen := make(ansi.Style, 0, 4)
	if style.FG != 0 {
		pen = pen.ForegroundColor(style.FG.Standard())
	}
	if style.BG != 0 && style.BG != Theme(s).Color(Ground) {
		pen = pen.BackgroundColor(style.BG.Standard())
	}
	if style.Attr&term.Bold != 0 {
		pen = pen.Bold()
	}
	if style.Attr&term.Reverse != 0 {
		pen = pen.Reverse(true)
	}
	lines := strings.Split(term.PlainText(text), "\n")
	for i, line := range lines {
		lines[i] = pen.Styled(line)
	}
	return Stack(lines...)
}

// Paragraph wraps text to a width.
func (s Styles) Paragraph(ink Ink, width int, text string) string {
	return s.Text(ink, lipgloss.Wrap(term.PlainText(text), width, ""))
}

// Rule is a line across a width.
func (s Styles) Rule(width int) string { return s.Text(Line, strings.Repeat("─", max(width, 0))) }

// Heading sets a block of one line into the start of a rule.
func (s Styles) Heading(width int, block string) string {
	return Clip(block, width-1) + " " + s.Rule(width-1-lipgloss.Width(block))
}

// On puts each line of a block, filled to a width, on a background. Where
// Selected cannot be a colour, the block loses its own for reverse video.
func (s Styles) On(background Ink, width int, block string) string {
	t := Theme(s)
	band := t.On(Bone, background)
	if band == t.Inverse(Ember) {
		block = ansi.Strip(block)
	} else if band.BG != 0 { // each style within ends with a reset, which would end the background too
		block = strings.ReplaceAll(block, ansi.ResetStyle, ansi.ResetStyle+ansi.NewStyle().BackgroundColor(band.BG.Standard()).String())
	}
	return s.Of(band).Render(lipgloss.PlaceHorizontal(width, lipgloss.Left, block))
}

// BoxFrame is the width that a box takes from what it holds. It takes two rows.
const BoxFrame = 4

// Box draws a border round a block, with text for a title. The whole has the
// given width, and the given height unless that is zero.
func (s Styles) Box(width, height int, text, block string) string {
	if text != "" {
		text = s.Bold(Ember, " "+Clip(text, width-6)+" ")
	}
	return s.Bordered(Line, width, height, s.Text(Line, "─")+text, block)
}

// Bordered is a Box with a border in any ink, and a block set into its top.
func (s Styles) Bordered(ink Ink, width, height int, title, block string) string {
	room := max(width-BoxFrame, 0)
	if lipgloss.Width(block) > room {
		block = lipgloss.Wrap(block, room, "")
	}
	rows := height - 2
	if height == 0 {
		rows = lipgloss.Height(block)
	}
	// Lip Gloss's own border would measure each line six times, which a run's last key must wait for.
	edge := lipgloss.NormalBorder()
	left, right := s.Text(ink, edge.Left)+" ", " "+s.Text(ink, edge.Right)
	return Stack(
		s.Text(ink, edge.TopLeft)+title+s.Text(ink, strings.Repeat(edge.Top, max(width-2-lipgloss.Width(title), 0))+edge.TopRight),
		left+strings.ReplaceAll(Fit(room, rows, block), "\n", right+"\n"+left)+right,
		s.Text(ink, edge.BottomLeft+strings.Repeat(edge.Bottom, max(width-2, 0))+edge.BottomRight))
}

// Tabs is a row of labels with one of them chosen. Those that a narrow page
// has no room for are left out, the furthest from the chosen first.
func (s Styles) Tabs(width int, labels []string, chosen int) string {
	tabs := make([]string, len(labels))
	for i, label := range labels {
		if tabs[i] = s.Text(Ash, " "+label+" "); i == chosen {
			tabs[i] = s.Inverse(Ember, " "+label+" ")
		}
	}
	for len(tabs) > 1 && lipgloss.Width(strings.Join(tabs, " ")) > width {
		if 2*chosen >= len(tabs) {
			tabs, chosen = tabs[1:], chosen-1
		} else {
			tabs = tabs[:len(tabs)-1]
		}
	}
	return strings.Join(tabs, " ")
}
