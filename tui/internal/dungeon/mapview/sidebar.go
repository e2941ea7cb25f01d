package mapview

import (
	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/describe"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// sidebar writes down the column beside the map.
type sidebar struct {
	lineWriter
	labels        *labels
	width, height int
}

func (d *Display) drawSidebar(c term.Canvas, p *palette, tip string) {
	t, v := p.theme, d.View
	width, height := c.Size()
	c.Fill(term.Cell{Rune: ' ', Style: t.On(ui.Bone, ui.Panel)})
	if !p.shaded() {
		c.Sub(0, 0, 1, height).Fill(term.Cell{Rune: '│', Style: t.Style(ui.Line)})
	}
	b := sidebar{lineWriter{canvas: c.Sub(1, 0, width-2, height), theme: t, background: ui.Panel}, &d.labels, width - 2, height}

	b.place(v, p.accent)
	b.word(ui.Ash, b.labels.depth).number(ui.Bone, v.Depth).text(ui.Dim, "/").number(ui.Dim, game.MaxDepth)
	b.endWith(b.labels.turn, v.Turn)
	b.run(&d.Info, v.Heat)
	b.hero(v, d.Info.Name)
	b.statuses(&v.Hero)
	if v.Catch.Noun != "" {
		b.bold(ui.Ember, b.labels.catch.text).space().text(ui.Ember, b.labels.fitted(v.Catch.Noun, b.width-b.x)).next()
	}
	if d.Info.Rival != nil {
		b.rival(d.Info.Rival)
	}
	b.next()
	hinting := tip != "" && b.tip(d.tipLines.of(tip, b.width), len(v.Monsters))
	b.monsters(v.Monsters)
	b.bells(v)
	b.ways(v)
	b.items(v)

	// A short sidebar yields its foot to a hint, and in a fight to what could turn it.
	const tall = 26
	if short := height < tall; !short || !hinting {
		pressed := short && len(v.Monsters) > 0
		if !pressed {
			const packRows = 4 // the pack matters more than the way here
			b.route(d.route.of(d.Lang, v, b.width), 1+len(v.Hero.Relics)+len(v.Hero.Bargains)+packRows)
		}
		b.build(v, pressed)
		b.pack(v, pressed)
	}
}

// endWith ends a line with a figure, and its label if there is room.
func (b *sidebar) endWith(l label, figure int) {
	if width := l.width + 1 + digitCount(figure); b.x+width < b.width {
		b.right(width).word(ui.Ash, l)
	}
	b.right(digitCount(figure)).number(ui.Bone, figure).next()
}

// named writes a line of someone's name and a figure.
func (b *sidebar) named(ink ui.Ink, name string, l label, figure int) {
	b.bold(ink, ui.Clip(name, b.width-l.width-2-digitCount(figure)))
	b.endWith(l, figure)
}

func (b *sidebar) run(info *RunInfo, heat int) {
	b.text(ui.Frost, info.Label)
	aside := func(ink ui.Ink, l label) {
		if b.x+l.width >= b.width {
			b.next()
		}
		b.right(l.width).text(ink, l.text)
	}
	if heat > 0 {
		aside(ui.Ember, b.labels.counted("dungeon.sidebar.heat", heat))
	}
	if info.Watchers > 0 {
		aside(ui.Gold, b.labels.counted("dungeon.sidebar.watching", info.Watchers))
	}
	b.next()
	if info.Unsaved {
		b.canvas.Text(0, b.y, " "+b.labels.unsaved.text+" ", b.theme.Inverse(ui.Blood))
		b.next()
	}
}

func (b *sidebar) hero(v *game.View, name string) {
	hero := &v.Hero
	b.named(ui.Bone, name, b.labels.level, hero.Level)
	health := healthGauge
	if autopilot.Low(v) {
		health = lowHealthGauge
	}
	b.bar(b.labels.health, max(hero.HP, 0), hero.MaxHP, health)
	b.bar(b.labels.experience, hero.XP, hero.NextXP, experienceGauge)
	switch b.space(); hero.Hunger {
	case game.Hungry:
		b.bold(ui.Gold, b.labels.lang.T("dungeon.sidebar.hungry"))
	case game.Starving:
		b.bold(ui.Blood, b.labels.lang.T("dungeon.sidebar.starving"))
	default:
		b.text(ui.Bone, b.labels.food.text)
	}
	b.rations(v.Pack)
	b.fill(0, hero.Food, game.MaxFood, foodGauge)
	b.ability(hero.Ability)

	b.word(ui.Ash, b.labels.power).number(ui.Bone, hero.Power).text(ui.Ash, "  ").word(ui.Ash, b.labels.defence).number(ui.Bone, hero.Defence)
	b.right(2+digitCount(hero.Gold)).text(ui.Gold, "$ ").number(ui.Gold, hero.Gold).next()
}

// bar writes a line that shows a part of a whole.
func (b *sidebar) bar(l label, value, full int, g gauge) {
	b.space().text(ui.Bone, l.text).fraction(value, full)
	b.fill(0, value, full, g)
}

func (b *sidebar) statuses(hero *game.Hero) {
	if hero.Hidden {
		b.bold(ui.Frost, b.labels.hidden.text).space()
	}
	for _, status := range hero.Statuses {
		name, ink := b.labels.name(status.Kind.Noun()), describe.StatusInk(status.Kind)
		if b.x+name.width+3 > b.width {
			b.next()
		}
		b.bold(ink, name.text).text(ink, " ").number(ink, status.Turns).text(ink, " ")
	}
	if b.x > 0 {
		b.next()
	}
}

// rations ends the food bar with those carried, so that a short bar is no false alarm.
func (b *sidebar) rations(pack []game.Item) {
	count := 0
	for i := range pack {
		if pack[i].Class == game.ClassFood {
			count += pack[i].Count
		}
	}
	if count > 0 {
		rations := b.labels.counted("dungeon.sidebar.rations", count)
		b.right(rations.width+1).text(ui.Bone, rations.text)
	}
}

func (b *sidebar) rival(r *Rival) {
	b.next()
	b.named(ui.Frost, r.Name, b.labels.depth, r.Depth)
	if r.Fate != "" {
		b.text(ui.Gold, r.Fate).next()
		return
	}
	title := b.labels.health
	if r.Branch != "" {
		title.text = b.labels.fitted(r.Branch, b.width-4-digitCount(r.HP)-digitCount(r.MaxHP))
	}
	b.bar(title, r.HP, r.MaxHP, enemyGauge)
}
