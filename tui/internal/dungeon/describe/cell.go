package describe

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// A Card describes one thing: a heading, then paragraphs.
type Card struct {
	Glyph       rune // zero for none
	Ink         ui.Ink
	Title, Tags string
	Notes       []Note
}

// A Note is a paragraph in an ink.
type Note struct {
	Ink  ui.Ink
	Text string
}

func (c *Card) add(ink ui.Ink, text string) {
	if text != "" {
		c.Notes = append(c.Notes, Note{ink, text})
	}
}

func (c *Card) note(note Note) { c.add(note.Ink, note.Text) }

// Cell tells all that the player knows of a cell.
func Cell(lang *i18n.Language, v *game.View, at game.Point) Card {
	cell := v.At(at)
	terrain := cell.Terrain()
	var c Card
	switch monster, item := v.MonsterAt(at), v.ItemAt(at); {
	case monster != nil:
		c = monsterCard(lang, v, monster)
	case item != nil:
		if c = FloorItem(lang, v, item); terrain.Trap() {
			c.add(ui.Blood, lang.T("dungeon.look.on_a_trap", "Trap", terrain.Noun().A()))
		}
	case at == v.Hero.At:
		c = Card{Glyph: '@', Ink: ui.Bone, Title: lang.T("dungeon.look.you"), Tags: lang.T("dungeon.look.standing_on", "Terrain", terrain.Noun().Name())}
		c.Notes = Statuses(lang, v.Hero.Statuses)
		c.Notes = append(c.Notes, groundCard(lang, v, at).Notes...)
		if terrain != game.LockedReliquary { // whose card has it
			c.note(PerkNote(lang, v.FloorRule))
		}
	case !cell.Seen():
		return Card{Ink: ui.Ash, Title: Title(lang, game.Unknown.Noun()), Tags: lang.T("dungeon.look.unseen")}
	default:
		c = groundCard(lang, v, at)
	}
	if !cell.Visible() {
		c.Tags = Tags(c.Tags, lang.T("dungeon.look.remembered"))
	}
	for _, grave := range v.Graves {
		if grave.At == at {
			c.add(ui.Frost, lang.T("dungeon.look.grave", "Name", grave.Name, "Level", grave.Level, "Cause", grave.CauseNoun.Name()))
		}
	}
	if cell.Fire() {
		c.add(ui.Ember, lang.T("dungeon.look.fire"))
	}
	if cell.Ash() {
		c.add(ui.Ash, lang.T("dungeon.look.ash"))
	}
	if cell.Threatened() {
		c.add(ui.Blood, lang.T("dungeon.look.threat"))
	}
	return c
}

// usurersMark is the one relic that makes a blow cost more than it deals.
const usurersMark game.Noun = "relic.usurer_mark"

