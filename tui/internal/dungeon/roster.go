package dungeon

import (
	"strings"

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
			b.more(left).next()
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
		if item.Price == 0 {
			b.item(&item.Item, b.width).next()
			continue
		}
		ink, width := ui.Gold, 1+digitCount(item.Price)
		if item.Price > v.Hero.Gold {
			ink = ui.Dim
		}
		b.item(&item.Item, b.width-1-width).right(width).text(ink, "$").number(ink, item.Price).next()
	}
}

// pack lists the pack at the foot of the sidebar, in the room that is left. A
// short sidebar lists only what could turn a fight, and yields to a hint.
func (b *sidebar) pack(pack []game.Item) {
	const tall = 26
	_, height := b.canvas.Size()
	if hinting := b.height < height; hinting && height < tall {
		return
	}
	listed := make([]*game.Item, 0, game.PackSize)
	for i := range pack {
		if class := pack[i].Class; height >= tall || class == game.ClassPotion || class == game.ClassScroll || class == game.ClassTool {
			listed = append(listed, &pack[i])
		}
	}
	rows, unlisted := min(len(listed), b.height-b.y-1), 0
	if rows < len(listed) {
		unlisted = len(listed) - rows + 1
	}
	if unlisted >= len(listed) {
		return
	}
	b.heading(b.height-rows-1, ui.Ash, " Pack ")
	for _, item := range listed[:len(listed)-unlisted] {
		b.next().carried(item)
	}
	if unlisted > 0 {
		b.next().more(unlisted)
	}
}

// carried writes one line about an item of the pack.
func (p *pen) carried(item *game.Item) {
	room, _ := p.canvas.Size()
	switch {
	case item.Worn:
		room -= len(" in use")
		p.right(len("in use")).text(ui.Dim, "in use")
	case item.Count > 1:
		room -= 2 + digitCount(item.Count)
		p.right(1+digitCount(item.Count)).text(ui.Dim, "×").number(ui.Ash, item.Count)
	}
	p.x = 0
	p.item(item, room)
}

// item writes a glyph and a name in some room. Where that is short, the glyph
// stands for the words "scroll of".
func (p *pen) item(item *game.Item, room int) *pen {
	name := item.Name
	if _, kind, found := strings.Cut(name, " of "); found && len(name) > room-2 {
		name = kind
	}
	return p.glyph(inkOf(item.Hue), item.Glyph).text(ui.Ash, " ").text(ui.Ash, ui.Clip(name, room-2))
}

// more ends a list that has no room for its last few.
func (p *pen) more(count int) *pen {
	return p.text(ui.Ash, "and ").number(ui.Ash, count).text(ui.Ash, " more")
}
