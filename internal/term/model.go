package term

import tea "charm.land/bubbletea/v2"

// Model is a Bubble Tea model that draws cells. Its View method is not used,
// and should return the zero [tea.View].
//
// After Init a model receives a [tea.WindowSizeMsg], before it is drawn. Then come
// [tea.KeyPressMsg], [tea.PasteMsg], mouse clicks, motion and wheel turns, and
// the results of its own commands.
type Model interface {
	tea.Model

	// Draw draws the whole screen on a blank canvas, which it must not keep.
	Draw(Canvas)

	// Farewell returns plain text to print once the terminal is restored.
	Farewell() string
}
