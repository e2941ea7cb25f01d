package community

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/ashen-depths/ashen-ssh/internal/dungeon/words"
	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/runkind"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// morgue shows the account of a finished run.
type morgue struct {
	ui.Still
	env   *ui.Env
	run   runs.FinishedRun
	lines []words.Line
	pager ui.Pager

	text      string // the lines, laid out for textWidth and textTheme
	textWidth int
	textTheme ui.Theme
}

// Morgue opens the morgue file of the run with an id such as "r12".
func Morgue(env *ui.Env, id string) {
	runID, _, err := store.ParseID(id)
	if err == nil && runID == 0 {
		err = i18n.Error("community.morgue.of_match", "ID", id)
	}
	var run runs.FinishedRun
	if err == nil {
		run, err = env.Session.Records.FinishedRun(runID)
	}
	if err != nil {
		env.Refuse(err)
		return
	}
	lines := slices.DeleteFunc(run.MorgueLines(env.Lang), func(line words.Line) bool { return line.Role == words.TitleLine })
	env.PushPage(&morgue{env: env, run: run, lines: lines})
}

func (m *morgue) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch key := ui.Pressed(msg); {
	case isBack(key):
		m.env.ClosePage(m)
	case key == "r", key == "enter":
		m.env.Open.Replay(m.run.ID.String())
	case key == "s":
		m.env.Open.Practice(m.run.Setup())
	case key == "p":
		Profile(m.env, m.run.Name)
	case key == "space":
		m.pager.Update(ui.Key{Name: "pgdown"})
	default:
		m.pager.Update(msg)
	}
	return m, nil
}

func (m *morgue) View() tea.View {
	env := m.env
	width, height := env.Room()
	if width != m.textWidth || env.Theme != m.textTheme {
		m.text, m.textWidth, m.textTheme = layOutMorgue(env.Styles(), width-1, m.lines), width, env.Theme
	}
	return env.Framed(ui.Frame{
		Title: env.T("community.morgue.title"),
		Aside: env.T("community.morgue.aside", "Name", m.run.Name, "Kind", runkind.Of(m.run.Slot).Label(), "ID", m.run.ID.String()),
		Hints: []ui.KeyHint{
			env.Hint("↑↓", "community.hint.scroll"), env.Hint("r", "community.hint.replay"), env.Hint("s", "community.hint.seed"),
			env.Hint("p", "community.hint.profile"), backHint(env),
		},
	}, m.pager.View(env.Styles(), width, height, m.text))
}

func layOutMorgue(s ui.Styles, width int, lines []words.Line) string {
	blocks, left := make([]string, len(lines)), mapOffset(width, lines)
	for i, line := range lines {
		switch {
		case i == 0:
			blocks[i] = s.Text(ui.Gold, refill(width, line.Text))
		case line.Role == words.OpeningLine:
			blocks[i] = s.Text(ui.Ash, refill(width, line.Text))
		case line.Role == words.HeadingLine:
			blocks[i] = heading(s, width-1, line.Text, "")
		case line.Role == words.MapLine:
			blocks[i] = colourMap(s, ansi.Cut(line.Text, left, left+width))
		default:
			blocks[i] = s.Text(ui.Bone, refill(width, line.Text))
		}
	}
	return ui.Stack(blocks...)
}

// margin is a line's indent, with any columns of figures that it starts with.
var margin = regexp.MustCompile(`^( +(\d+  +)*)?`)

// refill wraps a line that is too wide, hanging it from the end of its margin.
func refill(width int, line string) string {
	if ui.Width(line) <= width {
		return line
	}
	start := margin.FindString(line)
	text := strings.Join(strings.Fields(line[len(start):]), " ")
	return start + strings.ReplaceAll(lipgloss.Wrap(text, width-len(start), ""), "\n", "\n"+strings.Repeat(" ", len(start)))
}

// mapOffset is the first column of the map to show, so that a narrow page has the hero in it.
func mapOffset(width int, lines []words.Line) int {
	hero, widest := 0, 0
	for _, line := range lines {
		if line.Role == words.MapLine {
			widest = max(widest, ui.Width(line.Text))
			if before, _, found := strings.Cut(line.Text, "@"); found {
				hero = ui.Width(before)
			}
		}
	}
	return max(0, min(hero-width/2, widest-width))
}

func colourMap(s ui.Styles, row string) string {
	var coloured strings.Builder
	for row != "" {
		first, _ := utf8.DecodeRuneInString(row)
		ink := mapInk(first)
		rest := strings.TrimLeftFunc(row, func(glyph rune) bool { return mapInk(glyph) == ink })
		coloured.WriteString(s.Text(ink, row[:len(row)-len(rest)]))
		row = rest
	}
	return coloured.String()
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
