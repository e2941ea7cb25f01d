package dungeon

import (
	"cmp"
	"fmt"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/internal/dungeon/words"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// sheetPanel is the character sheet: figures on the left, talents on the right.
type sheetPanel struct {
	scroll ui.Scroll
	lines  int
}

func (p *sheetPanel) update(s *stage, msg tea.Msg) {
	if !s.closes(msg, cmdSheet) {
		p.scroll.Move(s.listKey(msg), p.lines)
	}
}

func (p *sheetPanel) draw(s *stage, c term.Canvas) {
	const figuresWidth = 40
	t, v := s.env.Theme, s.view
	hero := &v.Hero
	page := t.Page(c, "Character", fmt.Sprintf("%s, level %d %s", s.billing.name, hero.Level, hero.Kit), ui.Hint("esc", "back"))
	left := pen{canvas: page, theme: t, y: 1}
	for _, figure := range [][2]string{
		{"Health", fmt.Sprintf("%d of %d", max(hero.HP, 0), hero.MaxHP)},
		{"Power", words.Number(hero.Power)},
		{"Defence", words.Number(hero.Defence)},
		{"Speed", words.Number(hero.Speed)},
		{"Noise", "stirs sleepers within " + words.Number(hero.Noise)},
		{"Food", fmt.Sprintf("%s, for %s", hero.Hunger, words.Count(hero.Food, "turn"))},
		{},
		{"Weapon", cmp.Or(joined(", ", hero.Weapon, string(hero.Shape)), "bare hands")},
		{"Armour", cmp.Or(hero.Armour, "none")},
		{},
		{"Experience", fmt.Sprintf("%d of %d to level %d", hero.XP, hero.NextXP, hero.Level+1)},
		{"Gold", words.Number(hero.Gold)},
		{"Kills", words.Number(hero.Kills)},
		{"Turns", words.Number(v.Turn)},
		{"Score", words.Number(v.Score)},
	} {
		left.text(ui.Ash, figure[0]).x = len("Experience  ")
		left.text(ui.Bone, figure[1]).next()
	}
	left.next()
	if seed := s.billing.seed; seed != nil {
		left.text(ui.Ash, "Seed        ").text(ui.Bone, fmt.Sprint(*seed))
	}
	left.next().paragraph(ui.Frost, s.billing.footnote)

	width, height := page.Size()
	right := page.Sub(figuresWidth, 1, width-figuresWidth, height-4)
	var lines []note
	for _, status := range statusNotes(hero.Statuses) {
		for _, line := range ui.Wrap(status.text, width-figuresWidth-2) {
			lines = append(lines, note{status.ink, line})
		}
	}
	for _, talent := range hero.Talents {
		lines = append(lines, note{ui.Gold, talent.Name})
		for _, line := range ui.Wrap(talent.Description, width-figuresWidth-4) {
			lines = append(lines, note{ui.Ash, "  " + line})
		}
	}
	p.lines = len(lines)
	drawLines(right, t, lines, &p.scroll)
}

// drawLines draws the part of a long text that is in view, with a scrollbar.
func drawLines(c term.Canvas, t ui.Theme, lines []note, scroll *ui.Scroll) {
	_, height := c.Size()
	first, end := scroll.Window(len(lines), height)
	for y, line := range lines[first:end] {
		c.Text(0, y, line.text, t.Style(line.ink))
	}
	t.Scrollbar(c, first, end, len(lines))
}
