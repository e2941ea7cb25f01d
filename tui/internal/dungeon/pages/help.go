package pages

import (
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/ashen-depths/ashen-ssh/internal/dungeon/words"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/keymap"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/mapview"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

var helpTabs = []struct {
	label i18n.Key
	view  func(h *help, width int) string
}{
	{"dungeon.help.keys", (*help).keys},
	{"dungeon.help.map", (*help).legend},
	{"dungeon.help.advice", (*help).advice},
}

// adviceTopics each have a heading and a text in the catalogue.
var adviceTopics = []i18n.Key{"goal", "dice", "sneak", "dodge", "build", "boss", "room", "spend", "food", "chase", "mouse"}

type help struct {
	ui.Still
	env   *ui.Env
	tab   int
	pager ui.Pager
}

// Help shows the keys in force, what the map's signs mean, and some advice.
func Help(env *ui.Env) { env.PushPage(&help{env: env}) }

func (h *help) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch ui.Pressed(msg) {
	case "esc", "?", ",", "f1", "q":
		h.env.ClosePage(h)
	case "tab", "right", "l", "d", "6", "space", "enter":
		h.tab, h.pager = (h.tab+1)%len(helpTabs), ui.Pager{}
	case "shift+tab", "left", "h", "a", "4":
		h.tab, h.pager = (h.tab+len(helpTabs)-1)%len(helpTabs), ui.Pager{}
	case "r":
		Bindings(h.env)
	default:
		h.pager.Update(msg)
	}
	return h, nil
}

func (h *help) View() tea.View {
	env, s := h.env, h.env.Styles()
	width, height := env.Room()
	var labels []string
	for _, tab := range helpTabs {
		labels = append(labels, env.T(tab.label))
	}
	return env.Framed(ui.Frame{
		Title: env.T("dungeon.help.title"),
		Hints: []ui.KeyHint{env.Hint("tab", "dungeon.hint.next_page"), env.Hint("r", "dungeon.hint.rebind"), env.Hint("esc", "hint.back")},
	}, ui.Stack(s.Tabs(width, labels, h.tab), "", h.pager.View(s, width, height-2, helpTabs[h.tab].view(h, width-1))))
}

func (h *help) keys(width int) string {
	env, s, keys := h.env, h.env.Styles(), keymap.Of(h.env)
	entries := make([]entry, len(keymap.Defaults))
	for i, b := range keymap.Defaults {
		entries[i] = entry{s.Text(ui.Bone, env.T(b.Command.Label())), s.Bold(ui.Ember, keys.List(b.Command))}
		if len(keys.Keys(b.Command)) == 0 {
			entries[i].value = s.Text(ui.Blood, env.T("dungeon.keys.none"))
		}
	}
	var list string
	if rows, column := (len(entries)+1)/2, width/2+5; width >= twoColumns {
		list = beside(labelled(column-1, entries[:rows]...), column, labelled(width-column, entries[rows:]...))
	} else {
		list = labelled(width, entries...)
	}
	fixed := env.T("dungeon.help.fixed_keys", "Shift", s.Bold(ui.Ember, "shift"), "Esc", s.Bold(ui.Ember, "esc"))
	return ui.Stack(list, "", lipgloss.Wrap(fixed, width, ""),
		s.Paragraph(ui.Ash, width, env.T("dungeon.help.stops")))
}

// A mark is a sign on the map, and its name.
type mark struct {
	glyphs string
	name   i18n.Key
}

var (
	itemMarks = []mark{
		{"!", "dungeon.legend.potion"}, {string(words.ScrollGlyph), "dungeon.legend.scroll"}, {"/", "dungeon.legend.weapon"},
		{"[", "dungeon.legend.armour"}, {"*", "dungeon.legend.tool"}, {"%", "dungeon.legend.food"},
		{"$", "dungeon.legend.gold"}, {"&", "dungeon.legend.crown"},
	}
	monsterMarks = []mark{
		{"gz", "dungeon.legend.asleep"}, {"g?", "dungeon.legend.unaware"},
		{"g!", "dungeon.legend.winding_up"}, {"g«", "dungeon.legend.fleeing"}, {"g+", "dungeon.legend.elite"},
	}
)

func (h *help) legend(width int) string {
	env, s := h.env, h.env.Styles()
	var ground []entry
	for _, sign := range mapview.Legend(env.Theme) {
		ground = append(ground, entry{s.Write(sign.Style, sign.Glyphs) + " " + s.Text(ui.Bone, env.Lang.Say(sign.Name)), s.Text(ui.Ash, env.Lang.Say(sign.Rule))})
	}
	named := func(ink ui.Ink, marks []mark, blocks ...string) string {
		for _, m := range marks {
			blocks = append(blocks, s.Bold(ui.Gold, m.glyphs)+" "+s.Text(ink, env.T(m.name)))
		}
		return flowed(width, blocks...)
	}
	return ui.Stack(labelled(width, ground...), named(ui.Bone, itemMarks),
		named(ui.Ash, monsterMarks, s.Text(ui.Bone, env.T("dungeon.legend.monsters"))))
}

func (h *help) advice(width int) string {
	const roomy = 24 // rows that leave space between the topics
	s, keys := h.env.Styles(), keymap.Of(h.env)
	_, height := h.env.Room()
	var entries []entry
	for i, topic := range adviceTopics {
		if i > 0 && height > roomy {
			entries = append(entries, entry{})
		}
		entries = append(entries, entry{s.Bold(ui.Gold, h.env.T("dungeon.advice."+topic+".heading")), s.Text(ui.Bone, keys.Spell("dungeon.advice."+topic+".text"))})
	}
	return labelled(width, entries...)
}
