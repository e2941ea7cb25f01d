// Package ui is what every screen is made of: the screen stack, the theme,
// named keys and a few widgets.
package ui

import (
	"context"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/store"
)

// MinWidth and MinHeight are the smallest canvas that a screen is given.
const (
	MinWidth  = 80
	MinHeight = 24
)

// Screen is what sets its cells itself: the map and the boards. All else is a
// [Page]. Only the top screen gets messages: Key,
// Shown, Changed, and Bubble Tea's mouse, paste and window messages. Draw gets
// a canvas filled with the theme's ground. The last row is for key hints, and
// the first may be covered for a moment by a notice.
type Screen interface {
	Update(tea.Msg)
	Draw(term.Canvas)
}

// Leaver is a Screen with something to release when it is taken off the stack.
// The end of the session releases whatever the hub holds without it.
type Leaver interface{ Leave() }

// Overlay is a Screen that is drawn over the one below it.
type Overlay interface{ Overlay() }

// Shown tells a screen that it has come to the top, for the first time or again.
// It is the moment to say what the player is doing, and to read the hub afresh.
type Shown struct{}

// Changed tells a screen that something it may be showing has changed in the hub.
type Changed struct{}

// Due carries the function of an Env.After to the program's goroutine.
type Due func()

// Env is what the screens of one terminal share. It belongs to the program's goroutine.
type Env struct {
	Session  *hub.Session // nil in a local Env
	Theme    Theme
	Lang     *i18n.Language
	Settings Settings // read here, change with ChangeSettings
	Open     Routes
	Address  string // what follows "ssh" to reach this server; empty in local play

	Width, Height int

	client  term.Profile
	ended   <-chan struct{}
	stack   []Screen
	pending []tea.Cmd
	notices noticeQueue
	bell    bool

	timersFired int // any of them may have changed a page
}

// Routes lets a screen open one from another package. Each pushes a screen, or
// shows a notice that says why it cannot.
type Routes struct {
	Play       func(store.Slot)      // the run in a slot, or else a new one
	NewDescent func(store.Slot)      // a new run, even if that abandons one
	Practice   func(like runs.Setup) // a practice run set up like this
	Daily      func()                // today's descent itself
	Help       func()
	Bindings   func()
	Compendium func()

	Field     func()
	Lobby     func()
	Challenge func(name string)

	DailyPage func()
	Watchlist func()
	Morgue    func(id string)
	Profile   func(name string)
	Matches   func() // the player's own
	Board     func(name string)

	Watch  func(name string) // whatever that player is playing
	Replay func(id string)   // a finished run, match or round
}

// NewEnv returns an Env with an empty stack and the session's settings in force.
func NewEnv(session *hub.Session, client term.Profile, address string) *Env {
	env := &Env{Session: session, Lang: i18n.English, Address: address, client: client, ended: session.Done(), Width: MinWidth, Height: MinHeight}
	env.LoadSettings()
	return env
}

// NewLocalEnv returns an Env with the default settings, for screens that need no hub. Its timers end with ctx.
func NewLocalEnv(ctx context.Context, client term.Profile) *Env {
	env := &Env{Lang: i18n.English, client: client, ended: ctx.Done(), Width: MinWidth, Height: MinHeight}
	env.apply(Settings{})
	return env
}

// T returns an entry of the catalogue in the player's language, as [i18n.Language.T] does.
func (e *Env) T(key i18n.Key, args ...any) string { return e.Lang.T(key, args...) }

// Top returns the screen in front, or nil once the last one has been popped.
func (e *Env) Top() Screen {
	if len(e.stack) == 0 {
		return nil
	}
	return e.stack[len(e.stack)-1]
}

// Push puts a screen in front.
func (e *Env) Push(screen Screen) {
	e.stack = append(e.stack, screen)
	screen.Update(Shown{})
}

// Pop goes back one screen. Popping the last one ends the program.
func (e *Env) Pop() { e.Close(e.Top()) }

// Close takes a screen off the stack, wherever it is.
func (e *Env) Close(screen Screen) {
	wasTop := screen == e.Top()
	e.remove(screen)
	if top := e.Top(); wasTop && top != nil {
		top.Update(Shown{})
	}
}

// Quit ends the program.
func (e *Env) Quit() {
	for e.Top() != nil {
		e.remove(e.Top())
	}
}

func (e *Env) remove(screen Screen) {
	at := slices.Index(e.stack, screen)
	if at < 0 {
		return
	}
	e.stack = slices.Delete(e.stack, at, at+1)
	if leaver, ok := contentOf(screen).(Leaver); ok {
		leaver.Leave()
	}
}

// After runs do on the program's goroutine after a delay, and then redraws. It
// does so even if the screen that asked is gone or covered by then.
func (e *Env) After(delay time.Duration, do func()) {
	e.pending = append(e.pending, func() tea.Msg {
		select {
		case <-time.After(delay):
			return Due(func() {
				e.timersFired++
				do()
			})
		case <-e.ended:
			return nil
		}
	})
}

// Await calls wait on a goroutine of its own, and what that returns on the program's.
func (e *Env) Await(wait func() Due) {
	e.pending = append(e.pending, func() tea.Msg { return wait() })
}

// Bell rings the terminal's bell with the next frame.
func (e *Env) Bell() { e.bell = true }

// TakeCommands hands over the timers started since it was last called.
func (e *Env) TakeCommands() tea.Cmd {
	commands := tea.Batch(e.pending...)
	e.pending = nil
	return commands
}

// DrawScreens draws the top screen, over those below it if it is an Overlay.
func (e *Env) DrawScreens(c term.Canvas) {
	base := len(e.stack) - 1
	for ; base > 0; base-- {
		if _, ok := contentOf(e.stack[base]).(Overlay); !ok {
			break
		}
	}
	for _, screen := range e.stack[max(base, 0):] {
		screen.Draw(c)
	}
	if e.bell {
		c.Bell()
		e.bell = false
	}
}
