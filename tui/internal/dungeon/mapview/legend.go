package mapview

import (
	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// A Sign is how something looks on the map, and what it means.
type Sign struct {
	Glyphs     string
	Style      term.Style
	Name, Rule i18n.Message
}

var legendTerrain = []game.Terrain{
	game.Reliquary, game.Altar, game.Gate, game.Door, game.Pillar, game.Rubble, game.Tinder, game.AshDrift, game.Water,
	game.Lava, game.Brazier, game.Shelf, game.Grave,
}

// Legend returns the signs of the ground that a player needs to know.
func Legend(t ui.Theme) (signs []Sign) {
	const light = 3
	p := paletteFor(t, game.Streets)
	add := func(look tile, name, rule i18n.Message) {
		signs = append(signs, Sign{string(look.glyphs[:]), look.style, name, rule})
	}
	add(p.ground[game.StairsDown][light][0], game.StairsDown.Noun().Name(), i18n.M("dungeon.legend.stairs_rule"))
	for _, terrain := range legendTerrain {
		add(p.ground[terrain][light][0], terrain.Noun().Name(), terrain.RuleText().Message())
	}
	add(p.ground[game.SpikeTrap][light][0], i18n.M("dungeon.legend.trap"), i18n.M("dungeon.legend.trap_rule"))
	add(p.fire[0], game.HarmFire.Name(), i18n.M("dungeon.legend.fire_rule"))
	add(p.ash[light][0], i18n.M("dungeon.legend.ash"), i18n.M("dungeon.legend.ash_rule"))
	add(tile{p.threatGlyphs, p.threat}, i18n.M("dungeon.legend.threat"), i18n.M("dungeon.legend.threat_rule"))
	return signs
}
