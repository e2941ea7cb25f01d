package community

import (
	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// A history is a list of unknown length, latest first, that is read from the
// store as the cursor goes down it.
type history[T any] struct {
	fetch    func(store.Page) ([]T, error)
	items    []T
	complete bool
	cursor   ui.Cursor
}

// reload forgets what has been read, and reads as far as the cursor again.
func (h *history[T]) reload(env *ui.Env) {
	h.items, h.complete = nil, false
	h.extend(env)
}

// extend keeps at least a screenful read beyond the cursor.
func (h *history[T]) extend(env *ui.Env) {
	if h.complete || len(h.items) > h.cursor.At+env.Height {
		return
	}
	page := store.Page{Offset: len(h.items), Limit: h.cursor.At + 2*env.Height - len(h.items)}
	more, err := h.fetch(page)
	env.Report(err)
	h.items, h.complete = append(h.items, more...), len(more) < page.Limit
}

// move follows the keys and the wheel, and reports whether msg was one of them.
func (h *history[T]) move(env *ui.Env, msg tea.Msg) bool {
	moved := h.cursor.Move(msg, len(h.items))
	h.extend(env)
	return moved
}

func (h *history[T]) selected() (item T, ok bool) {
	if h.cursor.At >= len(h.items) {
		return item, false
	}
	return h.items[h.cursor.At], true
}

// table lists what has been read.
func (h *history[T]) table(columns []ui.Column, row func(T) ui.Row) ui.Table {
	return ui.Table{Columns: columns, Count: len(h.items), Row: func(i int) ui.Row { return row(h.items[i]) }, Cursor: &h.cursor}
}
