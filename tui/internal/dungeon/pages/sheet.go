package pages

import (
	"cmp"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/describe"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/keymap"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// SheetNotes are what the character sheet says besides the view.
type SheetNotes struct {
	Name     string
	Seed     string // empty while it is a secret
	Footnote string
}

type sheet struct {
	panel
	notes SheetNotes
	pager ui.Pager
}

// Sheet shows the hero's figures, statuses and talents.
func Sheet(env *ui.Env, host Host, notes SheetNotes) ui.Page {
	return &sheet{panel: panel{env: env, host: host}, notes: notes}
}

func (p *sheet) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if !p.closes(msg, keymap.Sheet) {
		p.pager.Update(p.listKey(msg))
	}
	return p, nil
}

func (p *sheet) View() tea.View {
	const figuresWidth = 40
	env, s, v := p.env, p.env.Styles(), p.host.Latest()
	width, height := env.Room()
	var body string
	if width >= twoColumns {
		body = beside(p.figures(v, figuresWidth-1), figuresWidth, p.traits(&v.Hero, width-figuresWidth-2))
	} else {
		body = ui.Stack(p.figures(v, width-1), "", p.traits(&v.Hero, width-1))
	}
	body = squeezed(height, gap, body, gap, s.Paragraph(ui.Frost, width-1, p.notes.Footnote))
	return env.Framed(ui.Frame{
		Title: env.T("dungeon.sheet.title"),
		Aside: env.T("dungeon.sheet.hero", "Name", p.notes.Name, "Level", v.Hero.Level, "Kit", v.Hero.Kit.Noun().Name()),
		Hints: []ui.KeyHint{env.Hint("esc", "hint.back")},
	}, p.pager.View(s, width, height, body))
}

// figure is an entry of a label from the catalogue and plain text.
func figure(env *ui.Env, label i18n.Key, value string) entry {
	return entry{env.Styles().Text(ui.Ash, env.T(label)), env.Styles().Text(ui.Bone, value)}
}

func (p *sheet) figures(v *game.View, width int) string {
	env, lang, hero := p.env, p.env.Lang, &v.Hero
	weapon := describe.List(lang, lang.Say(hero.WeaponNoun.Name()), describe.ShapeName(lang, hero.Shape))
	entries := []entry{
		figure(env, "dungeon.figure.health", env.T("dungeon.sheet.health", "Now", max(hero.HP, 0), "Full", hero.MaxHP)),
		figure(env, "dungeon.figure.power", lang.Number(hero.Power)),
		figure(env, "dungeon.figure.defence", lang.Number(hero.Defence)),
		figure(env, "dungeon.figure.speed", lang.Number(hero.Speed)),
		figure(env, "dungeon.figure.noise", env.T("dungeon.sheet.noise", "N", hero.Noise)),
		figure(env, "dungeon.figure.food", env.T("dungeon.sheet.food", "Hunger", hero.Hunger.Noun().Name(), "N", hero.Food)),
		{},
		figure(env, "dungeon.figure.weapon", cmp.Or(weapon, env.T("dungeon.sheet.no_weapon"))),
		figure(env, "dungeon.figure.armour", cmp.Or(lang.Say(hero.ArmourNoun.Name()), env.T("dungeon.sheet.no_armour"))),
		{},
		figure(env, "dungeon.figure.experience", env.T("dungeon.sheet.experience", "Now", hero.XP, "Full", hero.NextXP, "Level", hero.Level+1)),
		figure(env, "dungeon.figure.gold", lang.Number(hero.Gold)),
		figure(env, "dungeon.figure.kills", lang.Number(hero.Kills)),
		figure(env, "dungeon.figure.turns", lang.Number(v.Turn)),
		figure(env, "dungeon.figure.score", lang.Number(v.Score)),
	}
	if p.notes.Seed != "" {
		entries = append(entries, entry{}, figure(env, "dungeon.figure.seed", p.notes.Seed))
	}
	return labelled(width, entries...)
}

func (p *sheet) traits(hero *game.Hero, width int) string {
	s, lang := p.env.Styles(), p.env.Lang
	var blocks []string
	for _, status := range describe.Statuses(lang, hero.Statuses) {
		blocks = append(blocks, s.Paragraph(status.Ink, width, status.Text))
	}
	for _, talent := range hero.Talents {
		blocks = append(blocks, s.Text(ui.Gold, describe.Title(lang, talent.Noun)),
			ui.Indent(2, s.Paragraph(ui.Ash, width-2, lang.Say(talent.DescriptionText.Message()))))
	}
	return ui.Stack(blocks...)
}
