package term

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"golang.org/x/time/rate"
)

// The largest window that is drawn. A larger one is used in part.
const (
	MaxWidth  = 400
	MaxHeight = 150
)

// Size is a window's size in cells. Zero means that it is unknown.
type Size struct{ Width, Height int }

func (s Size) msg() tea.WindowSizeMsg {
	if s.Width <= 0 || s.Height <= 0 {
		s = Size{80, 24}
	}
	return tea.WindowSizeMsg{Width: min(s.Width, MaxWidth), Height: min(s.Height, MaxHeight)}
}

// Terminal is a client's terminal, already in raw mode.
type Terminal struct {
	// In is read until it ends, which ends the session. One Read may outlast
	// [Run], until the caller closes what it reads from.
	In  io.Reader
	Out io.Writer

	Size    Size
	Resizes <-chan Size // closed when the client has gone; may be nil

	// OnKey, if set, is called when keys or mouse buttons are pressed.
	OnKey func()
	// Shared, if set, bounds the input of several terminals together, counted
	// in keys. Its burst must be at least InputBurst.
	Shared *rate.Limiter
}

// PanicError is a panic in a model or in one of its commands.
type PanicError struct {
	Value any
	Stack []byte
}

func (e *PanicError) Error() string { return fmt.Sprint("panic: ", e.Value) }

// Run shows model on t until it quits, the input ends or ctx is done, none of
// which is an error. However it ends, Run restores the terminal, and unless
// the model panicked it then prints the model's farewell.
func Run(ctx context.Context, model Model, t Terminal) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	connected, hangUp := context.WithCancel(ctx)
	defer hangUp()

	d := &driver{model: model, screen: screen{out: t.Out}, size: t.Size.msg(), fail: stop}
	program := tea.NewProgram(d,
		tea.WithContext(ctx),
		tea.WithInput(nil),
		tea.WithOutput(io.Discard),
		tea.WithoutRenderer(),
		tea.WithFPS(1), // the frame ticker runs even without a renderer, until it finds itself idle
		tea.WithoutSignalHandler(),
		tea.WithEnvironment([]string{}),
		tea.WithColorProfile(colorprofile.TrueColor),
		tea.WithFilter(withoutSuspend),
	)
	input := newReader(program.Send, t)
	go func() {
		defer d.catch()
		if err := input.readKeys(connected, t.In); err != nil {
			stop(err)
		}
		program.Send(tea.QuitMsg{})
	}()
	go func() {
		input.readSizes(ctx, t.Resizes)
		hangUp()
	}()

	_, err := program.Run()
	if errors.Is(err, tea.ErrProgramPanic) { // in a command of a tea.Sequence, which guard cannot reach
		stop(&PanicError{Value: err})
	}
	d.screen.restore()
	if failure(ctx) == nil {
		d.sayFarewell()
	}
	return failure(ctx)
}

// failure returns what stopped a session, if that was an error.
func failure(ctx context.Context) error {
	var panicked *PanicError
	if cause := context.Cause(ctx); errors.Is(cause, ErrFlood) || errors.As(cause, &panicked) {
		return cause
	}
	return nil
}

// withoutSuspend drops the message that would stop the whole process.
func withoutSuspend(_ tea.Model, msg tea.Msg) tea.Msg {
	if _, ok := msg.(tea.SuspendMsg); ok {
		return nil
	}
	return msg
}

// driver is the model that Bubble Tea runs: it updates the real one, then paints it.
type driver struct {
	model  Model
	screen screen
	size   tea.WindowSizeMsg
	fail   context.CancelCauseFunc
	broken bool // the model panicked, and must not be called again
}

func (d *driver) Init() tea.Cmd {
	defer d.catch()
	d.broken = true
	cmds := []tea.Cmd{d.guard(d.model.Init()), d.update(d.size)}
	d.screen.paint(d.model, d.size)
	d.broken = false
	return tea.Batch(cmds...)
}

func (d *driver) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg.(type) {
	case tea.WindowSizeMsg, tea.ColorProfileMsg, tea.EnvMsg:
		return d, nil // Bubble Tea's guesses about a terminal that it cannot see
	}
	if d.broken {
		return d, nil
	}
	return d, d.step(msg)
}

// step gives the model a message, or a batch of input, and paints the result.
func (d *driver) step(msg tea.Msg) (cmd tea.Cmd) {
	defer d.catch()
	d.broken = true
	if input, ok := msg.(inputMsg); ok {
		var cmds []tea.Cmd
		for _, msg := range input {
			if cmd := d.update(msg); cmd != nil {
				cmds = append(cmds, cmd)
			}
		}
		cmd = tea.Batch(cmds...)
	} else {
		cmd = d.update(msg)
	}
	d.screen.paint(d.model, d.size)
	d.broken = false
	return cmd
}

func (d *driver) View() tea.View { return tea.View{} }

func (d *driver) update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		d.size = msg
		d.screen.painter.Forget() // terminals differ in what survives a resize
	case tea.KeyPressMsg:
		if msg.Code == 'l' && msg.Mod == tea.ModCtrl {
			d.screen.painter.Forget()
			return nil
		}
	}
	model, cmd := d.model.Update(msg)
	d.model = model.(Model)
	return d.guard(cmd)
}

// guard makes a panic in cmd end the session with a [PanicError].
func (d *driver) guard(cmd tea.Cmd) tea.Cmd {
	if cmd == nil {
		return nil
	}
	return func() tea.Msg {
		defer d.catch()
		msg := cmd()
		if batch, ok := msg.(tea.BatchMsg); ok {
			for i, cmd := range batch {
				batch[i] = d.guard(cmd)
			}
		}
		return msg
	}
}

// catch must be deferred.
func (d *driver) catch() {
	if value := recover(); value != nil {
		d.fail(&PanicError{Value: value, Stack: debug.Stack()})
	}
}

func (d *driver) sayFarewell() {
	defer d.catch()
	if d.broken {
		return
	}
	if text := strings.TrimRight(d.model.Farewell(), "\r\n"); text != "" {
		d.screen.write([]byte(strings.ReplaceAll(PlainText(text)+"\n", "\n", "\r\n")))
	}
}

// PlainText returns text without anything that a terminal could take for a
// command. Line feeds stay.
func PlainText(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && runeWidth(r) == 0 {
			return -1
		}
		return r
	}, text)
}
