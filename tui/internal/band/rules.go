package band

import (
	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// lesson is a loop about to close, and then closed: t is territory, b band,
// and the arrow is the head.
var lesson = [...]string{
	"..bbbbb..   ..ttttt..",
	".ttt..b..   .tttttt..",
	".ttt<bb..   .tt<ttt..",
	".ttt.....   .ttt.....",
}

var rulesText = [...][2]string{
	{"Claim", "Outside your territory you trail a band. Get home, and the band and all that it encloses are yours, even what was theirs."},
	{"Win", "Step on their band, or strike their head from the side. Head on, or when the turns run out, the larger territory wins."},
	{"Lose", "Hit a wall, or step on your own band. A long band is a long target."},
	{"Steer", "Arrows, WASD, HJKL or the numpad. You never stop, and cannot reverse. To turn back, press two quick turns."},
}

// rulesPage teaches the game in one screen.
type rulesPage struct{ env *ui.Env }

func (r *rulesPage) Update(msg tea.Msg) {
	if _, isKey := msg.(ui.Key); isKey {
		r.env.Close(r)
	}
}

func (r *rulesPage) Draw(c term.Canvas) {
	t := r.env.Theme
	page := t.Page(c, "How to play paper band", "", ui.Hint("any key", "back"))
	width, _ := page.Size()
	p := newPalette(t)
	own := p.liveries[0]
	tiles := map[rune]tile{'.': p.floor, 't': own.territory, 'b': own.band, '<': own.heads[arena.West]}
	picture := page.Sub(9, 1, width, len(lesson))
	for y, row := range lesson {
		for x, mark := range row {
			if look, drawn := tiles[mark]; drawn {
				look.draw(picture, 2*x, y)
			}
		}
	}
	picture.Text(20, 2, "→", t.Style(ui.Ash))
	y := len(lesson) + 2
	for _, rule := range rulesText {
		page.Text(2, y, rule[0], t.Bold(ui.Gold))
		y = ui.Paragraph(page.Sub(9, 0, width-9, y+4), y, rule[1], t.Style(ui.Bone)) + 1
	}
}
