package mapview

import (
	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/describe"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// A gauge is the colour of a bar that has its words written across it.
type gauge struct {
	dark, light           ui.RGB
	darkIndex, lightIndex uint8
	basic                 uint8
}

var (
	healthGauge     = gauge{rgb(150, 36, 36), rgb(244, 160, 150), 88, 217, 1}
	lowHealthGauge  = gauge{rgb(226, 40, 30), rgb(255, 110, 96), 160, 203, 9}
	experienceGauge = gauge{rgb(78, 66, 150), rgb(196, 186, 246), 60, 183, 4}
	foodGauge       = gauge{rgb(104, 78, 26), rgb(232, 204, 130), 94, 186, 3}
	enemyGauge      = gauge{rgb(98, 30, 30), rgb(244, 184, 172), 52, 217, 1}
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

	b.bold(p.accent, b.labels.fitted(v.FloorNoun, b.width)).next()
	b.word(ui.Ash, b.labels.depth).number(ui.Bone, v.Depth).text(ui.Dim, "/").number(ui.Dim, game.MaxDepth)
	b.endWith(b.labels.turn, v.Turn)
	b.run(&d.Info)
	b.hero(v, d.Info.Name)
	b.statuses(&v.Hero)
	if d.Info.Rival != nil {
		b.rival(d.Info.Rival)
	}
	b.next()
	if tip != "" {
		b.tip(tip, len(v.Monsters))
	}
	b.monsters(v.Monsters)
	b.items(v)
	b.pack(v)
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

func (b *sidebar) run(info *RunInfo) {
	b.text(ui.Frost, info.Label)
	if info.Watchers > 0 {
		watching := b.labels.counted("dungeon.sidebar.watching", info.Watchers)
		if b.x+watching.width >= b.width {
			b.next()
		}
		b.right(watching.width).text(ui.Gold, watching.text)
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
	b.bar(b.labels.health, r.HP, r.MaxHP, enemyGauge)
}

// fill turns the line just written into a bar, from a column on, and ends the
// line. Any value above zero shows, and so does any loss.
func (b *sidebar) fill(from, value, full int, g gauge) {
	t, row := b.theme, b.canvas.Row(b.y)
	b.next()
	if len(row) <= from {
		return
	}
	row = row[from:]
	filled := 0
	if value >= full {
		filled = len(row)
	} else if value > 0 {
		filled = max(1, value*len(row)/full)
	}
	colour, track := t.Pick(g.dark, g.darkIndex, 0), t.Pick(rgb(38, 32, 34), 235, 0)
	if t.Light {
		colour, track = t.Pick(g.light, g.lightIndex, 0), t.Pick(rgb(222, 212, 196), 253, 0)
	}
	for x := range row {
		switch shaded := t.Depth >= term.Colors256; {
		case shaded && x < filled:
			row[x].Style.BG = colour
		case shaded:
			row[x].Style.BG = track
		case x < filled && t.Depth == term.Colors16:
			row[x].Style = term.Style{FG: term.ANSI(15), BG: term.ANSI(g.basic)}
		case x < filled:
			row[x].Style.Attr |= term.Reverse
		}
	}
}
