package home

import (
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// A stage is the middle of the title and the welcome: the logo, a motto and room for a body.
type stage struct {
	x, y, width int
	logoRows    int // one, in plain letters, where the picture does not fit
	bodyHeight  int
	bedRows     int // of coals, below it
}

// mottoRows lie between the logo and the body, with the motto in their middle.
const mottoRows = 3

func stageOf(width, height int) stage {
	const fullWidth, fullBody = 74, 12
	s := stage{width: min(width, fullWidth), logoRows: logoHeight, bedRows: min(2+(height-ui.MinHeight)/6, 5)}
	if width < logoWidth {
		s.logoRows = 1
	}
	room := height - 1 - s.bedRows - 1 - s.logoRows - mottoRows
	s.bodyHeight = max(min(room, fullBody), 0)
	s.x, s.y = (width-s.width)/2, 1+max(room-s.bodyHeight, 0)/2
	return s
}

// view lays out the words of a stage, over [drawBackdrop].
func (s stage) view(env *ui.Env, body, hints string) tea.View {
	styles := env.Styles()
	logo := strings.Repeat("\n", s.logoRows-1)
	if s.logoRows == 1 {
		logo = ui.Centred(s.width, 1, styles.Bold(ui.Ember, env.T("title.name")))
	}
	words := ui.Stack(logo, ui.Centred(s.width, mottoRows, styles.Paragraph(ui.Dim, s.width, env.T("title.motto"))), body)
	below := max(env.Height-1-s.y-lipgloss.Height(words), 0)
	return tea.NewView(strings.Repeat("\n", s.y) + ui.Indent(s.x, words) + strings.Repeat("\n", below+1) + hints)
}

func drawBackdrop(c term.Canvas, t ui.Theme) {
	width, height := c.Size()
	s := stageOf(width, height)
	drawEmbers(c.Sub(0, 0, width, height-1), s.bedRows, t)
	c.Sub(s.x, s.y+s.logoRows-1, s.width, 1+mottoRows+s.bodyHeight).Fill(t.Blank()) // no sparks among the words
	if s.logoRows == logoHeight {
		drawLogo(c.Sub(s.x, 0, s.width, height), s.y, t)
	}
}
