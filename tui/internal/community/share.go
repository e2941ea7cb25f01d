package community

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// share shows a result alone and against the window's left edge, so that
// selecting its lines with the mouse takes nothing else.
type share struct {
	ui.Still
	env  *ui.Env
	text string
}

func (s *share) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if key := ui.Pressed(msg); isBack(key) || key == "enter" {
		s.env.ClosePage(s)
	}
	return s, nil
}

func (s *share) View() tea.View {
	env := s.env
	width, height := env.Room()
	text := s.text
	frame := ui.Frame{Title: env.T("community.share.title"), Aside: env.T("community.share.aside"), Hints: []ui.KeyHint{backHint(env)}}
	if width < sideBySide {
		frame.Aside, text = "", text+"\n\n"+frame.Aside
	}
	rows := strings.Split(env.Framed(frame, "").Content, "\n")
	body := rows[len(rows)-1-height : len(rows)-1] // filled here, since the frame would indent it
	copy(body[1:], strings.Split(env.Styles().Paragraph(ui.Bone, env.Width, text), "\n"))
	return tea.NewView(ui.Stack(rows...))
}
