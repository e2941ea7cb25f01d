package pages

import (
	"cmp"
	"slices"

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
	tab   *int
	pager ui.Pager
}

var sheetTabs = []struct {
	label i18n.Key
	view  func(p *sheet, v *game.View, width int) string
}{
	{"dungeon.sheet.tab_hero", (*sheet).hero},
	{"dungeon.sheet.tab_build", (*sheet).build},
	{"dungeon.sheet.tab_route", (*sheet).route},
}

// Sheet shows the hero's figures, build and route. It opens at the tab where it was left.
func Sheet(env *ui.Env, host Host, notes SheetNotes, tab *int) ui.Page {
	return &sheet{panel: panel{env: env, host: host}, notes: notes, tab: tab}
}

// tabbed reports whether there is more to a run than fits the first tab.
func (p *sheet) tabbed() bool { return p.host.Latest().Edition > game.FirstEdition }

func (p *sheet) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch step := tabStep(msg, p.command(msg)); {
	case p.closes(msg, keymap.Sheet):
	case step != 0 && p.tabbed():
		*p.tab, p.pager = (*p.tab+len(sheetTabs)+step)%len(sheetTabs), ui.Pager{}
	default:
		p.pager.Update(p.listKey(msg))
	}
	return p, nil
}

func (p *sheet) View() tea.View {
	env, s, v := p.env, p.env.Styles(), p.host.Latest()
	width, height := env.Room()
	frame := ui.Frame{
		Title: env.T("dungeon.sheet.title"),
		Aside: env.T("dungeon.sheet.hero", "Name", p.notes.Name, "Level", v.Hero.Level, "Kit", v.Hero.Kit.Noun().Name()),
		Hints: []ui.KeyHint{env.Hint("esc", "hint.back")},
	}
	var tabs string
	if p.tabbed() {
		var labels []string
		for _, tab := range sheetTabs {
			labels = append(labels, env.T(tab.label))
		}
		tabs, height = s.Tabs(width, labels, *p.tab), height-1
		frame.Hints = slices.Insert(frame.Hints, 0, env.Hint("tab", "dungeon.hint.next_page"))
	} else {
		frame.Aside = describe.Tags(frame.Aside, env.T("dungeon.kits.edition", "N", int(game.FirstEdition)))
	}
	body := squeezed(height, gap, sheetTabs[*p.tab].view(p, v, width-1), gap, s.Paragraph(ui.Frost, width-1, p.notes.Footnote))
	return env.Framed(frame, paragraphs(tabs, p.pager.View(s, width, height, body)))
}

func (p *sheet) hero(v *game.View, width int) string {
	const figuresWidth = 40
	if width+1 >= twoColumns {
		return beside(p.figures(v, figuresWidth-1), figuresWidth, p.traits(v, width-figuresWidth-1))
	}
	return ui.Stack(p.figures(v, width), "", p.traits(v, width))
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

// traits tells what bears on the next move.
func (p *sheet) traits(v *game.View, width int) string {
	var blocks []string
	for _, status := range describe.Statuses(p.env.Lang, v.Hero.Statuses) {
		blocks = append(blocks, paragraph(p.env.Styles(), width, status))
	}
	perks := []game.Perk{v.Hero.Ability.Perk, v.FloorRule, v.Catch}
	if !p.tabbed() {
		perks = talents(v)
	}
	for _, perk := range perks {
		blocks = append(blocks, perkBlock(p.env, width, perk))
	}
	return paragraphs(blocks...)
}

func talents(v *game.View) (perks []game.Perk) {
	for _, talent := range v.Hero.Talents {
		perks = append(perks, talentPerk(talent))
	}
	return perks
}

// build gives the rule of all that the hero has taken or borrowed.
func (p *sheet) build(v *game.View, width int) string {
	perks := slices.Concat(v.Hero.Relics, v.Hero.Bargains, talents(v))
	for _, noun := range describe.Build(v) {
		if noun != v.Hero.Ability.Noun && !slices.Contains(describe.Nouns(perks...), noun) { // the gear's
			perks = append(perks, describe.Lookup(v.Edition, noun))
		}
	}
	return labelled(width, perkEntries(p.env, perks...)...)
}

// route lists the floors so far, and the rules of the heat.
func (p *sheet) route(v *game.View, width int) string {
	env, s := p.env, p.env.Styles()
	var floors []entry
	for i, floor := range v.Route {
		ink, rule := ui.Bone, describe.Lookup(v.Edition, floor).Rule
		if rule != "" {
			ink = ui.Ember
		}
		floors = append(floors, entry{s.Text(ui.Ash, env.Lang.Number(i+1)) + " " + s.Text(ink, describe.Title(env.Lang, floor)), s.Text(ui.Ash, env.Lang.Say(rule.Message()))})
	}
	if v.Heat > 0 {
		floors = append(floors, entry{}, entry{label: s.Bold(ui.Ember, i18n.Capital(env.T("dungeon.sidebar.heat", "N", v.Heat)))})
	}
	return labelled(width, append(floors, perkEntries(env, v.HeatRules...)...)...)
}
