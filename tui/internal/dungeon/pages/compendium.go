package pages

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/describe"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/keymap"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// An article is a page of the compendium: a species or a perk.
type article struct {
	game.Perk
	species *game.Species
}

// A chapter holds the articles of one kind that the account has met, and counts the rest.
type chapter struct {
	title  i18n.Key
	met    []article
	unmet  int
	cursor ui.Cursor
}

// perkChapters follow the monsters and the bosses.
var perkChapters = []struct {
	title i18n.Key
	sorts []game.Sort
}{
	{"dungeon.compendium.affixes", []game.Sort{game.SortAffix}},
	{"dungeon.compendium.relics", []game.Sort{game.SortRelic}},
	{"dungeon.compendium.talents", []game.Sort{game.SortTalent}},
	{"dungeon.compendium.runes", []game.Sort{game.SortRune}},
	{"dungeon.compendium.bargains", []game.Sort{game.SortBoon, game.SortBane}},
	{"dungeon.compendium.branches", []game.Sort{game.SortFloor}},
}

// MetKey is what the settings keep for something that has been met: a species'
// key or a perk's noun. It is empty for what has no place in the compendium.
func MetKey(noun game.Noun) string {
	switch noun.Sort() {
	case game.SortMonster:
		return noun.Key()
	case game.SortGain, game.SortAbility:
		return ""
	default:
		return string(noun)
	}
}

type compendium struct {
	ui.Still
	env      *ui.Env
	chapters []chapter
	tab      int
}

// Compendium shows what the account has met, with its figures in an edition. It opens at the newest article.
func Compendium(env *ui.Env, edition game.Edition) {
	perks := func(sorts ...game.Sort) (articles []article) {
		for _, sort := range sorts {
			for _, perk := range edition.Perks(sort) {
				articles = append(articles, article{Perk: game.Perk{Noun: perk.Noun, Rule: perk.Rule}})
			}
		}
		return articles
	}
	var monsters, bosses []article
	bossNouns := edition.Bosses()
	for _, species := range edition.Bestiary() {
		if a := (article{game.Perk{Noun: species.Noun, Rule: species.RuleText}, &species}); slices.Contains(bossNouns, species.Noun) {
			bosses = append(bosses, a)
		} else {
			monsters = append(monsters, a)
		}
	}
	c := &compendium{env: env}
	c.add("dungeon.compendium.monsters", monsters)
	c.add("dungeon.compendium.bosses", append(bosses, perks(game.SortAspect)...))
	for _, chapter := range perkChapters {
		c.add(chapter.title, perks(chapter.sorts...))
	}
	env.PushPage(c)
}

// add makes a chapter of some articles, unless there are none.
func (c *compendium) add(title i18n.Key, articles []article) {
	ch, met := chapter{title: title}, c.env.Settings.Met
	name := func(a article) string { return describe.Title(c.env.Lang, a.Noun) }
	if len(articles) > 0 && articles[0].species == nil { // monsters keep the bestiary's order
		slices.SortStableFunc(articles, func(a, b article) int { return strings.Compare(name(a), name(b)) })
	}
	for _, a := range articles {
		switch slices.Index(met, MetKey(a.Noun)) {
		case -1:
			ch.unmet++
			continue
		case len(met) - 1:
			c.tab, ch.cursor.At = len(c.chapters), len(ch.met)
		}
		ch.met = append(ch.met, a)
	}
	if len(articles) > 0 {
		c.chapters = append(c.chapters, ch)
	}
}

func (c *compendium) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	key, _ := msg.(ui.Key)
	cmd, _ := keymap.Of(c.env).Lookup(key)
	switch ch, step := &c.chapters[c.tab], tabStep(msg, cmd); {
	case ch.cursor.Move(msg, len(ch.met)+min(ch.unmet, 1)):
	case step != 0:
		c.tab = (c.tab + len(c.chapters) + step) % len(c.chapters)
	case key.Name == "esc", cmd == keymap.Compendium:
		c.env.ClosePage(c)
	}
	return c, nil
}

func (c *compendium) View() tea.View {
	env, ch := c.env, &c.chapters[c.tab]
	width, height := env.Room()
	var titles []string
	met, unmet := 0, 0
	for _, other := range c.chapters {
		titles, met, unmet = append(titles, env.T(other.title)), met+len(other.met), unmet+other.unmet
	}
	var rows []ui.Row
	for _, a := range ch.met {
		glyph, ink := describe.PerkSign(a.Noun)
		if a.species != nil {
			glyph, ink = a.species.Glyph, describe.Ink(a.species.Hue)
		}
		rows = append(rows, ui.Row{Cells: []string{string(glyph), env.Lang.Say(a.Noun.Name())}, Inks: []ui.Ink{ink, 0}})
	}
	if ch.unmet > 0 {
		rows = append(rows, ui.Row{Cells: []string{"?", env.T("dungeon.compendium.unmet", "N", ch.unmet)}, Ink: ui.Dim})
	}
	list := ui.TableOf([]ui.Column{{Width: 1}, {}}, rows, &ch.cursor)
	pages := browser{list, 29, 16, i18n.Capital(rows[ch.cursor.At].Cells[1]), c.details}
	return env.Framed(ui.Frame{
		Title: env.T("dungeon.compendium.title"), Aside: env.T("dungeon.compendium.met", "Met", met, "N", met+unmet),
		Hints: []ui.KeyHint{env.Hint("↑↓", "hint.choose"), env.Hint("tab", "dungeon.hint.next_page"), env.Hint("esc", "hint.back")},
	}, ui.Stack(env.Styles().Tabs(width, titles, c.tab), "", pages.sized(env.Styles(), width, height-2)))
}

func (c *compendium) details(width int) []string {
	env, s, ch := c.env, c.env.Styles(), &c.chapters[c.tab]
	if ch.cursor.At >= len(ch.met) {
		return []string{gap, s.Paragraph(ui.Ash, width, env.T("dungeon.compendium.unwritten"))}
	}
	a := ch.met[ch.cursor.At]
	blocks := []string{gap, s.Paragraph(ui.Bone, width, env.Lang.Say(a.Rule.Message())), gap}
	if species := a.species; species != nil {
		number := func(label i18n.Key, n int) entry { return figure(env, label, env.Lang.Number(n)) }
		figures := labelled(width, number("dungeon.figure.health", species.MaxHP), number("dungeon.figure.power", species.Power),
			number("dungeon.figure.defence", species.Defence), number("dungeon.figure.speed", species.Speed), number("dungeon.figure.experience", species.XP))
		blocks = append(blocks, figures, gap, s.Paragraph(ui.Ash, width, env.Lang.Say(habitat(species))))
	}
	if a.Noun.Sort() == game.SortFloor {
		for _, note := range describe.Way(env.Lang, game.StairsTo(a.Noun)) {
			blocks = append(blocks, paragraph(s, width, note))
		}
	}
	return blocks
}

func habitat(species *game.Species) i18n.Message {
	switch species.MinDepth {
	case 0:
		return i18n.M("dungeon.compendium.anywhere")
	case species.MaxDepth:
		return i18n.M("dungeon.compendium.floor", "N", species.MinDepth)
	}
	return i18n.M("dungeon.compendium.floors", "First", species.MinDepth, "Last", species.MaxDepth)
}