func monsterCard(lang *i18n.Language, v *game.View, m *game.Monster) Card {
	c := Card{Glyph: m.Glyph, Ink: Ink(m.Hue), Title: Title(lang, m.Noun), Tags: monsterTags(lang, m)}
	c.add(ui.Ash, lang.Say(m.RuleText.Message()))
	c.note(PerkNote(lang, m.Mark))
	for _, status := range m.Statuses {
		if rule := "dungeon.status." + i18n.Key(status.Kind); status.Kind == game.Exposed || status.Kind == game.Parrying {
			c.add(StatusInk(status.Kind), lang.T("dungeon.perk.rule", "Name", Title(lang, status.Kind.Noun()), "Rule", rule))
		}
	}

	yours, terms := i18n.M("dungeon.monster.immune"), m.TakenTerms
	switch {
	case m.Boss && v.Edition > game.FirstEdition && !v.Lair.Shut:
		yours, terms = i18n.M("dungeon.monster.in_its_lair"), nil
	case m.HitsToKill > 0 && m.Unaware:
		yours = i18n.M("dungeon.monster.you_sneak", "Damage", m.DamageTaken, "N", m.HitsToKill)
	case m.HitsToKill > 0:
		yours = i18n.M("dungeon.monster.you_hit", "Damage", m.DamageTaken, "N", m.HitsToKill)
	}
	its := i18n.M("dungeon.monster.harmless")
	switch {
	case m.LaterDamage > 0:
		its = i18n.M("dungeon.monster.it_hits_later", "Damage", m.DamageDealt, "Later", m.LaterDamage, "N", m.HitsToDie)
	case m.HitsToDie > 0:
		its = i18n.M("dungeon.monster.it_hits", "Damage", m.DamageDealt, "N", m.HitsToDie)
	}
	c.add(ui.Bone, lang.T("text.sentences", "First", yours, "Second", its))
	c.add(ui.Frost, sum(lang, "dungeon.monster.your_sum", terms, m.DamageTaken))
	c.add(ui.Frost, sum(lang, "dungeon.monster.its_sum", m.DealtTerms, m.DamageDealt))

	if slices.ContainsFunc(m.DealtTerms, func(term game.Term) bool { return term.Noun == usurersMark }) {
		c.add(ui.Ember, lang.T("dungeon.monster.owed", "Relic", usurersMark.Name()))
	}
	if m.XP == 0 && v.Edition > game.FirstEdition && !m.Boss {
		c.add(ui.Dim, lang.T("dungeon.monster.no_experience"))
	}

	switch {
	case m.WindUpNoun != "" && m.SkipsTurn:
		c.add(ui.Gold, lang.T("dungeon.monster.wind_up_late", "Attack", m.WindUpNoun.Name(), "Damage", m.ThreatDamage))
	case m.WindUpNoun != "":
		c.add(ui.Gold, lang.T("dungeon.monster.wind_up", "Attack", m.WindUpNoun.Name(), "Damage", m.ThreatDamage))
	case m.ActsTwice:
		c.add(ui.Gold, lang.T("dungeon.monster.acts_twice"))
	case m.SkipsTurn:
		c.add(ui.Poison, lang.T("dungeon.monster.skips_turn"))
	case m.State != game.Asleep:
		c.add(ui.Dim, lang.T("dungeon.monster.acts_once"))
	}
	return c
}

// sum writes out the arithmetic of a blow, if it has terms.
func sum(lang *i18n.Language, entry i18n.Key, terms []game.Term, total int) string {
	var steps []string
	for _, term := range terms {
		step := i18n.Key("dungeon.term.plus")
		switch {
		case steps == nil:
			step = "dungeon.term.first"
		case term.Amount == 0:
			continue
		case term.Amount < 0:
			step, term.Amount = "dungeon.term.minus", -term.Amount
		}
		steps = append(steps, lang.T(step, "N", term.Amount, "Name", term.Noun.Name()))
	}
	if steps == nil {
		return ""
	}
	return lang.T(entry, "Terms", joined(" ", steps...), "N", total)
}

func monsterTags(lang *i18n.Language, m *game.Monster) string {
	state := m.State.Noun().Name()
	if m.State == game.Asleep && m.Sleep > 0 {
		state = i18n.M("dungeon.monster.sleep", "N", m.Sleep)
	}
	var statuses []string
	for _, status := range m.Statuses {
		statuses = append(statuses, lang.T("dungeon.monster.status", "Status", status.Kind.Noun().Name(), "N", status.Turns))
	}
	tags := Tags(Health(lang, m.HP, m.MaxHP), lang.Say(state), List(lang, statuses...))
	if m.CarriesNoun != "" {
		tags = Tags(tags, lang.T("dungeon.monster.carries", "Item", m.CarriesNoun.Name()))
	}
	return tags
}

// Health is a creature's health as a tag.
func Health(lang *i18n.Language, now, full int) string {
	return lang.T("dungeon.look.health", "Now", now, "Full", full)
}

// Statuses says how long each of the hero's statuses lasts, and what it does.
func Statuses(lang *i18n.Language, statuses []game.Status) (notes []Note) {
	for _, status := range statuses {
		text := lang.T("dungeon.look.status", "Status", Title(lang, status.Kind.Noun()), "N", status.Turns)
		if rule := "dungeon.status." + i18n.Key(status.Kind); lang.Has(rule) {
			text = lang.T("text.sentences", "First", text, "Second", rule)
		}
		notes = append(notes, Note{StatusInk(status.Kind), text})
	}
	return notes
}
