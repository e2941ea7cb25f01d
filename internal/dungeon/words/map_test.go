package words

import (
	"strings"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

func TestNoTwoThingsShareAGlyphInAMorgue(t *testing.T) {
	owners := map[rune]string{}
	claim := func(glyph rune, thing string) {
		if other := owners[glyph]; other != "" && other != thing {
			t.Errorf("%s and %s are both %c", thing, other, glyph)
		}
		owners[glyph] = thing
	}
	for _, glyph := range "@!/[*%$&" + string(ScrollGlyph) {
		claim(glyph, "the hero or an item")
	}
	claim(fireGlyph, "fire")
	for _, species := range game.Newest.Bestiary() {
		claim(species.Glyph, species.Key)
	}
	for terrain := game.Wall; terrain.Noun() != game.Unknown.Noun(); terrain++ {
		if terrain.Trap() {
			claim(terrainGlyph(terrain), "a trap")
		} else if terrain != game.Corridor { // it is floor
			claim(terrainGlyph(terrain), terrain.Name())
		}
	}
}

func TestAMorgueExplainsItsMapAndKeepsAnOlderOneAsItWas(t *testing.T) {
	g := game.New(game.Config{Seed: 1, Kit: game.Lancer})
	last := *g.View()
	row := *last.Cells[0]
	row[0], last.Cells[0] = game.Cell(game.Brazier), &row
	morgue := stored(t, NewMorgue("Ada", time.Now(), &last))
	if text := morgue.Text(i18n.English, g.Summary()); !strings.Contains(text, "~  brazier") || !strings.Contains(text, "? scroll of gales") {
		t.Errorf("want a legend, and the scroll as on the screen:\n%s", text)
	}
	morgue.Version, morgue.Legend = 1, nil
	if text := morgue.Text(i18n.English, g.Summary()); strings.Contains(text, "brazier") || !strings.Contains(text, "~ scroll of gales") {
		t.Errorf("a morgue of the first version has changed:\n%s", text)
	}
}
