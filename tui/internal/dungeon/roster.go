package dungeon

import (
	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// tip draws a hint at the foot of the sidebar, if that leaves room for the nearest monsters.
func (b *sidebar) tip(text string, monsters int) {
	lines := ui.Wrap(text, b.width)
	top := b.height - len(lines) - 1
	if top < b.y+min(monsters, 3) {
		return
	}
	foot := b.pen
	foot.heading(top, ui.Frost, " Hint ")
	for _, line := range lines {
		foot.next().text(ui.Frost, line)
	}
	b.height = top
}

// monsters lists those in sight, on two rows each while there is room for all.
func (b *sidebar) monsters(monsters []game.Monster) {
	for i := range monsters {
		m, left, room := &monsters[i], len(monsters)-i, b.height-b.y
		if room <= 1 && left > room {
			b.text(ui.Ash, "and ").number(ui.Ash, left).text(ui.Ash, " more").next()
			return
		}
		b.glyph(inkOf(m.Hue), m.Glyph).x = 2
		b.text(ui.Bone, ui.Clip(m.Name, b.width-3-digitCount(m.HP))).right(digitCount(m.HP)).number(ui.Bone, m.HP)
		b.fill(2, m.HP, m.MaxHP, enemyGauge)
		if room > left {
			b.intent(m)
		}
	}
}

// intent says what a monster is about, and what it would cost.
func (b *sidebar) intent(m *game.Monster) {
	b.x = 2
	damage, ink := m.DamageDealt, ui.Ash
	switch {
	case m.WindUp != "":
		damage, ink = m.ThreatDamage, ui.Gold
		b.bold(ink, m.WindUp)
	case len(m.Statuses) > 0:
		b.text(statusInk(m.Statuses[0].Kind), string(m.Statuses[0].Kind))
	case m.Unaware:
		b.text(ui.Frost, string(m.State))
	default:
		b.text(ink, string(m.State))
	}
	var twice string
	if m.ActsTwice && m.WindUp == "" {
		twice, ink = "×2", ui.Gold
	}
	width := digitCount(damage) + ui.Width(twice)
	if b.x+len(" deals ")+width <= b.width {
		b.right(len("deals ")+width).text(ui.Dim, "deals ")
	}
	b.right(width).number(ink, damage).text(ink, twice).next()
}

// items lists the things in sight, in the room that the monsters leave.
func (b *sidebar) items(v *game.View) {
	for i := range v.Items {
		item := &v.Items[i]
		if b.y >= b.height || !v.At(item.At).Visible() {
			continue
		}
		b.glyph(inkOf(item.Hue), item.Glyph).text(ui.Ash, " ")
		if item.Price == 0 {
			b.text(ui.Ash, ui.Clip(item.Name, b.width-2)).next()
			continue
		}
		ink, width := ui.Gold, 1+digitCount(item.Price)
		if item.Price > v.Hero.Gold {
			ink = ui.Dim
		}
		b.text(ui.Ash, ui.Clip(item.Name, b.width-3-width)).right(width).text(ink, "$").number(ink, item.Price).next()
	}
}

// pack lists the pack at the foot of a tall sidebar, if all of it fits.
func (b *sidebar) pack(pack []game.Item) {
	const tall = 26
	top := b.height - len(pack) - 1
	if _, height := b.canvas.Size(); height < tall || top <= b.y {
		return
	}
	b.heading(top, ui.Ash, " Pack ")
	for i := range pack {
		item := &pack[i]
		b.next().glyph(inkOf(item.Hue), item.Glyph).text(ui.Ash, " ").text(ui.Ash, item.Name)
		if item.Worn {
			b.right(len("in use")).text(ui.Dim, "in use")
		} else if item.Count > 1 {
			b.right(1+digitCount(item.Count)).text(ui.Dim, "×").number(ui.Ash, item.Count)
		}
	}
}
