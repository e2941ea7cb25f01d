package pages

import (
	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// notice is a box over the map that takes no key: it stays while the run's state is as it says.
type notice struct {
	popup
	title string
	text  func(width int) string
	hints []ui.KeyHint
}

// Notice tells why a run cannot go on for now.
func Notice(env *ui.Env, host Host, title, text i18n.Key, hints ...ui.KeyHint) ui.Page {
	return &notice{newPopup(env, host), env.T(title), func(width int) string { return env.Styles().Paragraph(ui.Bone, width, env.T(text)) }, hints}
}

func (n *notice) Update(tea.Msg) (tea.Model, tea.Cmd) { return n, nil }

func (n *notice) View() tea.View {
	width := n.inside(50)
	return n.overMap(n.env.Styles().Box(width+ui.BoxFrame, 0, n.title, ui.Stack("", n.text(width), "")), n.hints...)
}
