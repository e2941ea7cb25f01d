package pages

import (
	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

type share struct {
	ui.Still
	env  *ui.Env
	text string
}

// Share shows a daily's result, to be copied.
func Share(env *ui.Env, text string) { env.PushPage(&share{env: env, text: text}) }

func (p *share) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if name := ui.Pressed(msg); name == "esc" || name == "enter" {
		p.env.ClosePage(p)
	}
	return p, nil
}

// View has no margin, so that selecting the text takes nothing else.
func (p *share) View() tea.View {
	env, s := p.env, p.env.Styles()
	body := ui.Stack("",
		s.Heading(env.Width, s.Text(ui.Gold, "♦ ")+s.Bold(ui.Ember, env.T("dungeon.share.title"))),
		s.Paragraph(ui.Ash, env.Width, env.T("dungeon.share.advice")), "",
		s.Paragraph(ui.Bone, env.Width, p.text))
	return tea.NewView(ui.Stack(ui.Fit(env.Width, env.Height-1, body), s.Hints(env.Width, env.Hint("esc", "hint.back"))))
}
