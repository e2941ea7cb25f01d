package pages

import (
	"cmp"
	"slices"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/words"
	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/runkind"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/describe"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/keymap"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

const maxSeedLength = 40

type kits struct {
	ui.Still
	env     *ui.Env
	slot    store.Slot
	start   func(setup runs.Setup, seed string) error
	choices runs.Choices
	setup   runs.Setup
	cursor  ui.Cursor
	seed    ui.Field
}

// Kits asks for the kit of a new run, and for its heat, edition and seed where the player has
// a choice of those. It opens at a setup, and closes once start has accepted one that is open.
func Kits(env *ui.Env, slot store.Slot, setup runs.Setup, seed string, start func(setup runs.Setup, seed string) error) {
	setup.Kit = cmp.Or(setup.Kit, game.Kit(env.Settings.Kit))
	k := &kits{env: env, slot: slot, start: start, setup: setup, seed: ui.NewField(seed, maxSeedLength)}
	if k.offer(setup.Edition) {
		env.PushPage(k)
	}
}

// offer shows an edition's choices, and keeps what it can of those made. It reports whether it could.
func (k *kits) offer(edition game.Edition) bool {
	choices, err := k.env.Session.Runs.Choices(k.slot, edition)
	if err != nil {
		k.env.Refuse(err)
		return false
	}
	k.choices, k.setup.Edition, k.setup.Heat = choices, edition, min(k.setup.Heat, choices.HeatOpen)
	k.cursor.At = max(0, slices.IndexFunc(choices.Kits, func(kit runs.KitChoice) bool { return kit.Kit == k.setup.Kit && kit.Needs == nil }))
	return true
}

func (k *kits) takesSeed() bool { return runkind.Of(k.slot).Seeding == runkind.Chosen }
func (k *kits) takesHeat() bool { return k.choices.HeatOpen > 0 }

func (k *kits) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	key, _ := msg.(ui.Key)
	_, pasted := msg.(tea.PasteMsg)
	cmd, _ := keymap.Of(k.env).Lookup(key)
	editions, count := k.choices.Editions, len(k.choices.Kits)
	switch index, numbered := numberedRow(msg, count); {
	case k.takesSeed() && (pasted || key.Text != "" || key.Name == "backspace" || key.Name == "ctrl+u"):
		k.seed.Update(msg)
	case key.Name == "esc":
		k.env.ClosePage(k)
	case key.Name == "enter":
		k.accept()
	case numbered:
		k.cursor.At = index
	case key.Name == "tab" && len(editions) > 1:
		k.offer(editions[(slices.Index(editions, k.choices.Edition)+1)%len(editions)])
	case k.takesHeat() && (cmd == keymap.West || cmd == keymap.East):
		k.setup.Heat = max(0, min(k.setup.Heat+keymap.Steps[cmd].X, k.choices.HeatOpen))
	case cmd == keymap.West, cmd == keymap.North, key.Name == "shift+tab":
		k.cursor.Move(ui.Key{Name: "up"}, count)
	case cmd == keymap.East, cmd == keymap.South, key.Name == "tab":
		k.cursor.Move(ui.Key{Name: "down"}, count)
	}
	k.setup.Kit = k.choices.Kits[k.cursor.At].Kit
	return k, nil
}

func (k *kits) accept() {
	kit := k.choices.Kits[k.cursor.At].Kit
	k.setup.Kit = kit
	err := k.choices.Check(kit, k.setup.Heat)
	if err == nil {
		err = k.start(k.setup, k.seed.Value())
	}
	if err != nil {
		k.env.Refuse(err)
		return
	}
	if len(k.choices.Kits) > 1 && string(kit) != k.env.Settings.Kit {
		k.env.ChangeSettings(func(s *ui.Settings) { s.Kit = string(kit) })
	}
	k.env.ClosePage(k)
}

func (k *kits) View() tea.View {
	const tallest, listMargins = 17, 5
	env, s := k.env, k.env.Styles()
	width, height := env.Room()
	terms := paragraphs(k.relic(width), k.seedField(width), k.heat(width))
	if terms != "" {
		height -= lipgloss.Height(terms)
	}
	rows := k.rows(height >= tallest)
	name := rows[k.cursor.At].Cells[0]
	var top string
	if width >= twoColumns {
		var names, notes int
		for _, row := range rows {
			names, notes = max(names, ui.Width(row.Cells[0])), max(notes, ui.Width(row.Cells[1]), 1)
		}
		listWidth := min(names+notes+listMargins, width/2)
		height = min(height, tallest)
		list := ui.Stack("", s.Table(listWidth, len(rows), ui.TableOf([]ui.Column{{Width: 1}, {Ink: ui.Ash}}, rows, &k.cursor)))
		top = beside(list, listWidth+1, k.card(name, width-listWidth-1, height))
	} else {
		var names []string
		for _, row := range rows {
			names = append(names, row.Cells[0])
		}
		top = ui.Stack(s.Tabs(width, names, k.cursor.At), k.card(name, width, height-1))
	}
	return env.Framed(k.frame(), paragraphs(top, terms))
}

