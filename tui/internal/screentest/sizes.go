package screentest

import (
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// Resize changes the visitor's window, as the program does.
func (v *Visitor) Resize(width, height int) {
	v.Width, v.Height = width, height
	v.Send(tea.WindowSizeMsg{Width: width, Height: height})
}

// Fits fails the test if the page in front is larger than the window, which would cut it without a sign.
func (v *Visitor) Fits() {
	v.t.Helper()
	page, isPage := v.Front().(ui.Page)
	if !isPage {
		return
	}
	view := page.View().Content
	if width, height := lipgloss.Size(view); width > v.Width || height > v.Height {
		v.t.Errorf("a page of %dx%d in a window of %dx%d:\n%s", width, height, v.Width, v.Height, v.Canvas())
	}
}
