package band

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/bots/wire"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

const (
	notesKey  = "i"
	outputKey = "o"

	// The panel takes what the board leaves, within these widths.
	narrowestNotes = 36
	widestNotes    = 72
	// The most that is shown of one printed line, and the rows of the page that shows them in full.
	longestNoteLine = 4 << 10
	outputRows      = 2000
)

var turnWords = [...]i18n.Key{arena.Straight: "band.notes.straight", arena.Left: "band.notes.left", arena.Right: "band.notes.right"}

// annotated reports whether a record says more of its moves than what they were.
func annotated(record arena.Record) bool { return len(record.Thinking)+len(record.Notes) > 0 }

// notesPanel lists a game's moves beside the board, up to the one on show, each
// with its thinking time and what its player printed.
type notesPanel struct {
	env    *ui.Env
	view   *boardView
	hidden bool
}

// A noteRow is one row of the list.
type noteRow struct {
	indent, text string
	ink          ui.Ink
}

// press takes the panel's keys, and ignores the rest.
func (n *notesPanel) press(key string) {
	switch key {
	case notesKey:
		n.hidden = !n.hidden
	case outputKey:
		n.env.PushPage(&outputPage{notes: n, pager: ui.Pager{AtEnd: true}})
	}
}

// drawBeside has the board drawn in the room that the panel leaves, and returns what is below both.
func (n *notesPanel) drawBeside(c term.Canvas, drawBoard func(term.Canvas) footer) footer {
	width, height := c.Size()
	if n.hidden || width < 2*narrowestNotes {
		return drawBoard(c)
	}
	columns, _ := n.view.board.Size()
	panel := max(narrowestNotes, min(width-2*columns-2, widestNotes))
	below := drawBoard(c.Sub(0, 0, width-panel, height-1))
	below.screen, below.roomy = c, true

	t := n.env.Theme
	inside := t.Box(c.Sub(width-panel, 0, panel, height-1), n.env.T("band.notes.title"))
	for y, row := range n.lastRows(inside.Size()) {
		inside.Text(0, y, row.text, t.Style(row.ink))
	}
	return below
}

// lastRows returns as many of the list's rows as there is room for, the newest last.
func (n *notesPanel) lastRows(width, height int) (rows []noteRow) {
	for row := range n.backwards(width) {
		if len(rows) >= height {
			break
		}
		rows = append(rows, row)
	}
	slices.Reverse(rows)
	return rows
}

// backwards yields the list from its end, so that a long game costs no more to show than a short one.
func (n *notesPanel) backwards(width int) iter.Seq[noteRow] {
	return func(yield func(noteRow) bool) {
		game, last := n.view.game, n.view.board.MoveCount()
		if last == len(game.Moves) && game.Result != (arena.Result{}) {
			last++
		}
		for move := last; move >= 0; move-- {
			for _, row := range slices.Backward(n.entry(move, width)) {
				for _, text := range slices.Backward(wrapNote(row.text, width-len(row.indent))) {
					if !yield(noteRow{text: row.indent + text, ink: row.ink}) {
						return
					}
				}
			}
		}
	}
}

// entry returns the unwrapped rows of a move, counted as [arena.Note] counts them.
func (n *notesPanel) entry(move, width int) (rows []noteRow) {
	env, game := n.env, n.view.game
	add := func(ink ui.Ink, lines ...string) {
		for _, text := range lines {
			rows = append(rows, noteRow{"  ", text, ink})
		}
	}
	heading := func(entry i18n.Key, player arena.Player) {
		side := game.Side(player)
		rows = append(rows, noteRow{"", env.T(entry, "Name", n.view.names[side]), n.view.lookOf(side).ink})
	}
	made := 1 <= move && move <= len(game.Moves)
	if made {
		rows = append(rows, n.moveRow(move, width))
	}
	traced := false
	first, _ := slices.BinarySearchFunc(game.Notes, move, func(note arena.Note, move int) int { return cmp.Compare(note.Move, move) })
	for _, note := range game.Notes[first:] {
		if note.Move != move {
			break
		}
		if move == 0 {
			heading("band.notes.before", note.Player)
		} else if !made {
			heading(either[i18n.Key](len(note.Trace) > 0, "band.notes.failed", "band.notes.after"), note.Player)
		}
		if add(ui.Bone, note.Printed...); note.Cut {
			add(ui.Dim, env.T("band.notes.cut"))
		}
		add(ui.Blood, note.Trace...)
		traced = traced || len(note.Trace) > 0
	}
	if result := game.Result; move > len(game.Moves) && result.Reason == arena.Failed && !traced {
		heading("band.notes.failed", result.Winner.Other())
		add(ui.Blood, result.Error)
	}
	return rows
}

// moveRow says who made a move, which way, and after how long.
func (n *notesPanel) moveRow(move, width int) noteRow {
	const numberWidth, turnWidth, timeWidth = 5, 9, 10
	game, thought := n.view.game, ""
	side := game.Side(arena.Player1 + arena.Player((move-1)%2))
	if move <= len(game.Thinking) && game.Thinking[move-1] > 0 {
		thought = n.thinkingText(game.Thinking[move-1])
	}
	pad := func(text string, width int) string {
		text = ui.Clip(text, width-1)
		return text + strings.Repeat(" ", max(0, width-ui.Width(text)))
	}
	text := pad(strconv.Itoa(move), numberWidth) + pad(n.view.names[side], min(width-numberWidth-turnWidth-timeWidth, 20)) +
		pad(n.env.T(turnWords[game.Moves[move-1]]), turnWidth) + fmt.Sprintf("%*s", timeWidth, thought)
	return noteRow{"", text, n.view.lookOf(side).ink}
}

func (n *notesPanel) thinkingText(thought time.Duration) string {
	if thought >= time.Second {
		return n.env.T("band.notes.seconds", "Time", fmt.Sprintf("%.2f", thought.Seconds()))
	}
	return n.env.T("band.notes.milliseconds", "Time", fmt.Sprintf("%.2f", 1000*thought.Seconds()))
}

// wrapNote breaks a line that may hold anything into rows of plain text.
func wrapNote(text string, width int) []string {
	text = wire.Printable(text[:min(len(text), longestNoteLine)])
	return ui.Wrap(strings.ReplaceAll(text, "\t", "    "), width)
}

// outputPage is the panel's list across the whole window, to scroll through and to copy from.
type outputPage struct {
	ui.Still
	notes *notesPanel
	pager ui.Pager
}

func (o *outputPage) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if key := ui.Pressed(msg); !o.pager.Update(msg) && (key == "esc" || key == "q" || key == outputKey) {
		o.notes.env.ClosePage(o)
	}
	return o, nil
}

func (o *outputPage) View() tea.View {
	env := o.notes.env
	width, height := env.Room()
	var rows []string
	for _, row := range o.notes.lastRows(width-1, outputRows) {
		rows = append(rows, env.Styles().Text(row.ink, row.text))
	}
	return env.Framed(
		ui.Frame{Title: env.T("band.notes.title"), Hints: []ui.KeyHint{env.Hint("↑↓", "band.hint.scroll"), env.Hint("esc", "hint.back")}},
		o.pager.View(env.Styles(), width, height, ui.Stack(rows...)))
}
