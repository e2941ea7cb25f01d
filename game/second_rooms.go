package game

// The designed rooms. Each has something worth having, and a reason to think before taking it.

// reliquaryRooms also hold the stairs down, so that nobody misses a relic. Those
// of the first floor each teach one use of the ground.
var reliquaryRooms = []design{
	{noun: "room.wayside_shrine", minDepth: 1, maxDepth: 1, rows: []string{ // the short way in is the loud one
		`.:::::.`,
		`8.._..8`,
		`8.M{..8`,
		`8.._..8`,
		`.8.;.8.`,
	}},
	{noun: "room.overgrown_chapel", minDepth: 1, maxDepth: 1, rows: []string{ // burn the sleepers where they lie
		`Y"""""Y`,
		`""M_"""`,
		`""_{_""`,
		`"""_M""`,
		`Y"""""Y`,
	}},
	{noun: "room.pilgrims_well", minDepth: 1, maxDepth: 1, rows: []string{ // close on a slinger from behind pillars
		`0.....0`,
		`..===..`,
		`.0={a0.`,
		`..===..`,
		`0.....0`,
	}},
	{noun: "room.toll_house", minDepth: 1, maxDepth: 1, rows: []string{ // draw the keeper over its own traps
		`.##^##.`,
		`##...##`,
		`^.m{..+`,
		`##...##`,
		`.##^##.`,
	}},
	{noun: "room.hall_of_watchers", minDepth: 4, maxDepth: 8, catch: "catch.watchers", rows: []string{
		`8.....8`,
		`.._._..`,
		`.0.{.0.`,
		`.._._..`,
		`...8...`,
	}},
	{noun: "room.saints_pyre", minDepth: 4, maxDepth: 8, catch: "catch.pyre", rows: []string{
		`""""""=`,
		`"Y"""""`,
		`"""{"""`,
		`"""""Y"`,
		`=""""""`,
	}},
	{noun: "room.belfry", minDepth: 4, maxDepth: 8, catch: "catch.bell", rows: []string{
		`M#####M`,
		`.#._.#.`,
		`.#_{_#.`,
		`.#._.#.`,
		`.##+##.`,
	}},
	{noun: "room.counting_house", minDepth: 4, maxDepth: 8, catch: "catch.tithe", rows: []string{
		`HHH.HHH`,
		`H.._..H`,
		`.M_{_..`,
		`H.._..H`,
		`HHH.HHH`,
	}},
}

var altarRooms = []design{
	{noun: "room.drowned_altar", maxDepth: 8, rows: []string{
		`8=====8`,
		`==M=?==`,
		`===(===`,
		`====M==`,
		`8=====8`,
	}},
	{noun: "room.ember_altar", maxDepth: 8, rows: []string{ // one bridge, and lava to be thrown against
		`.}}}}}.`,
		`}}_(_}}`,
		`}}_N_}}`,
		`.}}.}}.`,
	}},
	{noun: "room.votive_altar", maxDepth: 8, catch: "catch.choice", rows: []string{ // the bargain, or an offering
		`Y.....Y`,
		`.P_(_T.`,
		`Y.....Y`,
	}},
	{noun: "room.dust_altar", maxDepth: 8, rows: []string{ // a trail of drifts leads past the guards
		`;.0.0.;`,
		`.;N.M;.`,
		`..;(;..`,
		`.:.;.:.`,
		`;.0.0.;`,
	}},
	{noun: "room.hunters_altar", maxDepth: 8, catch: "catch.snare", rows: []string{
		`M.:.:.M`,
		`.^._.^.`,
		`.._(_..`,
		`.^._.^.`,
	}},
}

var treasureRooms = []design{
	{noun: "room.quartermasters_store", maxDepth: 8, catch: "catch.choice", rows: []string{
		`8.8.8.8`,
		`./.[.T.`,
		`8.8.8.8`,
	}},
	{noun: "room.apothecary", maxDepth: 8, catch: "catch.choice", rows: []string{
		`HHHHHHH`,
		`HP.?.%H`,
		`H.....H`,
	}},
	{noun: "room.scribes_cell", maxDepth: 8, catch: "catch.choice", rows: []string{
		`HH"H"HH`,
		`"~"~"~"`,
		`HH"H"HH`,
	}},
	{noun: "room.gilded_idol", maxDepth: 8, catch: "catch.bell", rows: []string{
		`0..8..0`,
		`.._$_..`,
		`..$_$..`,
		`0.....0`,
	}},
	{noun: "room.powder_store", maxDepth: 6, rows: []string{ // one spark, and the bloats kill the guard
		`"""""""`,
		`"b"N"b"`,
		`"""b?""`,
		`""/"""Y`,
	}},
	{noun: "room.kennels", maxDepth: 3, rows: []string{ // meet the pack in its own doorway
		`#######`,
		`#j.%.j#`,
		`#?.j.$#`,
		`###+###`,
	}},
	{noun: "room.trappers_den", maxDepth: 8, rows: []string{ // the guard takes the short way, over the traps
		`.#####.`,
		`v^.N.[#`,
		`.####.#`,
		`...:..#`,
		`.######`,
	}},
	{noun: "room.bone_pit", maxDepth: 8, rows: []string{ // there is one quiet way in
		`.:::::.`,
		`::.M.::`,
		`::/.N::`,
		`::.::::`,
		`.:.:::.`,
	}},
	{noun: "room.ash_garden", maxDepth: 8, rows: []string{ // too strong to fight, so rob them from the clouds
		`;..;..;`,
		`.;N?N;.`,
		`;.;P;.;`,
		`..;.;..`,
	}},
	{noun: "room.thirsting_blade", minDepth: 3, maxDepth: 8, catch: "catch.blood", rows: []string{
		`Y.._..Y`,
		`.._R_..`,
		`Y.._..Y`,
	}},
	{noun: "room.honour_guard", maxDepth: 8, catch: "catch.watchers", rows: []string{
		`.0...0.`,
		`8._[_.8`,
		`.0...0.`,
	}},
	{noun: "room.slingers_gallery", maxDepth: 4, rows: []string{ // shots pass between the statues, and you do not
		`.a.?.a#`,
		`888888#`,
		`.......`,
		`.0.0.0.`,
	}},
	{noun: "room.plague_larder", maxDepth: 8, catch: "catch.venom", rows: []string{
		`HH=H=HH`,
		`=%=M=P=`,
		`HH===HH`,
	}},
	{noun: "room.baited_hoard", maxDepth: 8, catch: "catch.snare", rows: []string{
		`M:...:M`,
		`:.._..:`,
		`..$T$..`,
		`:.._..:`,
	}},
	{noun: "room.guardroom", maxDepth: 8, rows: []string{ // each brazier can be tipped over a bunk
		`..Y.Y..`,
		`#"M"M"#`,
		`#"?"$"#`,
		`###+###`,
	}},
	{noun: "room.cold_forge", minDepth: 3, maxDepth: 8, catch: "catch.pyre", rows: []string{
		`.}}}}}.`,
		`Y"T_/"Y`,
		`"""""""`,
		`..===..`,
	}},
	{noun: "room.misers_vault", minDepth: 3, maxDepth: 8, catch: "catch.tithe", rows: []string{ // best robbed with an empty purse
		`#######`,
		`#P_R_?#`,
		`###+###`,
	}},
	{noun: "room.leechs_surgery", maxDepth: 8, catch: "catch.blood", rows: []string{
		`H=====H`,
		`=P_T_P=`,
		`H=====H`,
	}},
}
