package words

import (
	"strings"
	"time"

	"github.com/ashen-depths/ashen-ssh/game"
)

const (
	morgueVersion = 1
	lastMessages  = 15
)

// A Morgue is what the account of a finished run needs besides its
// [game.Summary]. It is stored as JSON, and worded when someone reads it.
type Morgue struct {
	Version  int            `json:"version"`
	Name     string         `json:"name"`
	Ended    time.Time      `json:"ended"`
	Messages []game.Message `json:"messages"`
	Floor    game.Noun      `json:"floor"`
	Map      []string       `json:"map"` // what was seen of the last floor, in ASCII
	Monsters []Witness      `json:"monsters,omitempty"`
}

// A Witness is a monster that was in sight at the end.
type Witness struct {
	Noun  game.Noun  `json:"noun"`
	Glyph rune       `json:"glyph"`
	HP    int        `json:"hp"`
	MaxHP int        `json:"max_hp"`
	State game.State `json:"state"`
}

// NewMorgue keeps the end of a player's run, whose final view is last.
func NewMorgue(name string, ended time.Time, last *game.View) *Morgue {
	m := &Morgue{
		Version: morgueVersion, Name: name, Ended: ended.UTC().Truncate(time.Minute),
		Messages: last.History.Last(lastMessages), Floor: last.FloorNoun, Map: drawMap(last),
	}
	for _, seen := range last.Monsters {
		m.Monsters = append(m.Monsters, Witness{seen.Noun, seen.Glyph, seen.HP, seen.MaxHP, seen.State})
	}
	return m
}

// drawMap leaves out the rows, and the columns on either side, that were never seen.
func drawMap(v *game.View) (rows []string) {
	left := game.Width
	for y := range game.Height {
		row := make([]rune, game.Width)
		for x := range row {
			if row[x] = glyphAt(v, game.Point{X: x, Y: y}); row[x] != ' ' {
				left = min(left, x)
			}
		}
		if text := strings.TrimRight(string(row), " "); text != "" {
			rows = append(rows, text)
		}
	}
	for i := range rows {
		rows[i] = rows[i][left:]
	}
	return rows
}

func glyphAt(v *game.View, p game.Point) rune {
	if p == v.Hero.At {
		return '@'
	}
	if monster := v.MonsterAt(p); monster != nil {
		return monster.Glyph
	}
	if item := v.ItemAt(p); item != nil {
		return item.Glyph
	}
	if v.At(p).Fire() {
		return '&'
	}
	return v.At(p).Terrain().Glyph()
}
