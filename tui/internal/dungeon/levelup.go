package dungeon

import (
	"fmt"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// pickOffer moves among the offers of a level-up, and reports whether one was
// taken. Only Enter takes: the digits are also movement keys, and one may
// still be on its way from the fight.
func pickOffer(s *stage, cursor *ui.Cursor, msg tea.Msg) bool {
	key, _ := msg.(ui.Key)
	if n, err := strconv.Atoi(key.Name); err == nil && n >= 1 && n <= len(s.view.Offers) {
		cursor.At = n - 1
		return false
	}
	cursor.Move(s.listKey(msg), len(s.view.Offers))
	return key.Name == "enter"
}

// drawOffers draws a level-up over the map, with one offer marked, or none for -1.
func drawOffers(c term.Canvas, t ui.Theme, v *game.View, chosen int) {
	const width, indent = 48, 5
	height := 1
	for _, offer := range v.Offers {
		height += 2 + len(ui.Wrap(offer.Description, width-indent))
	}
	box := popOverMap(c, t, fmt.Sprintf("Level %d: choose one", v.Hero.Level), width, height)
	p := pen{canvas: box, theme: t, y: 1}
	for i, offer := range v.Offers {
		lines := ui.Wrap(offer.Description, width-indent)
		p.paper, p.x = ui.Ground, 2
		if i == chosen {
			p.paper, p.x = ui.Selected, 0
			box.Sub(0, p.y, width, 1+len(lines)).Fill(term.Cell{Rune: ' ', Style: t.On(ui.Bone, p.paper)})
			p.text(ui.Ember, "► ")
		}
		aside := gainOf(offer, &v.Hero)
		p.number(ui.Ember, i+1).text(ui.Bone, "  ").bold(ui.Gold, capital(offer.Name)).right(len(aside)+1).text(ui.Frost, aside)
		for _, line := range lines {
			p.next().x = indent
			p.text(ui.Bone, line)
		}
		p.next().next()
	}
}

// gainOf names an offer's kind, with the figure that a plain gain would raise.
func gainOf(offer game.Offer, hero *game.Hero) string {
	switch offer.Key {
	case game.GainHealth:
		return fmt.Sprint("you have ", hero.MaxHP)
	case game.GainPower:
		return fmt.Sprint("you have ", hero.Power)
	case game.GainDefence:
		return fmt.Sprint("you have ", hero.Defence)
	}
	return "talent"
}
