package pages

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/describe"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/keymap"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

type bestiary struct {
	ui.Still
	env     *ui.Env
	species []game.Species
	cursor  ui.Cursor
}

// Bestiary shows the monsters that the account has met.
func Bestiary(env *ui.Env) {
	b := &bestiary{env: env, species: game.Bestiary()}
	if met := env.Settings.Met; len(met) > 0 { // open at the newest page
		b.cursor.At = max(0, slices.IndexFunc(b.species, func(s game.Species) bool { return s.Key == met[len(met)-1] }))
	}
	env.PushPage(b)
}

func (b *bestiary) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	key, _ := msg.(ui.Key)
	cmd, _ := keymap.Of(b.env).Lookup(key)
	if !b.cursor.Move(msg, len(b.species)) && (key.Name == "esc" || cmd == keymap.Bestiary) {
		b.env.ClosePage(b)
	}
	return b, nil
}

func (b *bestiary) met(species game.Species) bool {
	return slices.Contains(b.env.Settings.Met, species.Key)
}

func (b *bestiary) View() tea.View {
	env, met := b.env, 0
	unmet := env.T("dungeon.bestiary.unmet")
	rows := make([]ui.Row, len(b.species))
	for i, species := range b.species {
		rows[i] = ui.Row{Cells: []string{"?", unmet}, Ink: ui.Dim}
		if b.met(species) {
			rows[i] = ui.Row{Cells: []string{string(species.Glyph), env.Lang.Say(species.Noun.Name())}, Ink: describe.Ink(species.Hue)}
			met++
		}
	}
	list := ui.TableOf([]ui.Column{{Width: 1}, {}}, rows, &b.cursor)
	return env.Framed(ui.Frame{
		Title: env.T("dungeon.bestiary.title"), Aside: env.T("dungeon.bestiary.met", "Met", met, "N", len(rows)),
		Hints: []ui.KeyHint{env.Hint("↑↓", "hint.choose"), env.Hint("esc", "hint.back")},
	}, browser{list, 29, 16, describe.Capital(rows[b.cursor.At].Cells[1]), b.details}.view(env))
}

func (b *bestiary) details(width int) []string {
	env, s, species := b.env, b.env.Styles(), b.species[b.cursor.At]
	found := s.Paragraph(ui.Ash, width, env.Lang.Say(habitat(species)))
	if !b.met(species) {
		return []string{gap, found, s.Paragraph(ui.Ash, width, env.T("dungeon.bestiary.unwritten"))}
	}
	number := func(label i18n.Key, n int) entry { return figure(env, label, env.Lang.Number(n)) }
	figures := labelled(width, number("dungeon.figure.health", species.MaxHP), number("dungeon.figure.power", species.Power),
		number("dungeon.figure.defence", species.Defence), number("dungeon.figure.speed", species.Speed), number("dungeon.figure.experience", species.XP))
	return []string{gap, s.Paragraph(ui.Bone, width, env.Lang.Say(species.RuleText.Message())), gap, figures, gap, found}
}

func habitat(species game.Species) i18n.Message {
	switch species.MinDepth {
	case 0:
		return i18n.M("dungeon.bestiary.anywhere")
	case species.MaxDepth:
		return i18n.M("dungeon.bestiary.floor", "N", species.MinDepth)
	}
	return i18n.M("dungeon.bestiary.floors", "First", species.MinDepth, "Last", species.MaxDepth)
}
