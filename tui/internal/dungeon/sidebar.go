package dungeon

import (
	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
	"github.com/ashen-depths/ashen-ssh/internal/term"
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
	pen
	width, height int
}

func (s *scene) drawSidebar(c term.Canvas, p *palette) {
	t, v := p.theme, s.view
	width, height := c.Size()
	c.Fill(term.Cell{Rune: ' ', Style: t.On(ui.Bone, ui.Panel)})
	if !p.shaded() {
		c.Sub(0, 0, 1, height).Fill(term.Cell{Rune: '│', Style: t.Style(ui.Line)})
	}
	bar := sidebar{pen{canvas: c.Sub(1, 0, width-2, height), theme: t, paper: ui.Panel}, width - 2, height}

	bar.bold(p.accent, ui.Clip(v.FloorName, bar.width)).next()
	bar.text(ui.Ash, "Depth ").number(ui.Bone, v.Depth).text(ui.Dim, "/").number(ui.Dim, game.MaxDepth)
	bar.right(len("Turn ")+digitCount(v.Turn)).text(ui.Ash, "Turn ").number(ui.Bone, v.Turn).next()
	bar.billing(&s.billing)
	bar.hero(v, s.billing.name)
	if s.billing.rival != nil {
		bar.rival(s.billing.rival)
	}
	bar.next()
	if s.tip != "" && !s.marks.carded {
		bar.tip(s.tip, len(v.Monsters))
	}
	bar.monsters(v.Monsters)
	bar.items(v)
	bar.pack(v.Pack)
}

func (b *sidebar) billing(billing *billing) {
	b.text(ui.Frost, billing.label)
	if billing.watchers > 0 {
		const watching = " watching"
		width := digitCount(billing.watchers) + len(watching)
		if b.x+width >= b.width {
			b.next()
		}
		b.right(width).number(ui.Gold, billing.watchers).text(ui.Gold, watching)
	}
	b.next()
	if billing.warning != "" {
		b.canvas.Text(0, b.y, billing.warning, b.theme.Inverse(ui.Blood))
		b.next()
	}
}

func (b *sidebar) hero(v *game.View, name string) {
	hero := &v.Hero
	level := len("Level ") + digitCount(hero.Level)
	b.bold(ui.Bone, ui.Clip(name, b.width-level-1)).right(level).text(ui.Ash, "Level ").number(ui.Bone, hero.Level).next()
	health := healthGauge
	if autopilot.Low(v) {
		health = lowHealthGauge
	}
	b.text(ui.Bone, " Health").fraction(max(hero.HP, 0), hero.MaxHP)
	b.fill(0, hero.HP, hero.MaxHP, health)
	b.text(ui.Bone, " Experience").fraction(hero.XP, hero.NextXP)
	b.fill(0, hero.XP, hero.NextXP, experienceGauge)
	switch hero.Hunger {
	case game.Hungry:
		b.bold(ui.Gold, " Hungry")
	case game.Starving:
		b.bold(ui.Blood, " Starving")
	default:
		b.text(ui.Bone, " Food")
	}
	b.rations(v.Pack)
	b.fill(0, hero.Food, game.MaxFood, foodGauge)

	b.text(ui.Ash, "Pow ").number(ui.Bone, hero.Power).text(ui.Ash, "  Def ").number(ui.Bone, hero.Defence)
	b.right(2+digitCount(hero.Gold)).text(ui.Gold, "$ ").number(ui.Gold, hero.Gold).next()
	if hero.Hidden {
		b.bold(ui.Frost, "hidden ")
	}
	for _, status := range hero.Statuses {
		if b.x+len(status.Kind)+3 > b.width {
			b.next()
		}
		ink := statusInk(status.Kind)
		b.bold(ink, string(status.Kind)).text(ink, " ").number(ink, status.Turns).text(ink, " ")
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
	if count == 0 {
		return
	}
	unit := " rations"
	if count == 1 {
		unit = " ration"
	}
	b.right(len("+")+digitCount(count)+len(unit)+1).text(ui.Bone, "+").number(ui.Bone, count).text(ui.Bone, unit)
}

func statusInk(kind game.StatusKind) ui.Ink {
	switch kind {
	case game.Burning:
		return ui.Ember
	case game.Poisoned:
		return ui.Poison
	case game.Hasted:
		return ui.Frost
	default:
		return ui.Arcane
	}
}

func (b *sidebar) rival(r *rival) {
	b.next()
	b.bold(ui.Frost, ui.Clip(r.name, b.width-8)).right(len("Depth 0")).text(ui.Ash, "Depth ").number(ui.Bone, r.depth).next()
	if r.fate != "" {
		b.text(ui.Gold, r.fate).next()
		return
	}
	b.text(ui.Bone, " Health").fraction(r.hp, r.maxHP)
	b.fill(0, r.hp, r.maxHP, enemyGauge)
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
