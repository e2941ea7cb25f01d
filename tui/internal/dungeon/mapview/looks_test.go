package mapview

import (
	"strings"
	"sync"
	"testing"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/words"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/describe"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// looks returns every pair of glyphs that a thing is drawn with, as the terminal gets them.
func looks(theme ui.Theme, floors game.Theme) map[string][]string {
	p, all := paletteFor(theme, floors), map[string][]string{}
	add := func(thing string, glyphs ...rune) {
		c := term.NewCanvas(tileWidth, 1)
		c.Fill(theme.Blank())
		c.Text(0, 0, string(glyphs), term.Style{})
		theme.Finish(c)
		all[thing] = append(all[thing], c.String())
	}
	for variant := range variants {
		add("fire", p.fire[variant].glyphs[:]...)
		for light := range game.MaxLight + 1 {
			add("ash cloud", p.ash[light][variant].glyphs[:]...)
			for terrain := game.Wall; terrain.Noun() != game.Unknown.Noun(); terrain++ {
				if terrain != game.Corridor { // it is floor
					add(terrain.Noun().Key(), p.ground[terrain][light][variant].glyphs[:]...)
				}
			}
		}
	}
	add("threat", p.threatGlyphs[:]...)
	add("hero", '@')
	add("sealed stairs", p.sealed[1].glyphs[:]...)
	for _, species := range game.Newest.Bestiary() {
		add(species.Key, species.Glyph)
		add(species.Key, species.Glyph, describe.EliteMark)
	}
	for class, glyph := range itemGlyphs() {
		add(string(class), glyph)
	}
	return all
}

// itemGlyphs holds the glyph of each class of item that a long run meets, and the Crown's.
var itemGlyphs = sync.OnceValue(func() map[game.Class]rune {
	glyphs := map[game.Class]rune{game.ClassCrown: '&'}
	for _, v := range someViews(2000) {
		for i := range v.Items {
			glyphs[v.Items[i].Class] = words.Glyph(&v.Items[i].Item)
		}
	}
	return glyphs
})

func TestNoTwoThingsShareALook(t *testing.T) {
	if len(itemGlyphs()) < 8 {
		t.Fatalf("the run met only %v", itemGlyphs())
	}
	for _, theme := range everyTheme() {
		for floors := range floorLooks {
			all, owners := looks(theme, floors), map[string]string{}
			for thing, signs := range all {
				for _, sign := range signs {
					if other := owners[sign]; other != "" && other != thing {
						t.Errorf("%+v, %s: %s and %s are both drawn %q", theme, floors, thing, other, sign)
					}
					owners[sign] = thing
				}
			}
			// What a mistake would cost dearly shares not even half a look.
			halves := map[rune]string{}
			for _, thing := range []string{"fire", "lava", "shallow_water", "spike_trap", "scroll", "food", "ash cloud"} {
				for _, half := range strings.ReplaceAll(strings.Join(all[thing], ""), " ", "") {
					if other := halves[half]; other != "" && other != thing {
						t.Errorf("%+v, %s: %s and %s share %q", theme, floors, thing, other, half)
					}
					halves[half] = thing
				}
			}
		}
	}
}
