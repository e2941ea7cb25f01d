package pages

import (
	"fmt"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/describe"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/keymap"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

type history struct {
	panel
	pager ui.Pager

	// There may be a thousand messages, so scrolling does not word them again.
	text string
	from historyKey
}

type historyKey struct {
	newest        game.Message
	length, width int
	theme         ui.Theme
}

// History lists every message that is kept, starting at the newest.
func History(env *ui.Env, host Host) ui.Page {
	return &history{panel: panel{env: env, host: host}, pager: ui.Pager{AtEnd: true}}
}

func (h *history) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if !h.closes(msg, keymap.History) {
		h.pager.Update(h.listKey(msg))
	}
	return h, nil
}

func (h *history) View() tea.View {
	env, messages := h.env, h.host.Latest().History
	width, height := env.Room()
	now := historyKey{length: messages.Len(), width: width, theme: env.Theme}
	if now.length > 0 {
		now.newest = messages.At(now.length - 1)
	}
	if now != h.from {
		h.text, h.from = h.layOut(messages, width-1), now
	}
	return env.Framed(ui.Frame{
		Title: env.T("dungeon.history.title"), Aside: env.T("dungeon.history.aside"),
		Hints: []ui.KeyHint{env.Hint("↑↓", "dungeon.hint.scroll"), env.Hint("pgup pgdown", "dungeon.hint.page"), env.Hint("esc", "hint.back")},
	}, h.pager.View(env.Styles(), width, height, h.text))
}

func (h *history) layOut(messages game.History, width int) string {
	const turnWidth = 5
	s := h.env.Styles()
	var lines []string
	for i := range messages.Len() {
		message, turn := messages.At(i), ""
		if i == 0 || message.Turn != messages.At(i-1).Turn {
			turn = strconv.Itoa(message.Turn)
		}
		note := describe.Message(h.env.Lang, message)
		for _, line := range ui.Wrap(note.Text, width-turnWidth-1) {
			lines = append(lines, s.Text(ui.Dim, fmt.Sprintf("%*s ", turnWidth, turn))+s.Text(note.Ink, line))
			turn = ""
		}
	}
	return ui.Stack(lines...)
}
