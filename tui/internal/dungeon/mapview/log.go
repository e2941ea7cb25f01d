package mapview

import (
	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/describe"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// messagesPerRow bounds how far back the log looks for each of its rows.
const messagesPerRow = 4

// A messageLog shows the latest messages, those of one turn running on in one
// line. Most steps add none, so it keeps them laid out.
type messageLog struct {
	lang    *i18n.Language
	laidOut logKey
	spans   []span
	rows    int
}

type logKey struct {
	newest              game.Message
	length, width, rows int
}

// A span is a message, or one line of a long one, in its place.
type span struct {
	text       string
	ink        ui.Ink
	x, y, turn int
}

func (l *messageLog) draw(c term.Canvas, t ui.Theme, v *game.View, remark string) {
	width, height := c.Size()
	c = c.Sub(1, 0, width-2, height)
	l.layOut(v.History, width-2, height)
	var remarks []string
	if remark != "" {
		remarks = ui.Wrap(remark, width-2)
	}
	top := height - len(remarks) - l.rows
	for _, s := range l.spans {
		ink := s.ink
		if s.turn < v.Turn-1 {
			ink = ui.Dim
		}
		c.Text(s.x, top+s.y, s.text, t.Style(ink))
	}
	for i, line := range remarks {
		c.Text(0, top+l.rows+i, line, t.Style(ui.Frost))
	}
}

func (l *messageLog) layOut(history game.History, width, rows int) {
	key := logKey{length: history.Len(), width: width, rows: rows}
	if key.length > 0 {
		key.newest = history.At(key.length - 1)
	}
	if key == l.laidOut {
		return
	}
	l.laidOut, l.spans, l.rows = key, l.spans[:0], 0

	first := key.length
	for turns := 0; first > max(0, key.length-rows*messagesPerRow) && turns < rows; first-- {
		if first == 1 || history.At(first-2).Turn != history.At(first-1).Turn {
			turns++
		}
	}
	x, turn := width, 0
	for i := first; i < key.length; i++ {
		message := history.At(i)
		if firedAlready(history, i) || goesWithoutSaying(message) {
			continue
		}
		note := describe.Message(l.lang, message)
		for _, line := range ui.Wrap(note.Text, width) {
			if message.Turn != turn || x+ui.Width(line) > width {
				x, turn = 0, message.Turn
				l.rows++
			}
			l.spans = append(l.spans, span{line, note.Ink, x, l.rows - 1, turn})
			x += ui.Width(line) + 1
		}
	}
}

// goesWithoutSaying reports whether a message is left to the history, since the sidebar shows who is braced.
func goesWithoutSaying(m game.Message) bool {
	return m.Kind == game.EventStatus && m.WhatNoun == game.Braced.Noun() && m.TargetNoun != game.TheHero
}

// firedAlready reports whether a message announces one of the hero's perks for the second time in a turn.
func firedAlready(history game.History, i int) bool {
	message := history.At(i)
	if message.Kind != game.EventTriggered {
		return false
	}
	switch message.WhatNoun.Sort() {
	case game.SortRelic, game.SortTalent, game.SortBoon, game.SortBane, game.SortRune:
		for j := i - 1; j >= 0 && history.At(j).Turn == message.Turn; j-- {
			if earlier := history.At(j); earlier.Kind == game.EventTriggered && earlier.WhatNoun == message.WhatNoun {
				return true
			}
		}
	default:
	}
	return false
}
