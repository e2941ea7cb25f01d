package mapview

import (
	"github.com/charmbracelet/x/ansi"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// A floorLook is the look of a pair of floors, a branch or a lair. Glyphs come in twos, since a cell is
// two columns wide; where there are several twos, a cell's place picks one.
type floorLook struct {
	floor, specks surface
	wall, joints  surface
	basicWall     uint8 // of the sixteen colours
	wallGlyphs    string
	accent        ui.Ink
	dais          *material // nil for the usual
	pillar        ui.Ink    // zero for the colour of the walls
	grain, ascii  string    // of lit walls with few colours or none, and in ASCII; empty for plain ones
}

// gloom is the lit floor in 256 colours. Their darkest reds and browns would
// drown the figures, so the warmth is left to the specks and the walls.
var gloom = bands{233, 234, 234, 235, 235, 236}

// floorLooks has a row for each theme, and for the noun of each lair.
var floorLooks = map[game.Theme]floorLook{
	game.Streets: {
		floor:     surface{rgb(112, 62, 22), rgb(24, 17, 16), gloom},
		specks:    surface{rgb(226, 150, 70), rgb(74, 56, 46), bands{94, 130, 130, 166, 166, 208}},
		wall:      surface{rgb(232, 160, 88), rgb(66, 48, 42), bands{94, 94, 130, 130, 172, 172}},
		joints:    surface{rgb(150, 88, 44), rgb(36, 26, 24), bands{234, 234, 52, 52, 94, 94}},
		basicWall: 3, wallGlyphs: "┴┬", accent: ui.Ember,
	},
	game.Crypts: {
		floor:     surface{rgb(84, 66, 30), rgb(14, 22, 22), gloom},
		specks:    surface{rgb(200, 176, 100), rgb(48, 72, 68), bands{94, 94, 136, 136, 172, 172}},
		wall:      surface{rgb(196, 186, 124), rgb(34, 62, 62), bands{23, 23, 65, 65, 108, 144}},
		joints:    surface{rgb(112, 112, 70), rgb(18, 34, 36), bands{233, 233, 235, 23, 23, 58}},
		basicWall: 6, wallGlyphs: "─┼─┼∩│─┼", accent: ui.Frost,
	},
	game.Archive: {
		floor:     surface{rgb(108, 50, 40), rgb(24, 14, 28), gloom},
		specks:    surface{rgb(214, 132, 96), rgb(70, 48, 82), bands{95, 95, 131, 131, 167, 173}},
		wall:      surface{rgb(222, 164, 132), rgb(58, 40, 76), bands{95, 95, 131, 131, 173, 173}},
		joints:    surface{rgb(146, 90, 78), rgb(32, 22, 44), bands{234, 234, 52, 52, 95, 95}},
		basicWall: 5, wallGlyphs: "═╬", accent: ui.Arcane,
	},
	game.Furnace: {
		floor:     surface{rgb(118, 34, 14), rgb(26, 10, 10), gloom},
		specks:    surface{rgb(250, 120, 40), rgb(92, 34, 26), bands{88, 124, 124, 160, 166, 202}},
		wall:      surface{rgb(104, 76, 70), rgb(44, 32, 34), bands{52, 52, 52, 52, 88, 88}},
		joints:    surface{rgb(255, 150, 50), rgb(120, 30, 18), bands{124, 124, 160, 166, 202, 208}},
		basicWall: 1, wallGlyphs: "╥╨", accent: ui.Blood,
	},

	game.Cistern: floorLook{
		wall: ramp(23, 23, 30, 30, 37, 73), joints: ramp(233, 233, 17, 17, 23, 23), specks: ramp(24, 24, 30, 31, 37, 74),
		wallGlyphs: "┬┴", dais: steppingStone, grain: "█▄", ascii: "#######~", basicWall: 6, accent: ui.Frost,
	}.floored(),
	game.Library: floorLook{
		wall: ramp(52, 88, 88, 124, 124, 131), joints: ramp(94, 136, 136, 178, 178, 220), specks: ramp(94, 130, 136, 172, 178, 214),
		wallGlyphs: "╤╧", grain: "█▐", ascii: "#######|", basicWall: 1, accent: ui.Ember,
	}.floored(),
	game.Catacomb: floorLook{
		wall: ramp(238, 240, 242, 101, 144, 144), joints: ramp(232, 233, 235, 239, 240, 101), specks: ramp(238, 240, 101, 137, 180, 223),
		wallGlyphs: "°°∩∩°∩∩°", grain: "▓░", ascii: `#######"`, basicWall: 7, accent: ui.Bone,
	}.floored(),
	game.Arena: floorLook{
		wall: ramp(95, 131, 131, 167, 173, 209), joints: ramp(234, 52, 52, 88, 88, 94), specks: ramp(94, 94, 136, 136, 137, 179),
		wallGlyphs: "╨─", grain: "█▀", ascii: "#######_", basicWall: 3, accent: ui.Gold,
	}.floored(),
	game.Caves: floorLook{
		wall: ramp(22, 22, 28, 64, 65, 71), joints: ramp(233, 233, 234, 22, 22, 22), specks: ramp(22, 28, 64, 70, 71, 107),
		wallGlyphs: "▓▒▒▓░▓▓░", grain: "▓▒▒▓█▓▓█", ascii: "#######,", basicWall: 2, accent: ui.Poison,
	}.floored(),
	game.Dormitory: floorLook{
		wall: ramp(60, 60, 61, 103, 104, 146), joints: ramp(234, 17, 17, 60, 60, 61), specks: ramp(60, 61, 67, 104, 110, 153),
		wallGlyphs: "│ ┼─", grain: "█▌", ascii: "#######-", basicWall: 4, accent: ui.Frost,
	}.floored(),
	game.Mine: floorLook{
		wall: ramp(236, 58, 94, 94, 94, 130), joints: ramp(94, 136, 178, 178, 220, 220), specks: ramp(58, 94, 94, 136, 137, 179),
		wallGlyphs: ".∙╦╦∙.·∙", grain: "▓█╦╦█▓▓▓", ascii: "#######:", basicWall: 3, accent: ui.Gold,
	}.floored(),
	game.Dunes: floorLook{
		wall: ramp(239, 101, 101, 144, 144, 187), joints: ramp(234, 235, 237, 238, 240, 241), specks: ramp(240, 241, 243, 245, 247, 250),
		wallGlyphs: `/\\//\_/`, grain: "▄██▄", ascii: "#######/", basicWall: 7, accent: ui.Ash,
	}.floored(),
	game.Causeways: floorLook{
		wall: ramp(234, 235, 235, 236, 236, 237), joints: ramp(54, 55, 56, 92, 93, 135), specks: ramp(88, 124, 160, 166, 202, 208),
		wallGlyphs: `\\\///\\`, grain: "▀██▀", ascii: `#######\`, basicWall: 5, accent: ui.Arcane,
	}.floored(),
	game.Bazaar: floorLook{
		wall: ramp(53, 89, 125, 125, 162, 168), joints: ramp(23, 30, 30, 37, 37, 44), specks: ramp(96, 132, 133, 169, 175, 218),
		wallGlyphs: "▌▌", grain: "█▓", ascii: "#######;", basicWall: 5, accent: ui.Arcane,
	}.floored(),

	"lair.bull_ring": floorLook{
		wall: ramp(94, 136, 136, 178, 178, 220), joints: ramp(52, 52, 88, 88, 124, 124), specks: ramp(94, 130, 137, 173, 179, 222),
		wallGlyphs: "╦╩", grain: "█▀", ascii: "#######_", basicWall: 3, accent: ui.Gold,
	}.floored(),
	"lair.belfry": floorLook{
		wall: ramp(59, 60, 66, 103, 109, 152), joints: ramp(233, 234, 236, 238, 59, 60), specks: ramp(238, 239, 59, 60, 60, 66),
		wallGlyphs: "┴┴", grain: "█▄", ascii: "#######'", basicWall: 6, accent: ui.Frost,
	}.floored(),
	"lair.chandlery": floorLook{
		wall: ramp(101, 137, 180, 223, 223, 230), joints: ramp(58, 94, 137, 137, 179, 180), specks: ramp(94, 95, 95, 137, 137, 180),
		wallGlyphs: "╥││╥", grain: "▀██▌", ascii: "#######,", basicWall: 7, accent: ui.Bone,
	}.floored(),
	"lair.eel_pool": floorLook{
		wall: ramp(23, 23, 29, 29, 35, 72), joints: ramp(232, 233, 17, 17, 18, 18), specks: ramp(23, 29, 30, 36, 72, 79),
		wallGlyphs: "°○○°", grain: "▓▒▒▓", ascii: "#######~", basicWall: 4, accent: ui.Frost,
	}.floored(),
	"lair.smithy": floorLook{
		wall: ramp(236, 238, 239, 241, 242, 244), joints: ramp(88, 130, 166, 202, 208, 214), specks: ramp(95, 131, 166, 172, 208, 214),
		wallGlyphs: "╪╪", grain: "█▐", ascii: "#######=", basicWall: 7, accent: ui.Ember,
	}.floored(),
	"lair.last_library": floorLook{
		wall: ramp(53, 54, 54, 91, 97, 140), joints: ramp(94, 136, 178, 178, 220, 229), specks: ramp(60, 97, 98, 140, 141, 183),
		wallGlyphs: "≡≡", grain: "█≡", ascii: "#######|", basicWall: 5, accent: ui.Arcane,
	}.floored(),
	"lair.casting_floor": floorLook{
		wall: ramp(52, 94, 94, 130, 130, 166), joints: ramp(232, 233, 234, 235, 52, 52), specks: ramp(240, 242, 244, 138, 181, 217),
		wallGlyphs: "╔╝", grain: "▄▀", ascii: "#######/", basicWall: 1, accent: ui.Ember,
	}.floored(),
	"lair.hatchery": floorLook{
		wall: ramp(58, 58, 100, 106, 142, 148), joints: ramp(22, 22, 22, 28, 64, 64), specks: ramp(58, 64, 100, 106, 148, 149),
		wallGlyphs: "○°°○○○", grain: "▓░░▓", ascii: "#######:", basicWall: 2, accent: ui.Poison,
	}.floored(),
	"lair.hall_of_the_pyre": floorLook{
		wall: ramp(233, 234, 234, 235, 235, 236), joints: ramp(130, 166, 202, 208, 214, 220), specks: ramp(88, 88, 124, 130, 166, 166),
		wallGlyphs: "╨╨", grain: "█▄", ascii: "#######;", basicWall: 1, accent: ui.Ember,
	}.floored(),
	"lair.hall_of_horns": floorLook{
		wall: ramp(95, 138, 144, 187, 187, 230), joints: ramp(52, 52, 88, 88, 124, 124), specks: ramp(88, 124, 131, 167, 174, 217),
		wallGlyphs: "╚╝", grain: "▀█", ascii: `#######\`, basicWall: 7, accent: ui.Blood,
	}.floored(),
	"lair.hall_of_lanterns": floorLook{
		wall: ramp(234, 235, 53, 53, 54, 54), joints: ramp(136, 178, 178, 220, 221, 228), specks: ramp(59, 60, 60, 97, 97, 104),
		wallGlyphs: "╬∙", grain: "█▌", ascii: "#######-", basicWall: 4, accent: ui.Gold,
	}.floored(),
	"lair.hall_of_graves": floorLook{
		wall: ramp(238, 59, 96, 96, 103, 139), joints: ramp(232, 233, 234, 235, 236, 53), specks: ramp(59, 65, 66, 72, 108, 151),
		wallGlyphs: "†┴", grain: "▓█", ascii: `#######"`, basicWall: 5, accent: ui.Arcane,
	}.floored(),
}

// ramp is a surface whose true colours run between the ends of its bands.
func ramp(indices ...uint8) surface {
	trueColour := func(index uint8) ui.RGB {
		r, g, b, _ := ansi.IndexedColor(index).RGBA()
		return rgb(uint8(r>>8), uint8(g>>8), uint8(b>>8))
	}
	return surface{trueColour(indices[game.MaxLight-1]), trueColour(indices[0]).Mix(ui.RGB{}, 0.45), bands(indices)}
}

// floored gives a look a dark floor in the colour of its specks, and pillars that stand out on it.
func (l floorLook) floored() floorLook {
	l.floor = surface{l.specks.lit.Mix(ui.RGB{}, 0.68), l.specks.dim.Mix(rgb(14, 12, 14), 0.8), gloom}
	l.pillar = l.accent
	return l
}
