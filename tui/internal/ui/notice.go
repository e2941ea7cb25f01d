package ui

import (
	"slices"
	"time"
	"unicode/utf8"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/term"
)

const (
	noticeBaseTime    = 2 * time.Second
	noticeTimePerByte = 40 * time.Millisecond
	maxWaitingNotices = 16
)

// noticeQueue holds the notice on show, then those that wait their turn.
type noticeQueue struct {
	queue []notice
	shown int // counts notices shown, so that an outdated timer does nothing
}

type notice struct {
	text string
	ink  Ink
}

// Notify shows news at the top of the screen for a few seconds, after any
// that came before it. It takes no key.
func (e *Env) Notify(text string) {
	next := notice{text, Gold}
	if len(e.notices.queue) >= maxWaitingNotices || slices.Contains(e.notices.queue, next) {
		return
	}
	e.notices.queue = append(e.notices.queue, next)
	if len(e.notices.queue) == 1 {
		e.timeNotice()
	}
}

// Refuse shows at once why something was not done.
func (e *Env) Refuse(err error) {
	waiting := slices.DeleteFunc(e.notices.queue, func(n notice) bool { return n.ink == Blood })
	e.notices.queue = slices.Insert(waiting, 0, notice{e.Sentence(err), Blood})
	e.timeNotice()
}

// Report is [Env.Refuse] for an error that may be nil.
func (e *Env) Report(err error) {
	if err != nil {
		e.Refuse(err)
	}
}

func (e *Env) timeNotice() {
	e.notices.shown++
	shown := e.notices.shown
	e.After(noticeBaseTime+time.Duration(len(e.notices.queue[0].text))*noticeTimePerByte, func() {
		if shown != e.notices.shown {
			return
		}
		if e.notices.queue = e.notices.queue[1:]; len(e.notices.queue) > 0 {
			e.timeNotice()
		}
	})
}

// DrawNotice draws the current notice, if any, across the top of c.
func (e *Env) DrawNotice(c term.Canvas) {
	if len(e.notices.queue) == 0 {
		return
	}
	current := e.notices.queue[0]
	width, _ := c.Size()
	style := e.Theme.Inverse(current.ink)
	for y, line := range Wrap(current.text, width-2) {
		Band(c, y, style)
		Center(c, y, line, style)
	}
}

// Sentence writes an error as a sentence.
func (e *Env) Sentence(err error) string {
	text := e.Lang.Explain(err)
	if last, _ := utf8.DecodeLastRuneInString(text); last != '.' && last != '?' {
		text += "."
	}
	return i18n.Capital(text)
}
