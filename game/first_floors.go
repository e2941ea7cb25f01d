package game

import "slices"

// The first floors are small so that a run gets going, and the last so that it
// comes to the point.
var (
	small  = extent{Point{52, 32}, 3}
	medium = extent{Point{64, 38}, 4}
	large  = extent{Point{Width, Height}, 4}
)

var firstFloors = [MaxDepth + 1]floorPlan{
	1: {noun: "floor.buried_gate", theme: Streets, size: small, monsters: 10, awake: 35,
		consumables: 3, weapons: 1, purses: 3, traps: 2, sureFinds: []string{"ration"}},
	2: {noun: "floor.cinder_streets", theme: Streets, size: small, monsters: 8, awake: 30,
		consumables: 3, purses: 4, traps: 4, market: true, sureFinds: []string{"ration", "healing"}},
	3: {noun: "floor.drowned_crypts", theme: Crypts, size: medium, monsters: 10, awake: 30,
		consumables: 3, weapons: 1, purses: 4, traps: 5, sureFinds: []string{"ration", "healing", "whetstone"}},
	4: {noun: "floor.ossuary", theme: Crypts, size: large, monsters: 13, awake: 35,
		consumables: 3, weapons: 1, armours: 1, purses: 4, traps: 6, market: true, sureFinds: []string{"ration", "healing"}},
	5: {noun: "floor.scriptorium", theme: Archive, size: large, monsters: 22, awake: 45,
		consumables: 3, weapons: 1, armours: 1, purses: 4, traps: 6, sureFinds: []string{"ration", "whetstone"}},
	6: {noun: "floor.smouldering_stacks", theme: Archive, size: large, monsters: 19, awake: 40,
		consumables: 3, weapons: 1, armours: 1, purses: 4, traps: 7, market: true, sureFinds: []string{"ration"}},
	7: {noun: "floor.great_forge", theme: Furnace, size: large, monsters: 21, awake: 45,
		consumables: 3, weapons: 1, armours: 1, purses: 4, traps: 7, sureFinds: []string{"ration", "whetstone"}},
	8: {noun: "floor.court_of_ash", theme: Furnace, size: small, monsters: 5, awake: 40,
		consumables: 2, purses: 3, traps: 4, market: true, sureFinds: []string{"healing"}},
}

var firstStyles = map[Theme]style{
	Streets: {45, Pillar, []feature{{Tinder, 35, 40}, {AshDrift, 55, 4}, {Rubble, 60, 6}, {Brazier, 25, 1}, {Water, 8, 10}}},
	Crypts:  {65, Pillar, []feature{{Water, 70, 55}, {Rubble, 50, 5}, {Statue, 30, 1}, {AshDrift, 20, 2}, {Brazier, 15, 1}}},
	Archive: {85, Shelf, []feature{{Tinder, 80, 70}, {Brazier, 45, 1}, {AshDrift, 35, 3}, {Rubble, 20, 3}}},
	Furnace: {35, Statue, []feature{{Lava, 65, 22}, {Scorched, 60, 25}, {Brazier, 55, 1}, {AshDrift, 35, 3}, {Rubble, 30, 4}}},
}

var market = design{noun: "room.ash_market", rows: []string{
	`Y-----Y`,
	`-W-W-W-`,
	`-W-W-W-`,
	`Y-----Y`,
}}

var throneRoom = design{noun: "room.throne_room", grand: true, rows: []string{
	`}}..Y.._&_..Y..}}`,
	`}......_K_......}`,
	`...0.........0...`,
	`.;.............;.`,
	`...0....=....0...`,
	`}......===......}`,
	`}}..Y.......Y..}}`,
}}

var firstTreasuries = []design{
	{noun: "room.dead_garden", theme: Streets, rows: []string{
		`""""""""Y`,
		`""N"["M""`,
		`"""$=?"""`,
		`Y""""""""`,
	}},
	{noun: "room.fallen_watchtower", theme: Streets, rows: []string{
		`.###:##.`,
		`##N..[##`,
		`:..$.M?#`,
		`###;###.`,
	}},
	{noun: "room.flooded_shrine", theme: Crypts, rows: []string{
		`8=======8`,
		`==M_?_N==`,
		`===_$_===`,
		`8=======8`,
	}},
	{noun: "room.champions_tomb", theme: Crypts, rows: []string{
		`#########`,
		`+.^.N._/#`,
		`#..._M_$#`,
		`#########`,
	}},
	{noun: "room.forbidden_stacks", theme: Archive, rows: []string{
		`HHHH"HHHH`,
		`H?"M"N"?H`,
		`H"HH"HH"H`,
		`"""Y"Y"""`,
	}},
	{noun: "room.reading_room", theme: Archive, rows: []string{
		`HH"H"H"HH`,
		`"M""/""N"`,
		`""*"$"*""`,
		`HH"H"H"HH`,
	}},
	{noun: "room.crucible", theme: Furnace, rows: []string{
		`.}}}}}}}.`,
		`}}?_M_$}}`,
		`}}}_M_}}}`,
		`.}}}.}}}.`,
	}},
	{noun: "room.royal_armoury", theme: Furnace, rows: []string{
		`8.8.8.8.8`,
		`.M._/_.M.`,
		`.^._?_.^.`,
		`8.8.8.8.8`,
	}},
}

// firstDesigns gives the two floors of a theme different treasuries.
func firstDesigns(b *builder) []*design {
	designs := []*design{&throneRoom}
	if b.Depth < MaxDepth {
		themed := slices.DeleteFunc(slices.Clone(b.rules.treasuries), func(d design) bool { return d.theme != b.plan.theme })
		shuffle(stream(b.seed, designStream, (b.Depth-1)/2), themed)
		designs[0] = &themed[b.Depth%2]
	}
	if b.plan.market {
		designs = append(designs, &market)
	}
	return designs
}
