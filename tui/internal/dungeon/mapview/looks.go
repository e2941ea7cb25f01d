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

func rgb(r, g, b uint8) ui.RGB { return ui.RGB{R: r, G: g, B: b} }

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
	steppingStone = &material{
		ground: ramp(238, 239, 240, 241, 242, 243),
		marks:  ramp(244, 246, 248, 250, 252, 254),
		paper:  ramp(254, 254, 253, 253, 252, 252),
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
	game.Brazier:         {glyphs: "☼ ", ascii: `\/`, ink: ui.Gold, landmark: true},
	game.Shelf:           {glyphs: "║│▌║│▌║║", ascii: "||", ink: ui.Ember, material: timber},
	game.Statue:          {glyphs: "Ω ", ascii: "8 ", ink: ui.Ash},
	game.Grave:           {glyphs: "† ", ascii: "| ", ink: ui.Frost, landmark: true},
	game.Dais:            {glyphs: "══", ascii: "_ ", ink: ui.Gold, material: carpet},
	game.Carpet:          {glyphs: "◊ ", ascii: "- ", ink: ui.Arcane, material: carpet},
	game.Reliquary:       {glyphs: "♦ ", ascii: "][", ink: ui.Gold, landmark: true},
	game.Altar:           {glyphs: "╤╤", ascii: "_+", ink: ui.Arcane, landmark: true},
	game.Gate:            {glyphs: "╓╖", ascii: "/\\", ink: ui.Blood, landmark: true},
	game.Portcullis:      {glyphs: "╫╫", ascii: "HH", ink: ui.Blood, landmark: true},
	game.Bell:            {glyphs: "♪ ", ascii: "/)", ink: ui.Gold, landmark: true},
	game.LockedReliquary: {glyphs: "♦╫", ascii: "]#", ink: ui.Ash, landmark: true},
	game.UnlitLamp:       {glyphs: "┴ ", ascii: "(_", ink: ui.Ash, landmark: true},
	game.Lamp:            {glyphs: "┴☼", ascii: "(*", ink: ui.Gold, landmark: true},
	game.Bed:             {glyphs: "°═", ascii: "=]", ink: ui.Bone, material: timber},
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
