package words

import (
	"slices"
	"strconv"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

// Text returns the morgue file. In English it is plain ASCII, but for players' names.
func (m *Morgue) Text(lang *i18n.Language, s game.Summary) string { return plainText(m.Lines(lang, s)) }

// Lines is [Morgue.Text] for a screen.
func (m *Morgue) Lines(lang *i18n.Language, s game.Summary) []Line {
	p := &page{Language: lang}
	p.opening(m, &s)
	p.messages(m.Messages)
	p.floor(m, s.Depth)
	p.build(&s)
	if s.Edition > game.FirstEdition {
		p.perks("morgue.relics", s.Hero.Relics)
		p.perks("morgue.bargains", s.Hero.Bargains)
		heats := s.Edition.Perks(game.SortHeat)
		p.perks("morgue.heat", heats[:min(max(s.Heat, 0), len(heats))])
		p.route(&s)
	}
	p.pack(m, s.Pack)
	p.tallies("morgue.kills", s.Kills)
	p.tallies("morgue.used", s.Used)
	p.deeds(&s.Counters)
	p.timeline(s.Timeline)
	return p.lines
}

func (p *page) opening(m *Morgue, s *game.Summary) {
	p.role = TitleLine
	p.line(p.T("morgue.title"))
	p.line("")
	p.role = OpeningLine
	p.wrapped("", p.T("morgue.fate", "Name", m.Name, "Kit", s.Kit.Noun().Name(), "Fate", Fate(s.Outcome, s.CauseNoun, s.Depth)))
	p.wrapped("", p.T("morgue.figures", "Points", i18n.M("words.points", "N", s.Score), "Level", s.Hero.Level,
		"Turns", i18n.M("words.turns", "N", s.Turns), "Kills", i18n.M("words.kills", "N", s.Hero.Kills), "Deepest", s.Deepest))
	p.wrapped("", p.T("morgue.ended", "Time", m.Ended.Format("2006-01-02 15:04 UTC"), "Seed", strconv.FormatUint(s.Seed, 10)))
	if s.Edition > game.FirstEdition { // the first reads as it was released
		p.wrapped("", p.T("morgue.edition", "Edition", int(s.Edition), "Heat", s.Heat))
	}
}

func (p *page) messages(messages []game.Message) {
	p.heading("morgue.messages")
	for _, message := range messages {
		text, _ := Message(p.Language, message)
		p.wrapped(flushRight(message.Turn, 7)+indent, text)
	}
}

// floor draws what was seen of the last floor, and names the monsters in sight.
func (p *page) floor(m *Morgue, depth int) {
	p.heading("morgue.map")
	p.role = MapLine
	for _, row := range m.Map {
		p.line(indent + row)
	}
	p.role = ProseLine
	p.line("")
	for _, w := range m.Monsters {
		p.wrapped(indent+string(w.Glyph)+indent,
			p.T("morgue.map.monster", "Name", w.Noun.Name(), "Health", w.HP, "MaxHealth", w.MaxHP, "State", w.State.Noun().Name()))
	}
	p.wrapped(indent+"@"+indent, p.T("morgue.map.hero", "Floor", depth, "Place", m.Floor.The()))
	var signs []string
	for _, sign := range m.Legend {
		signs = append(signs, string(sign.Glyph)+indent+p.Say(sign.Noun.Name()))
	}
	if len(signs) > 0 {
		p.columns(signs)
	}
}

func (p *page) build(s *game.Summary) {
	h := &s.Hero
	p.heading("morgue.build")
	p.wrapped(indent, p.T("morgue.build.figures", "Health", max(h.HP, 0), "MaxHealth", h.MaxHP,
		"Power", h.Power, "Defence", h.Defence, "Speed", h.Speed, "Gold", h.Gold))
	weapon, armour := i18n.M("morgue.build.no_weapon"), i18n.M("morgue.build.no_armour")
	if h.WeaponNoun != "" {
		weapon = h.WeaponNoun.A()
	}
	if h.ArmourNoun != "" {
		armour = h.ArmourNoun.A()
	}
	conditions := []string{p.Say(h.Hunger.Noun().Name())}
	for _, status := range h.Statuses {
		conditions = append(conditions, p.Say(status.Kind.Noun().Name()))
	}
	p.wrapped(indent, p.T("morgue.build.gear", "Weapon", weapon, "Armour", armour, "Conditions", i18n.Capital(list(p.Language, conditions))))
	if h.Ability.Noun != "" {
		p.rule(h.Ability.Noun, h.Ability.Rule)
	}
	for _, engraved := range s.Edition.Perks(game.SortRune) {
		if engraved.Noun == h.WeaponNoun.Mark() {
			p.rule(engraved.Noun, engraved.Rule)
		}
	}
	for _, talent := range h.Talents {
		p.rule(talent.Noun, talent.DescriptionText)
	}
}

// perks is a section, unless there are none.
func (p *page) perks(title i18n.Key, perks []game.Perk) {
	if len(perks) > 0 {
		p.heading(title)
	}
	for _, perk := range perks {
		p.rule(perk.Noun, perk.Rule)
	}
}

func (p *page) route(s *game.Summary) {
	p.heading("morgue.route")
	floors := make([]string, len(s.Route))
	for i, floor := range s.Route {
		name := floor.Name()
		if slices.Contains(s.Branches, floor) {
			name = i18n.M("morgue.route.branch", "Name", name)
		}
		floors[i] = counted(i+1, p.Say(name))
	}
	p.columns(floors)
	var bosses []string
	for _, boss := range s.Bosses {
		bosses = append(bosses, p.Say(boss.The()))
	}
	if len(bosses) > 0 {
		p.wrapped(indent, p.T("morgue.route.bosses", "Names", list(p.Language, bosses)))
	}
}

// rule lists something that the hero had, with what it does.
func (p *page) rule(name game.Noun, rule game.Text) {
	p.wrapped(indent+"* ", i18n.Capital(p.T("morgue.build.rule", "Name", name.Name(), "Rule", rule.Message())))
}

func (p *page) pack(m *Morgue, items []game.Item) {
	p.heading("morgue.pack")
	entries := make([]string, len(items))
	for i, item := range items {
		name := item.Noun.Name()
		if item.Count > 1 {
			name = i18n.M("morgue.pack.stack", "Name", name, "N", item.Count)
		}
		if item.Worn {
			name = i18n.M("morgue.pack.worn", "Name", name)
		}
		if m.Version > 1 {
			item.Glyph = Glyph(&item)
		}
		entries[i] = string(item.Glyph) + " " + p.Say(name)
	}
	p.columns(entries)
}

func (p *page) tallies(title i18n.Key, tallies []game.Tally) {
	p.heading(title)
	entries := make([]string, len(tallies))
	for i, tally := range tallies {
		entries[i] = counted(tally.Count, p.Say(tally.Noun.Name()))
	}
	p.columns(entries)
}

func counted(count int, label string) string { return flushRight(count, 5) + indent + label }

func (p *page) deeds(c *game.Counters) {
	p.heading("morgue.deeds")
	var entries []string
	for _, deed := range []struct {
		label i18n.Key
		count int
	}{
		{"morgue.deeds.damage_dealt", c.DamageDealt},
		{"morgue.deeds.damage_taken", c.DamageTaken},
		{"morgue.deeds.biggest_hit", c.BiggestHit},
		{"morgue.deeds.sneak_kills", c.SneakKills},
		{"morgue.deeds.fire_kills", c.FireKills},
		{"morgue.deeds.trap_kills", c.TrapKills},
		{"morgue.deeds.blows_dodged", c.BlowsDodged},
		{"morgue.deeds.close_calls", c.CloseCalls},
		{"morgue.deeds.invoked", c.Invoked},
		{"morgue.deeds.gold_found", c.GoldFound},
		{"morgue.deeds.gold_spent", c.GoldSpent},
	} {
		if deed.count > 0 {
			entries = append(entries, counted(deed.count, p.T(deed.label, "N", deed.count)))
		}
	}
	p.columns(entries)
}

func (p *page) timeline(milestones []game.Milestone) {
	p.heading("morgue.timeline")
	when := func(turn, floor any) string { return flushRight(turn, 7) + indent + flushRight(floor, 5) + indent }
	p.line(when(p.T("morgue.timeline.turn"), p.T("morgue.timeline.floor")))
	for _, milestone := range milestones {
		text, _ := Sentence(p.Language, milestone.Event)
		if milestone.Kind == game.EventKilled {
			text = p.T("morgue.timeline.kill", "Monster", milestone.TargetNoun.A())
		}
		p.wrapped(when(milestone.Turn, milestone.Depth), text)
	}
}
