package game

// secondNatives are the monsters that only a branch or a room has.
var secondNatives = []species{
	{Species: Species{Key: "watcher", Glyph: 'N', Hue: HueAsh, MaxHP: 12, Power: 6, Defence: 1, Speed: 70, XP: 10, MinDepth: 1, MaxDepth: 8}},
}
