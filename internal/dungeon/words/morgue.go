package words

import (
	"time"

	"github.com/ashen-depths/ashen-ssh/game"
)

const (
	morgueVersion = 2 // the first has no legend, and draws a scroll as the rules do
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
	Legend   []Sign         `json:"legend,omitempty"`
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
		Messages: last.History.Last(lastMessages), Floor: last.FloorNoun,
	}
	m.Map, m.Legend = drawMap(last)
	for _, seen := range last.Monsters {
		m.Monsters = append(m.Monsters, Witness{seen.Noun, seen.Glyph, seen.HP, seen.MaxHP, seen.State})
	}
	return m
}
