package dungeon

import (
	"fmt"
	"math"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/internal/dungeon/words"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// historyPanel lists every message that is kept, starting at the newest.
type historyPanel struct{ scroll ui.Scroll }

func newHistoryPanel() *historyPanel { return &historyPanel{ui.Scroll{Top: math.MaxInt32}} }

func (p *historyPanel) update(s *stage, msg tea.Msg) {
	if !s.closes(msg, cmdHistory) {
		p.scroll.Move(s.listKey(msg), s.view.History.Len())
	}
}

func (p *historyPanel) draw(s *stage, c term.Canvas) {
	const turnWidth = 5
	t, history := s.env.Theme, s.view.History
	page := t.Page(c, "Messages", "by turn", ui.Hint("↑↓", "scroll"), ui.Hint("pgup pgdown", "page"), ui.Hint("esc", "back"))
	width, height := page.Size()
	first, end := p.scroll.Window(history.Len(), height)
	for i := first; i < end; i++ {
		message := history.At(i)
		if i == first || message.Turn != history.At(i-1).Turn {
			ui.Right(page.Sub(0, 0, turnWidth, height), i-first, fmt.Sprint(message.Turn), t.Style(ui.Dim))
		}
		text, tone := words.Message(s.env.Lang, message)
		page.Text(turnWidth+1, i-first, ui.Clip(text, width-turnWidth-2), t.Style(toneInks[tone]))
	}
	t.Scrollbar(page, first, end, history.Len())
}
