package pages

import (
	"cmp"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/runkind"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/describe"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/keymap"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

const (
	maxSeedLength = 40
	leastKitWidth = 25
)

type kits struct {
	ui.Still
	env    *ui.Env
	kind   runkind.Kind
	start  func(kit game.Kit, seed string) error
	kits   []runs.KitChoice
	cursor ui.Cursor
	seed   ui.Field
}

// Kits asks for the kit of a new run, and for its seed if the player chooses
// that. It closes once start has accepted them.
func Kits(env *ui.Env, kind runkind.Kind, choices runs.Choices, first game.Kit, seed string, start func(kit game.Kit, seed string) error) {
	k := &kits{env: env, kind: kind, start: start, kits: choices.Kits, seed: ui.NewField(seed, maxSeedLength)}
	first = cmp.Or(first, game.Kit(env.Settings.Kit))
	k.cursor.At = max(0, slices.IndexFunc(k.kits, func(kit runs.KitChoice) bool { return kit.Kit == first && kit.Needs == nil }))
	env.PushPage(k)
}

func (k *kits) takesSeed() bool { return k.kind.Seeding == runkind.Chosen }

func (k *kits) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	key, _ := msg.(ui.Key)
	_, pasted := msg.(tea.PasteMsg)
	cmd, _ := keymap.Of(k.env).Lookup(key)
	switch index, numbered := numberedRow(msg, len(k.kits)); {
	case k.takesSeed() && (pasted || key.Text != "" || key.Name == "backspace" || key.Name == "ctrl+u"):
		k.seed.Update(msg)
	case key.Name == "esc":
		k.env.ClosePage(k)
	case key.Name == "enter":
		k.accept()
	case numbered:
		k.cursor.At = index
	case cmd == keymap.West, cmd == keymap.North, key.Name == "shift+tab":
		k.cursor.Move(ui.Key{Name: "up"}, len(k.kits))
	case cmd == keymap.East, cmd == keymap.South, key.Name == "tab":
		k.cursor.Move(ui.Key{Name: "down"}, len(k.kits))
	}
	return k, nil
}

func (k *kits) accept() {
	kit := k.kits[k.cursor.At].Kit
	if err := k.start(kit, k.seed.Value()); err != nil {
		k.env.Refuse(err)
		return
	}
	if len(k.kits) > 1 && string(kit) != k.env.Settings.Kit {
		k.env.ChangeSettings(func(s *ui.Settings) { s.Kit = string(kit) })
	}
	k.env.ClosePage(k)
}

func (k *kits) View() tea.View {
	const tallest = 20
	env, s := k.env, k.env.Styles()
	width, height := env.Room()
	shown := max(1, min((width+1)/leastKitWidth, len(k.kits)))
	var above, below []string
	if shown < len(k.kits) {
		var names []string
		for _, kit := range k.kits {
			names = append(names, describe.Title(env.Lang, kit.Kit.Noun()))
		}
		above = []string{s.Tabs(width, names, k.cursor.At)}
	}
	if k.takesSeed() {
		below = strings.Split(k.seedField(width), "\n")
	}
	var cards []string
	first, end := k.cursor.Window(len(k.kits), shown)
	for i := first; i < end; i++ {
		cards = append(cards, k.card(i, (width+1)/shown-1, min(height, tallest)-len(above)-len(below)), " ")
	}
	row := lipgloss.JoinHorizontal(lipgloss.Top, cards[:len(cards)-1]...)
	return env.Framed(ui.Frame{
		Title: env.T("dungeon.kits.title"), Aside: env.T("dungeon.kits.aside." + i18n.Key(k.kind.Name)),
		Hints: []ui.KeyHint{env.Hint("enter", "dungeon.hint.descend"), env.Hint("←→", "hint.choose"), env.Hint("esc", "hint.back")},
	}, ui.Stack(slices.Concat(above, []string{row}, below)...))
}

func (k *kits) seedField(width int) string {
	s := k.env.Styles()
	label := s.Bold(ui.Ember, k.env.T("dungeon.figure.seed")) + " "
	room := width - lipgloss.Width(label)
	field := label + k.seed.View(s, min(room, maxSeedLength+3))
	if advice := k.env.T("dungeon.kits.seed"); ui.Width(advice) <= room {
		return ui.Stack(field, ui.Indent(width-room, s.Text(ui.Dim, advice)))
	}
	return field
}

func (k *kits) card(i, width, height int) string {
	s, lang, kit, inside := k.env.Styles(), k.env.Lang, &k.kits[i], width-ui.BoxFrame
	name := " " + describe.Title(lang, kit.Kit.Noun()) + " "
	border, ink, title := ui.Line, ui.Ash, s.Bold(ui.Ash, name)
	if i == k.cursor.At {
		border, ink, title = ui.Ember, ui.Bone, s.Inverse(ui.Ember, " ►"+name)
	}
	blocks := []string{
		s.Paragraph(ink, inside, lang.Say(kit.DescriptionText.Message())), gap,
		s.Bold(ui.Gold, describe.Title(lang, kit.Talent.Noun)), s.Paragraph(ui.Ash, inside, lang.Say(kit.Talent.DescriptionText.Message())), gap,
	}
	for j := range kit.Items {
		item := &kit.Items[j]
		blocks = append(blocks, s.Bold(describe.Ink(item.Hue), string(describe.Glyph(item)))+" "+s.Text(ink, ui.Clip(describe.ItemName(lang, item), inside-2)))
	}
	inBorder := func(block string) string {
		return lipgloss.PlaceHorizontal(width-2, lipgloss.Center, ui.Clip(block, width-2), lipgloss.WithWhitespaceChars("─"), lipgloss.WithWhitespaceStyle(s.Ink(border)))
	}
	health := s.Text(ink, " "+lang.T("dungeon.kits.health", "N", kit.MaxHP)+" ")
	box := s.Bordered(border, width, height, inBorder(title), squeezed(height-2, blocks...))
	return ui.Stack(ui.Fit(width, height-1, box), s.Text(border, "└")+inBorder(health)+s.Text(border, "┘"))
}
