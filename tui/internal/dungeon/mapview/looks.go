package mapview

import (
	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// bands is one of the 256 colours for each light level, from the edge of sight
// in to the torch. They are chosen by eye: the nearest to a dark warm colour
// is nearly always a grey.
type bands [game.MaxLight]uint8

// A surface is a material as it looks in torchlight.
type surface struct {
	lit, dim ui.RGB // in true colour, beside the torch and at the edge of sight
	bands    bands
}

// A floorLook is the look of a pair of floors. Glyphs come in twos, since a cell is
// two columns wide; where there are several twos, a cell's place picks one.
type floorLook struct {
	floor, specks surface
	wall, joints  surface
	basicWall     uint8 // of the sixteen colours
	wallGlyphs    string
	accent        ui.Ink
}

func rgb(r, g, b uint8) ui.RGB { return ui.RGB{R: r, G: g, B: b} }

// gloom is the lit floor in 256 colours. Their darkest reds and browns would
// drown the figures, so the warmth is left to the specks and the walls.
var gloom = bands{233, 234, 234, 235, 235, 236}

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
}

// The light theme is a map on parchment, with the torch as a wash of amber.
var (
	paperFloor  = surface{rgb(255, 208, 130), rgb(248, 236, 212), bands{230, 230, 230, 229, 229, 222}}
	paperSpecks = surface{rgb(176, 104, 30), rgb(190, 168, 136), bands{180, 180, 180, 179, 173, 172}}
)

// A material is ground that has a colour of its own.
type material struct {
	ground, marks surface
	paper         surface // the ground in the light theme
}

var (
	water = &material{
		ground: surface{rgb(30, 88, 108), rgb(10, 26, 44), bands{233, 233, 17, 17, 17, 17}},
		marks:  surface{rgb(190, 214, 190), rgb(40, 84, 120), bands{24, 25, 31, 38, 74, 117}},
		paper:  surface{rgb(160, 212, 228), rgb(214, 232, 240), bands{195, 195, 195, 153, 153, 153}},
	}
	lava = &material{
		ground: surface{rgb(244, 96, 12), rgb(196, 52, 8), bands{160, 160, 166, 202, 202, 202}},
		marks:  surface{rgb(255, 226, 110), rgb(255, 160, 40), bands{208, 208, 214, 220, 220, 227}},
		paper:  surface{rgb(255, 140, 60), rgb(255, 160, 90), bands{209, 209, 209, 208, 208, 208}},
	}
	carpet = &material{
		ground: surface{rgb(100, 30, 72), rgb(36, 14, 38), gloom},
		marks:  surface{rgb(176, 84, 96), rgb(70, 34, 66), bands{53, 89, 89, 125, 125, 125}},
		paper:  surface{rgb(240, 190, 214), rgb(244, 222, 232), bands{225, 225, 225, 218, 218, 218}},
	}
	timber = &material{
		ground: surface{rgb(74, 36, 14), rgb(34, 20, 12), bands{234, 234, 234, 234, 52, 52}},
		marks:  surface{rgb(255, 196, 104), rgb(140, 92, 48), bands{130, 172, 172, 214, 214, 221}},
		paper:  surface{rgb(226, 176, 110), rgb(230, 204, 164), bands{223, 223, 223, 180, 180, 180}},
	}
)

// A terrainLook is how one kind of terrain is drawn, on any floor.
type terrainLook struct {
	glyphs, ascii string
	ink           ui.Ink
	material      *material // nil stands on the floor
	landmark      bool      // keeps its colour in memory
}

var terrainLooks = map[game.Terrain]terrainLook{
	game.Rubble:          {glyphs: ".:,::.:,", ascii: ": ", ink: ui.Ash},
	game.Door:            {glyphs: "╞╡", ascii: "++", ink: ui.Ember, material: timber, landmark: true},
	game.OpenDoor:        {glyphs: "' ", ascii: "' ", ink: ui.Ember},
	game.StairsDown:      {glyphs: "> ", ascii: "> ", ink: ui.Gold, landmark: true},
	game.StairsUp:        {glyphs: "< ", ascii: "< ", ink: ui.Bone, landmark: true},
	game.Tinder:          {glyphs: `"'"",""'`, ascii: `" `, ink: ui.Poison},
	game.Scorched:        {glyphs: "` ., `. ", ascii: "` ", ink: ui.Dim},
	game.AshDrift:        {glyphs: "░░", ascii: "; ", ink: ui.Ash},
	game.Water:           {glyphs: "~  ~~~~ ", ascii: "= ", ink: ui.Frost, material: water},
	game.Lava:            {glyphs: "≈≈≈  ≈≈≈", ascii: "}}", ink: ui.Blood, material: lava, landmark: true},
	game.Brazier:         {glyphs: "☼ ", ascii: "Y ", ink: ui.Gold, landmark: true},
	game.Shelf:           {glyphs: "║│▌║│▌║║", ascii: "||", ink: ui.Ember, material: timber},
	game.Statue:          {glyphs: "Ω ", ascii: "8 ", ink: ui.Ash},
	game.Grave:           {glyphs: "† ", ascii: "| ", ink: ui.Frost, landmark: true},
	game.Dais:            {glyphs: "══", ascii: "_ ", ink: ui.Gold, material: carpet},
	game.Carpet:          {glyphs: "◊ ", ascii: "- ", ink: ui.Arcane, material: carpet},
	game.Reliquary:       {glyphs: "♦ ", ascii: "][", ink: ui.Gold, landmark: true},
	game.Altar:           {glyphs: "╤╤", ascii: "_+", ink: ui.Arcane, landmark: true},
	game.Gate:            {glyphs: "╓╖", ascii: "/\\", ink: ui.Blood, landmark: true},
	game.Portcullis:      {glyphs: "╫╫", ascii: "HH", ink: ui.Blood, landmark: true},
	game.Bell:            {glyphs: "∩ ", ascii: "/)", ink: ui.Gold, landmark: true},
	game.LockedReliquary: {glyphs: "♦x", ascii: "]x", ink: ui.Ash, landmark: true},
	game.UnlitLamp:       {glyphs: "¡ ", ascii: "i'", ink: ui.Ash, landmark: true},
	game.Lamp:            {glyphs: "¡*", ascii: "i*", ink: ui.Gold, landmark: true},
	game.Bed:             {glyphs: "o═", ascii: "o=", ink: ui.Bone, material: timber},
	game.SpikeTrap:       {glyphs: "^ ", ascii: "^ ", ink: ui.Bone, landmark: true},
	game.FireTrap:        {glyphs: "^*", ascii: "^*", ink: ui.Blood, landmark: true},
	game.SnareTrap:       {glyphs: "^_", ascii: "^_", ink: ui.Poison, landmark: true},
	game.AlarmTrap:       {glyphs: "^)", ascii: "^)", ink: ui.Arcane, landmark: true},
}

// inkBands holds each ink as a glyph in torchlight. Even the dimmest must be
// easy to read: it may be a monster.
var inkBands = map[ui.Ink]bands{
	ui.Dim:    {238, 239, 240, 241, 242, 243},
	ui.Ash:    {244, 245, 247, 249, 251, 253},
	ui.Bone:   {248, 250, 187, 230, 230, 231},
	ui.Ember:  {166, 172, 208, 208, 214, 215},
	ui.Gold:   {136, 178, 178, 220, 221, 227},
	ui.Blood:  {167, 167, 203, 203, 203, 203},
	ui.Poison: {65, 71, 107, 113, 149, 155},
	ui.Arcane: {98, 104, 141, 141, 147, 183},
	ui.Frost:  {67, 74, 74, 117, 117, 159},
}
