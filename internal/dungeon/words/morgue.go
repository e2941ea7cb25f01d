package words

import (
	"fmt"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"github.com/ashen-depths/ashen-ssh/game"
)

// MorgueWidth is the length of the longest line of a morgue file.
const MorgueWidth = 76

// The headings of the morgue's sections are lines that start with HeadingMark.
// The map is the section called MapHeading.
const (
	HeadingMark = "== "
	MapHeading  = "Last map"
)

const (
	lastMessages = 15
	indent       = "  "
)

// Morgue returns the account of a finished run, whose final view is last. It is
// plain ASCII, but for players' names.
func Morgue(name string, ended time.Time, s game.Summary, last *game.View) string {
	var m morgue
	m.line("ASHEN DEPTHS")
	m.line("")
	m.wrapped("", fmt.Sprintf("%s the %s, %s.", name, capital(string(s.Kit)), Fate(s.Outcome, s.Cause, s.Depth)))
	m.wrapped("", fmt.Sprintf("%s, level %d, %s, %s, deepest floor %d.",
		Count(s.Score, "point"), s.Hero.Level, Count(s.Turns, "turn"), Count(s.Hero.Kills, "kill"), s.Deepest))
	m.line(fmt.Sprintf("Ended %s. Seed %d.", ended.UTC().Format("2006-01-02 15:04 UTC"), s.Seed))

	m.messages(last.History)
	m.floor(last)
	m.build(s.Hero)
	m.pack(s.Pack)
	m.tallies("Kills", s.Kills)
	m.tallies("Used", s.Used)
	m.deeds(s.Counters)
	m.timeline(s.Timeline)
	return m.String()
}

type morgue struct{ strings.Builder }

func (m *morgue) line(text string) {
	m.WriteString(strings.TrimRight(text, " "))
	m.WriteByte('\n')
}

// wrapped writes text after an ASCII label, with further lines hanging beneath it.
func (m *morgue) wrapped(label, text string) {
	for line := range strings.SplitSeq(ansi.Wrap(text, MorgueWidth-len(label), ""), "\n") {
		m.line(label + line)
		label = strings.Repeat(" ", len(label))
	}
}

func (m *morgue) heading(title string) {
	start := HeadingMark + title + " "
	m.line("")
	m.line(start + strings.Repeat("=", MorgueWidth-len(start)))
}

// columns writes short entries two to a line.
func (m *morgue) columns(entries []string) {
	const width = (MorgueWidth - len(indent)) / 2
	if len(entries) == 0 {
		m.line(indent + "None.")
	}
	rows := (len(entries) + 1) / 2
	for row := range rows {
		text := fmt.Sprintf("%s%-*.*s", indent, width, width-1, entries[row])
		if row+rows < len(entries) {
			text += fmt.Sprintf("%.*s", width, entries[row+rows])
		}
		m.line(text)
	}
}

func (m *morgue) messages(history game.History) {
	m.heading("Last messages")
	for _, message := range history.Last(lastMessages) {
		text, _ := Message(message)
		m.wrapped(fmt.Sprintf("%7d  ", message.Turn), text)
	}
}

// floor draws what was seen of the last floor, and names the monsters in sight.
func (m *morgue) floor(v *game.View) {
	m.heading(MapHeading)
	var rows []string
	left := game.Width
	for y := range game.Height {
		row := make([]rune, game.Width)
		for x := range row {
			if row[x] = glyphAt(v, game.Point{X: x, Y: y}); row[x] != ' ' {
				left = min(left, x)
			}
		}
		rows = append(rows, string(row))
	}
	for _, row := range rows {
		if strings.TrimSpace(row) != "" {
			m.line(indent + row[left:])
		}
	}
	m.line("")
	for _, monster := range v.Monsters {
		m.wrapped(fmt.Sprintf("%s%c  ", indent, monster.Glyph),
			fmt.Sprintf("%s, %d/%d health, %s", monster.Name, monster.HP, monster.MaxHP, monster.State))
	}
	m.wrapped(indent+"@  ", fmt.Sprintf("the hero, on floor %d, %s", v.Depth, the(v.FloorName)))
}

func glyphAt(v *game.View, p game.Point) rune {
	if p == v.Hero.At {
		return '@'
	}
	if monster := v.MonsterAt(p); monster != nil {
		return monster.Glyph
	}
	if item := v.ItemAt(p); item != nil {
		return item.Glyph
	}
	if v.At(p).Fire() {
		return '&'
	}
	return v.At(p).Terrain().Glyph()
}

func (m *morgue) build(h game.Hero) {
	m.heading("Build")
	m.wrapped(indent, fmt.Sprintf("Health %d/%d, power %d, defence %d, speed %d, %s gold.",
		max(h.HP, 0), h.MaxHP, h.Power, h.Defence, h.Speed, Number(h.Gold)))
	weapon, armour := "bare hands", "no armour"
	if h.Weapon != "" {
		weapon = a(h.Weapon)
	}
	if h.Armour != "" {
		armour = a(h.Armour)
	}
	state := []string{string(h.Hunger)}
	for _, status := range h.Statuses {
		state = append(state, string(status.Kind))
	}
	m.wrapped(indent, fmt.Sprintf("Fought with %s, wearing %s. %s.", weapon, armour, capital(strings.Join(state, ", "))))
	for _, talent := range h.Talents {
		m.wrapped(indent+"* ", talent.Name+": "+talent.Description)
	}
}

func (m *morgue) pack(items []game.Item) {
	m.heading("Pack")
	entries := make([]string, len(items))
	for i, item := range items {
		entries[i] = fmt.Sprintf("%c %s", item.Glyph, item.Name)
		if item.Count > 1 {
			entries[i] += fmt.Sprintf(" x%d", item.Count)
		}
		if item.Worn {
			entries[i] += " (equipped)"
		}
	}
	m.columns(entries)
}

func (m *morgue) tallies(title string, tallies []game.Tally) {
	m.heading(title)
	entries := make([]string, len(tallies))
	for i, tally := range tallies {
		entries[i] = fmt.Sprintf("%5d  %s", tally.Count, tally.Name)
	}
	m.columns(entries)
}

func (m *morgue) deeds(c game.Counters) {
	var deeds []game.Tally
	for _, deed := range []game.Tally{
		{Name: "damage dealt", Count: c.DamageDealt},
		{Name: "damage taken", Count: c.DamageTaken},
		{Name: "in the biggest hit", Count: c.BiggestHit},
		{Name: "killed unawares", Count: c.SneakKills},
		{Name: "killed by fire", Count: c.FireKills},
		{Name: "killed by traps", Count: c.TrapKills},
		{Name: "dodged in time", Count: c.BlowsDodged},
		{Name: "narrowly survived", Count: c.CloseCalls},
		{Name: "gold found", Count: c.GoldFound},
		{Name: "gold spent", Count: c.GoldSpent},
	} {
		if deed.Count > 0 {
			deeds = append(deeds, deed)
		}
	}
	m.tallies("Deeds", deeds)
}

func (m *morgue) timeline(milestones []game.Milestone) {
	m.heading("Timeline")
	m.line("   Turn  Floor")
	for _, milestone := range milestones {
		text, _ := Sentence(milestone.Event)
		if milestone.Kind == game.EventKilled {
			text = "You kill " + a(milestone.Target) + "."
		}
		m.wrapped(fmt.Sprintf("%7d  %5d  ", milestone.Turn, milestone.Depth), text)
	}
}
