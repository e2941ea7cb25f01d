package mapview

import (
	"slices"
	"strconv"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/words"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/describe"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// tip draws a hint at the foot of the sidebar, if that leaves room for the nearest monsters.
func (b *sidebar) tip(lines []string, monsters int) (drawn bool) {
	top := b.height - len(lines) - 1
	if top < b.y+min(monsters, 3) {
		return false
	}
	foot := b.lineWriter
	foot.heading(top, ui.Frost, b.labels.hint.text)
	for _, line := range lines {
		foot.next().text(ui.Frost, line)
	}
	b.height = top
	return true
}

// monsters lists those in sight, on two rows each while there is room for all. Eggs and their like come last.
func (b *sidebar) monsters(monsters []game.Monster) {
	if slices.ContainsFunc(monsters, func(m game.Monster) bool { return m.Power == 0 }) {
		monsters = slices.Clone(monsters)
		slices.SortStableFunc(monsters, func(a, b game.Monster) int { return min(b.Power, 1) - min(a.Power, 1) })
	}
	for i := range monsters {
		m, left, room := &monsters[i], len(monsters)-i, b.height-b.y
		if room <= 1 && left > room {
			b.more(left).next()
			return
		}
		b.glyph(describe.Ink(m.Hue), m.Glyph)
		ink, noun := ui.Bone, m.Noun
		if m.Boss { // its banner has room for its aspect
			noun = noun.Base()
		} else if describe.Elite(m) {
			ink = ui.Gold
			b.glyph(ink, describe.EliteMark)
		}
		b.x = 2
		b.text(ink, b.labels.fitted(noun, b.width-3-digitCount(m.HP))).right(digitCount(m.HP)).number(ui.Bone, m.HP)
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
	case m.WindUpNoun != "":
		damage, ink = m.ThreatDamage, ui.Gold
		b.bold(ink, b.labels.name(m.WindUpNoun).text)
	case len(m.Statuses) > 0:
		b.text(describe.StatusInk(m.Statuses[0].Kind), b.labels.name(m.Statuses[0].Kind.Noun()).text)
	case m.Unaware:
		b.text(ui.Frost, b.labels.name(m.State.Noun()).text)
	default:
		b.text(ink, b.labels.name(m.State.Noun()).text)
	}
	var twice string
	if m.ActsTwice && m.WindUpNoun == "" {
		twice, ink = "×2", ui.Gold
	}
	var guarded string
	if m.LaterDamage > 0 && m.WindUpNoun == "" {
		guarded, damage = strconv.Itoa(damage)+"→", m.LaterDamage
	}
	width := ui.Width(guarded) + digitCount(damage) + ui.Width(twice)
	if deals := b.labels.deals; b.x+deals.width+2+width <= b.width {
		b.right(deals.width+1+width).word(ui.Dim, deals)
	}
	b.right(width).text(ink, guarded).number(ink, damage).text(ink, twice).next()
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

// A usefulness is an item's place in the sidebar's pack.
type usefulness int

const (
	inHand usefulness = iota
	worn
	turnsAFight
	betterGear
	food // the food bar counts it too
	castOff
)

func usefulnessOf(item *game.Item) usefulness {
	switch {
	case item.Worn && item.Class == game.ClassWeapon:
		return inHand
	case item.Worn:
		return worn
	case item.Change > 0:
		return betterGear
	case describe.Gear(item):
		return castOff
	case item.Class == game.ClassFood:
		return food
	}
	return turnsAFight
}

// pack lists the pack at the foot of the sidebar, in the room that is left, the most
// useful first. When pressed it lists only what could turn a fight, unless all fits.
func (b *sidebar) pack(v *game.View, pressed bool) {
	pressed = pressed && len(v.Pack) > b.height-b.y-1
	listed := make([]*game.Item, 0, game.PackSize)
	for i := range v.Pack {
		if item := &v.Pack[i]; !pressed || usefulnessOf(item) == turnsAFight {
			listed = append(listed, item)
		}
	}
	slices.SortStableFunc(listed, func(a, b *game.Item) int { return int(usefulnessOf(a) - usefulnessOf(b)) })
	b.footList(b.labels.pack, len(listed), func(i int) { b.carried(listed[i]) })
}

// footList writes as many of some rows as fit under a heading, at the foot of the room that is left, and takes that.
func (b *sidebar) footList(title label, count int, row func(i int)) {
	rows, unlisted := min(count, b.height-b.y-1), 0
	if rows < count {
		unlisted = count - rows + 1
	}
	if unlisted >= count {
		return
	}
	free := b.y
	b.height -= rows + 1
	b.heading(b.height, ui.Ash, title.text)
	for i := range count - unlisted {
		b.next()
		row(i)
	}
	if unlisted > 0 {
		b.next()
		b.more(unlisted)
	}
	b.x, b.y = 0, free
}

// carried writes one line about an item of the pack. Worn gear's name comes before the note that says so.
func (b *sidebar) carried(item *game.Item) {
	room := b.width
	switch inUse := b.labels.inUse; {
	case item.Worn && 2+b.labels.name(item.Noun).width+1+inUse.width <= room:
		b.right(inUse.width).text(ui.Dim, inUse.text)
	case item.Count > 1:
		room -= 2 + digitCount(item.Count)
		b.right(1+digitCount(item.Count)).text(ui.Dim, "×").number(ui.Ash, item.Count)
	}
	b.x = 0
	b.item(item, room)
}

// item writes a glyph and a name in some room.
func (b *sidebar) item(item *game.Item, room int) *lineWriter {
	return b.glyph(describe.Ink(item.Hue), words.Glyph(item)).text(ui.Ash, " ").text(ui.Ash, b.labels.fitted(item.Noun, room-2))
}

// more ends a list that has no room for its last few.
func (b *sidebar) more(count int) *lineWriter {
	return b.text(ui.Ash, b.labels.counted("dungeon.sidebar.more", count).text)
}
