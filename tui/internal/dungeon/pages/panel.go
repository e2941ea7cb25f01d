// Package pages holds the dungeon's Bubble Tea pages: all that Lip Gloss lays out.
// They show and ask, and leave it to their caller to change a run.
package pages

import (
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/keymap"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/mapview"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// A Host is the screen of a run. It holds its panels itself, off the stack, so
// that the run's news still arrives behind them.
type Host interface {
	Latest() *game.View
	Lookup(ui.Key) (cmd keymap.Command, shifted bool)
	DrawMap(term.Canvas)
	HeroRow() int // on the screen
	ClosePanel()
}

// panel is embedded by each page that a Host holds.
type panel struct {
	ui.Still
	env  *ui.Env
	host Host
}

func (p panel) command(msg tea.Msg) keymap.Command {
	key, _ := msg.(ui.Key)
	cmd, _ := p.host.Lookup(key)
	return cmd
}

// closes reports whether msg closes the panel that a command opened, and closes it if so.
func (p panel) closes(msg tea.Msg, opener keymap.Command) bool {
	if ui.Pressed(msg) != "esc" && p.command(msg) != opener {
		return false
	}
	p.host.ClosePanel()
	return true
}

// listKey lets the keys that move the hero up and down move through a list too.
func (p panel) listKey(msg tea.Msg) tea.Msg {
	switch p.command(msg) {
	case keymap.North:
		return ui.Key{Name: "up"}
	case keymap.South:
		return ui.Key{Name: "down"}
	}
	return msg
}

// tabStep returns 1 for a key that goes to the next tab, -1 for the one before, and otherwise 0.
func tabStep(msg tea.Msg, cmd keymap.Command) int {
	switch name := ui.Pressed(msg); {
	case name == "tab", cmd == keymap.East:
		return 1
	case name == "shift+tab", cmd == keymap.West:
		return -1
	}
	return 0
}

// popup is embedded by each panel that is a box over the map.
type popup struct{ panel }

func newPopup(env *ui.Env, host Host) popup { return popup{panel{env: env, host: host}} }

func (p popup) DrawBackdrop(c term.Canvas) { p.host.DrawMap(c) }

// inside returns the width within a box that would like this much.
func (p popup) inside(wanted int) int { return min(wanted, p.env.Width-ui.BoxFrame) }

// overMap places a box so that it leaves the sidebar and the messages in view, if it can.
func (p popup) overMap(box string, hints ...ui.KeyHint) tea.View {
	env := p.env
	width, height := mapview.MapSize(env.Width, env.Height)
	top, _, _ := strings.Cut(box, "\n")
	boxWidth := lipgloss.Width(top)
	if boxWidth > width {
		width = env.Width
	}
	above := strings.Repeat("\n", max(height-lipgloss.Height(box), 0)/2)
	return p.withHints(above+ui.Indent((width-boxWidth)/2, box), hints)
}

// clearOfHero places a box above or below the hero, for a question about the fight.
func (p popup) clearOfHero(box string, hints ...ui.KeyHint) tea.View {
	width, _ := mapview.MapSize(p.env.Width, p.env.Height)
	side := lipgloss.Bottom
	if p.host.HeroRow() >= p.env.Height/2 {
		side = lipgloss.Top
	}
	return p.withHints(lipgloss.Place(width, p.env.Height-1, lipgloss.Center, side, box), hints)
}

func (p popup) withHints(placed string, hints []ui.KeyHint) tea.View {
	env := p.env
	rows := make([]string, max(env.Height-1, 0), max(env.Height, 1))
	copy(rows, strings.Split(placed, "\n"))
	return tea.NewView(ui.Stack(append(rows, env.Styles().Hints(env.Width, hints...))...))
}
