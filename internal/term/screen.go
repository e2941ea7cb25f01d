package term

import (
	"io"
	"sync"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

const (
	// Without wrapping, the last cell cannot scroll the screen, and a glyph
	// that a terminal thinks wider than we do spoils one row at most.
	enterScreen = ansi.SetModeAltScreenSaveCursor + ansi.HideCursor + ansi.ResetModeAutoWrap + ansi.SetModeBracketedPaste
	// The screen is cleared for terminals that have no alternate one.
	leaveScreen = ansi.ResetStyle + ansi.CursorHomePosition + ansi.EraseEntireScreen +
		ansi.ResetModeBracketedPaste + ansi.SetModeAutoWrap + ansi.ResetModeAltScreenSaveCursor + ansi.ShowCursor

	// Terminals that cannot report motion keep the mode that reports clicks.
	mouseOn  = ansi.SetModeMouseNormal + ansi.SetModeMouseAnyEvent + ansi.SetModeMouseExtSgr
	mouseOff = ansi.ResetModeMouseExtSgr + ansi.ResetModeMouseAnyEvent + ansi.ResetModeMouseNormal
)

// scratch is the memory that a frame needs only while it is being painted, so
// all sessions share a few.
type scratch struct {
	frame frame
	out   []byte
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

// screen owns a terminal's output and its modes.
type screen struct {
	out     io.Writer
	painter Painter
	entered bool
	mouse   bool
	gone    bool // a write failed
}

// paint draws the model and sends what changed, in one write or none.
func (s *screen) paint(model Model, size tea.WindowSizeMsg) {
	if s.gone {
		return
	}
	work := scratches.Get().(*scratch)
	defer scratches.Put(work)
	canvas := work.frame.reset(size.Width, size.Height)
	model.Draw(canvas)

	out := work.out[:0]
	if !s.entered {
		s.entered = true
		out = append(out, enterScreen...)
	}
	out = s.setMouse(out, work.frame.mouse)
	out = s.painter.Paint(out, canvas)
	if work.frame.bell {
		out = append(out, bel)
	}
	work.out = out
	s.write(out)
}

func (s *screen) setMouse(out []byte, on bool) []byte {
	switch {
	case on && !s.mouse:
		out = append(out, mouseOn...)
	case !on && s.mouse:
		out = append(out, mouseOff...)
	}
	s.mouse = on
	return out
}

// restore undoes every mode that paint has set.
func (s *screen) restore() {
	if s.entered {
		s.entered = false
		s.write(append(s.setMouse(nil, false), leaveScreen...))
	}
}

// write sends out. A failure means that the client has gone, which the reader
// will find too, once it has delivered the keys that came before.
func (s *screen) write(out []byte) {
	if len(out) > 0 && !s.gone {
		_, err := s.out.Write(out)
		s.gone = err != nil
	}
}
