package game

// A floorPlan says what a floor holds.
type floorPlan struct {
	noun        Noun
	theme       Theme
	size        extent
	monsters    int // or packs
	awake       int // percent of them
	consumables int // besides the sure finds
	weapons     int
	armours     int
	runestones  int
	purses      int
	traps       int
	market      bool
	reliquary   bool // in a designed room
	altar       bool // likewise
	treasuries  int  // other designed rooms
	sureFinds   []string
	build       func(*builder) // its own generator, if not buildRooms

	// Of a branch.
	minDepth    int
	prize       string // in the letters of a design, laid beside the stairs down
	ownMonsters bool   // its rule leaves no room for squads

	rule *perk // filled by index: the perk with its noun, if there is one
}

// An extent is the part of the map that a floor fills, and how many times it
// is halved into rooms.
type extent struct {
	Point
	splits int
}
