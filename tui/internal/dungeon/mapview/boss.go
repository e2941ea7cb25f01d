package mapview

import (
	"cmp"
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/describe"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// A bossBanner shows a boss's health and how to beat it, for as long as the
// fight is on. It keeps the boss as last seen, so a pillar does not make it flicker.
type bossBanner struct {
	boss  game.Monster
	rule  game.Text // that lines holds
	width int
	lines []string
}

// draw draws the banner across the foot of c, and returns how many rows it took.
func (b *bossBanner) draw(c term.Canvas, t ui.Theme, labels *labels, v *game.View) int {
	if i := slices.IndexFunc(v.Monsters, func(m game.Monster) bool { return m.Boss }); i >= 0 {
		b.boss = v.Monsters[i]
	}
	if !v.Lair.Shut {
		b.boss.Boss = false
	} else if !b.boss.Boss {
		b.boss = announcedBoss(v)
	}
	if !b.boss.Boss {
		return 0
	}
	const leastMapRows = 13 // the tallest lair
	width, height := c.Size()
	m := &b.boss
	if rule := cmp.Or(m.Mark.Rule, m.RuleText); rule != b.rule || width != b.width {
		b.rule, b.width, b.lines = rule, width, ui.Wrap(labels.lang.Say(rule.Message()), width-2)
	}
	lines := b.lines
	if 1+len(lines) > height-leastMapRows {
		lines = nil
	}
	rows := 1 + len(lines)
	c = c.Sub(0, height-rows, width, rows)
	c.Fill(term.Cell{Rune: ' ', Style: t.On(ui.Bone, ui.Panel)})

	w := lineWriter{canvas: c.Sub(1, 0, width-2, rows), theme: t, background: ui.Panel}
	for _, line := range lines {
		w.text(ui.Frost, line).next()
	}
	w.space().bold(ui.Bone, labels.name(m.Noun).text)
	colour := healthGauge
	for _, status := range m.Statuses {
		w.space().space().word(describe.StatusInk(status.Kind), labels.name(status.Kind.Noun())).number(ui.Bone, status.Turns)
		if status.Kind == game.Exposed {
			colour = foodGauge
		}
	}
	if m.MaxHP > 0 {
		w.fraction(m.HP, m.MaxHP)
		w.fill(0, m.HP, m.MaxHP, colour)
	}
	return rows
}

// announcedBoss returns what the shutting of the gate told of a boss that is not
// in sight: its name and its rule, but not its health.
func announcedBoss(v *game.View) (boss game.Monster) {
	for i := v.History.Len() - 1; i >= 0 && !boss.Boss; i-- {
		if message := v.History.At(i); message.Kind == game.EventShutIn {
			boss.Boss, boss.Noun = true, message.ActorNoun
		}
	}
	if !boss.Boss {
		return boss
	}
	for _, species := range v.Edition.Bestiary() {
		if species.Noun == boss.Noun.Base() {
			boss.RuleText = species.RuleText
		}
	}
	if aspect := boss.Noun.Mark(); aspect != "" {
		boss.Mark = describe.Lookup(v.Edition, aspect)
	}
	return boss
}
