package community

import (
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/internal/dungeon/words"
	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// morgue shows the stored text of a finished run.
type morgue struct {
	env    *ui.Env
	run    hub.FinishedRun
	lines  []words.Line
	scroll ui.Scroll
}

// Morgue opens the morgue file of the run with an id such as "r12".
func Morgue(env *ui.Env, id string) {
	runID, _, err := store.ParseID(id)
	if err == nil && runID == 0 {
		err = fmt.Errorf("%s is a match, and only runs have a morgue file", id)
	}
	var run hub.FinishedRun
	if err == nil {
		run, err = env.Session.FinishedRun(runID)
	}
	if err != nil {
		env.Refuse(err)
		return
	}
	lines := slices.DeleteFunc(words.ReleasedLines(run.Morgue), func(line words.Line) bool { return line.Role == words.TitleLine })
	env.Push(&morgue{env: env, run: run, lines: lines})
}

func (m *morgue) Update(msg tea.Msg) {
	switch key := keyName(msg); {
	case isBack(key):
		m.env.Close(m)
	case key == "r", key == "enter":
		m.env.Open.Replay(m.run.ID.String())
	case key == "s":
		m.env.Open.Practice(m.run.Seed)
	case key == "p":
		Profile(m.env, m.run.Name)
	case key == "space":
		m.scroll.Move(ui.Key{Name: "pgdown"}, len(m.lines))
	default:
		m.scroll.Move(msg, len(m.lines))
	}
}

func (m *morgue) Draw(c term.Canvas) {
	t := m.env.Theme
	page := t.Page(c, "Morgue file", fmt.Sprintf("%s · %s run %v", m.run.Name, m.run.Slot, m.run.ID),
		ui.Hint("↑↓", "scroll"), ui.Hint("r", "replay"), ui.Hint("s", "try this seed"), ui.Hint("p", "profile"), backHint)
	_, height := page.Size()
	first, end := m.scroll.Window(len(m.lines), height)
	width, _ := c.Size()
	t.Scrollbar(c.Sub(0, pageChrome-1, width, height), first, end, len(m.lines))
	for y, line := range m.lines[first:end] {
		switch line.Role {
		case words.OpeningLine:
			ink := ui.Ash
			if first+y == 0 {
				ink = ui.Gold
			}
			page.Text(0, y, line.Text, t.Style(ink))
		case words.HeadingLine:
			drawHeading(t, page, y, line.Text, ui.Ember)
		case words.MapLine:
			for x, glyph := range line.Text {
				page.Set(x, y, term.Cell{Rune: glyph, Style: t.Style(mapInk(glyph))})
			}
		default:
			page.Text(0, y, line.Text, t.Style(ui.Bone))
		}
	}
}

func mapInk(glyph rune) ui.Ink {
	switch glyph {
	case '@', '<', '>', '$':
		return ui.Gold
	case '#', '0', '8', 'H', '+':
		return ui.Dim
	case ' ', '.', ':', ';', '`', '"', '-', '_':
		return ui.Line
	case '&', '}', 'Y', '^':
		return ui.Ember
	case '=':
		return ui.Frost
	}
	return ui.Bone
}