// rows lists the kits, each with its knack if there is room. If not, the card needs the width.
func (k *kits) rows(roomy bool) []ui.Row {
	env, rows := k.env, make([]ui.Row, len(k.choices.Kits))
	for i, kit := range k.choices.Kits {
		rows[i].Cells = []string{describe.Title(env.Lang, kit.Kit.Noun()), ""}
		if kit.Needs != nil {
			rows[i].Cells[1], rows[i].Ink = env.T("dungeon.kits.locked"), ui.Dim
		} else if roomy {
			rows[i].Cells[1] = env.Lang.Say(cmp.Or(kit.Ability.Noun, kit.Talent.Noun).Name())
		}
	}
	return rows
}

func (k *kits) frame() ui.Frame {
	env := k.env
	frame := ui.Frame{Title: env.T("dungeon.kits.title_fixed"), Aside: env.T("dungeon.kits.aside." + i18n.Key(k.slot))}
	hint := func(key string, action i18n.Key) { frame.Hints = append(frame.Hints, env.Hint(key, action)) }
	hint("enter", "dungeon.hint.descend")
	if len(k.choices.Kits) > 1 {
		frame.Title = env.T("dungeon.kits.title")
		hint("↑↓", "hint.choose")
	}
	if k.takesHeat() {
		hint("←→", "dungeon.hint.heat")
	}
	if len(k.choices.Editions) > 1 {
		hint("tab", "dungeon.hint.edition")
	}
	hint("esc", "hint.back")
	return frame
}

// card tells all about the kit under the cursor.
func (k *kits) card(name string, width, height int) string {
	env, s, kit := k.env, k.env.Styles(), &k.choices.Kits[k.cursor.At]
	width -= ui.BoxFrame
	about := s.Paragraph(ui.Bone, width, env.Lang.Say(kit.DescriptionText.Message()))
	if feat := kit.Needs; feat != nil {
		about = ui.Stack(s.Paragraph(ui.Ember, width, env.T("dungeon.kits.opened_by", "Feat", feat.Name(), "How", feat.Description())), about)
	}
	var items []string
	for i := range kit.Items {
		item := &kit.Items[i]
		items = append(items, s.Bold(describe.Ink(item.Hue), string(words.Glyph(item)))+" "+s.Text(ui.Bone, describe.ItemName(env.Lang, item)))
	}
	ability := game.Perk{Noun: kit.Ability.Noun, Rule: kit.Ability.Rule}
	perks := paragraphs(perkBlock(env, width, ability), perkBlock(env, width, talentPerk(kit.Talent)))
	body := squeezed(height-2, gap, about, gap, perks, gap, flowed(width, items...))
	title := describe.Tags(name, env.T("dungeon.kits.health", "N", kit.MaxHP))
	return s.Box(width+ui.BoxFrame, height, title, body)
}

// relic gives the one that the run starts with, if any.
func (k *kits) relic(width int) string {
	relic := cmp.Or(k.choices.Relic, describe.Lookup(k.choices.Edition, k.setup.Relic))
	if relic.Noun == "" {
		return ""
	}
	return k.env.Styles().Paragraph(ui.Gold, width, k.env.T("dungeon.kits.relic", "Name", relic.Noun.Name(), "Rule", relic.Rule.Message()))
}

// heat shows the heat, once there is a choice of it: its newest rule, and the names of the rest.
func (k *kits) heat(width int) string {
	if !k.takesHeat() {
		return ""
	}
	const rows = 4 // so that nothing moves as it changes
	env, s, heat := k.env, k.env.Styles(), k.setup.Heat
	dial := s.Bold(ui.Ember, env.T("dungeon.figure.heat")) + " " + s.Bold(ui.Bone, "◄ "+env.Lang.Number(heat)+" ►") + "  "
	if heat == 0 {
		return ui.Fit(width, rows, dial+s.Text(ui.Dim, ui.Clip(env.T("dungeon.kits.no_heat"), width-lipgloss.Width(dial))))
	}
	rules := k.choices.Edition.Perks(game.SortHeat)[:heat]
	text := describe.PerkNote(env.Lang, rules[heat-1]).Text
	if heat > 1 {
		text = env.T("dungeon.kits.heat_and", "Rule", text, "Others", describe.Names(env.Lang, describe.Nouns(rules[:heat-1]...)...))
	}
	score := env.T("dungeon.kits.heat_score", "N", 10*heat, "Open", k.choices.HeatOpen)
	return ui.Fit(width, rows, ui.Stack(dial+s.Text(ui.Gold, ui.Clip(score, width-lipgloss.Width(dial))), s.Paragraph(ui.Ash, width, text)))
}

func (k *kits) seedField(width int) string {
	if !k.takesSeed() {
		return ""
	}
	env, s := k.env, k.env.Styles()
	label := s.Bold(ui.Ember, env.T("dungeon.figure.seed")) + " "
	edition := "  " + s.Bold(ui.Ember, env.T("dungeon.kits.edition", "N", int(k.choices.Edition)))
	room := width - lipgloss.Width(label+edition)
	field := k.seed.View(s, min(room, maxSeedLength+3))
	if advice := env.T("dungeon.kits.seed"); k.seed.Value() == "" && ui.Width(advice) < room-2 {
		field = k.seed.View(s, 2) + " " + s.Text(ui.Dim, advice)
	}
	return ui.Spread(width, label+field, edition)
}
