package community

import (
	"fmt"
	"strings"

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
	lines  []morgueLine
	scroll ui.Scroll
}

type morgueLine struct {
	text string
	role lineRole
}

type lineRole uint8

const (
	proseLine lineRole = iota
	openingLine
	headingLine
	mapLine
)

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
	env.Push(&morgue{env: env, run: run, lines: morgueLines(run.Morgue)})
}

// morgueLines finds the parts of a morgue file, and leaves out its title.
func morgueLines(text string) []morgueLine {
	_, text, _ = strings.Cut(text, "\n\n")
	var lines []morgueLine
	role := openingLine
	for line := range strings.SplitSeq(strings.TrimRight(text, "\n"), "\n") {
		if title, isHeading := strings.CutPrefix(line, words.HeadingMark); isHeading {
			title, role = strings.TrimRight(title, "= "), proseLine
			if title == words.MapHeading {
				role = mapLine
			}
			lines = append(lines, morgueLine{title, headingLine})
			continue
		}
		if line == "" {
			role = proseLine
		}
		lines = append(lines, morgueLine{line, role})
	}
	return lines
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
		switch line.role {
		case openingLine:
			ink := ui.Ash
			if first+y == 0 {
				ink = ui.Gold
			}
			page.Text(0, y, line.text, t.Style(ink))
		case headingLine:
			drawHeading(t, page, y, line.text, ui.Ember)
		case mapLine:
			for x, glyph := range line.text {
				page.Set(x, y, term.Cell{Rune: glyph, Style: t.Style(mapInk(glyph))})
			}
		default:
			page.Text(0, y, line.text, t.Style(ui.Bone))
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
