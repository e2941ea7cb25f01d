package ui

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/term"
)

// A Page is an ordinary Bubble Tea model, whose view Lip Gloss lays out: see
// [Env.Framed] and [Styles]. It gets the messages that a [Screen] does, and may be a
// [Leaver] or an [Overlay]. It is a pointer, which Update returns again.
type Page = tea.Model

// Illustrated is a Page with a picture behind its text.
type Illustrated interface{ DrawBackdrop(term.Canvas) }

// Still is embedded by a page that has nothing to start.
type Still struct{}

// Init does nothing.
func (Still) Init() tea.Cmd { return nil }

// PushPage puts a page in front.
func (e *Env) PushPage(page Page) {
	e.pending = append(e.pending, page.Init())
	e.Push(&pageScreen{env: e, page: page})
}

// ClosePage takes a page off the stack, wherever it is.
func (e *Env) ClosePage(page Page) {
	if at := slices.IndexFunc(e.stack, func(s Screen) bool { return contentOf(s) == page }); at >= 0 {
		e.Close(e.stack[at])
	}
}

// Hold returns a screen that shows a page without putting it on the stack, for a
// screen that keeps getting the messages itself. The page is laid out again
// after each message that is passed on to it.
func (e *Env) Hold(page Page) Screen {
	e.pending = append(e.pending, page.Init())
	return &pageScreen{env: e, page: page}
}

// Front returns the [Page] or the [Screen] in front, or nil if there is none.
func (e *Env) Front() any { return contentOf(e.Top()) }

// contentOf returns the page that a screen shows, or else the screen itself.
func contentOf(screen Screen) any {
	if s, ok := screen.(*pageScreen); ok {
		return s.page
	}
	return screen
}

// pageScreen puts a page on the stack, and lays it out only when it may have changed.
type pageScreen struct {
	env  *Env
	page Page
	view string
	from circumstances // of view; zero once the page has had a message
}

// circumstances are what a view depends on, besides the messages of its page.
type circumstances struct {
	theme         Theme
	lang          *i18n.Language
	width, height int
	timersFired   int
}

func (s *pageScreen) Update(msg tea.Msg) {
	s.from = circumstances{}
	if _, cmd := s.page.Update(msg); cmd != nil {
		s.env.pending = append(s.env.pending, cmd)
	}
}

func (s *pageScreen) Draw(c term.Canvas) {
	env := s.env
	if now := (circumstances{env.Theme, env.Lang, env.Width, env.Height, env.timersFired}); now != s.from {
		s.view, s.from = s.page.View().Content, now
	}
	if picture, ok := s.page.(Illustrated); ok {
		picture.DrawBackdrop(c)
	}
	env.Theme.Print(c, s.view)
}

// Print draws what Lip Gloss has laid out, for a screen that also sets cells itself.
func (t Theme) Print(c term.Canvas, view string) { c.Print(view, t.Style(Bone)) }
