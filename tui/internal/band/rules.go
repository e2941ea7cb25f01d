package band

import (
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// A loop about to close, and then closed: t is territory, b band, and the arrow is the head.
var (
	openLoop   = []string{"..bbbbb..", ".ttt..b..", ".ttt<bb..", ".ttt....."}
	closedLoop = []string{"..ttttt..", ".tttttt..", ".tt<ttt..", ".ttt....."}
)

var rules = []struct{ label, text i18n.Key }{
	{"band.rules.claim", "band.rules.claim_text"},
	{"band.rules.win", "band.rules.win_text"},
	{"band.rules.lose", "band.rules.lose_text"},
	{"band.rules.steer", "band.rules.steer_text"},
}

// rulesPage teaches the game. Any key closes it, but for those that scroll it in a small window.
type rulesPage struct {
	ui.Still
	env     *ui.Env
	pager   ui.Pager
	scrolls bool
}

func (r *rulesPage) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if scrolled := r.scrolls && r.pager.Update(msg); !scrolled && ui.Pressed(msg) != "" {
		r.env.ClosePage(r)
	}
	return r, nil
}

func (r *rulesPage) View() tea.View {
	env := r.env
	width, height := env.Room()
	text, hints := r.text(width), []ui.KeyHint{env.Hint(env.T("band.key.any"), "hint.back")}
	if r.scrolls = lipgloss.Height(text) > height; r.scrolls {
		text, hints = r.text(width-1), []ui.KeyHint{env.Hint("↑↓", "band.hint.scroll"), env.Hint("esc", "hint.back")}
	}
	return env.Framed(ui.Frame{Title: env.T("band.rules.title"), Hints: hints}, r.pager.View(env.Styles(), width, height, text))
}

func (r *rulesPage) text(width int) string {
	env, s := r.env, r.env.Styles()
	roomy := width >= roomyPage
	margin, labelWidth := either(roomy, 2, 0), 0
	for _, rule := range rules {
		labelWidth = max(labelWidth, ui.Width(env.T(rule.label))+2)
	}
	blocks := []string{"", ui.Indent(either(roomy, margin+labelWidth, 0), loopPicture(env.Theme, roomy))}
	for _, rule := range rules {
		text := s.Paragraph(ui.Bone, width-margin-labelWidth, env.T(rule.text))
		blocks = append(blocks, "", ui.Indent(margin, ui.Labelled(labelWidth, s.Bold(ui.Gold, env.T(rule.label)), text)))
	}
	return ui.Stack(blocks...)
}

// loopPicture shows a loop before and after it closes. Unless it is roomy, the edges of the floor are left out.
func loopPicture(t ui.Theme, roomy bool) string {
	s, p := ui.Styles(t), newPalette(t)
	tiles := map[rune]tile{'.': p.floor, 't': p.sides[0].territory, 'b': p.sides[0].band, '<': p.sides[0].heads[arena.West]}
	board := func(rows []string) string {
		lines := make([]string, len(rows))
		for y, row := range rows {
			for _, mark := range either(roomy, row, row[1:len(row)-1]) {
				look := tiles[mark]
				lines[y] += s.Write(look[0].Style, string(look[0].Rune)+string(look[1].Rune))
			}
		}
		return ui.Stack(lines...)
	}
	return lipgloss.JoinHorizontal(lipgloss.Top, board(openLoop), ui.Stack("", "", "  "+s.Text(ui.Ash, "→")+"   "), board(closedLoop))
}
