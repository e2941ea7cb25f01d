package game

// Terrain is what a cell is made of. Replays store these numbers, so new
// terrain goes at the end.
type Terrain uint8

// The kinds of terrain. [Terrain.Rule] says what each does.
const (
	Unknown Terrain = iota // never seen
	Wall
	Floor
	Corridor
	Pillar
	Rubble
	Door
	OpenDoor // a door with someone in it: only in views
	StairsDown
	StairsUp
	Tinder
	Scorched
	AshDrift
	Water
	Lava
	Brazier
	Shelf
	Statue
	Grave
	Dais
	Carpet
	SpikeTrap
	FireTrap
	SnareTrap
	AlarmTrap
	terrainCount
)

type terrainTraits uint8

const (
	walkable terrainTraits = 1 << iota
	opaque
	flammable
	glowing
	trapped
)

var terrains = [terrainCount]struct {
	glyph  byte // also its letter in a save, so each is distinct
	name   string
	traits terrainTraits
	rule   string
}{
	Unknown:    {' ', "darkness", opaque, ""},
	Wall:       {'#', "wall", opaque, ""},
	Floor:      {'.', "floor", walkable, ""},
	Corridor:   {',', "corridor", walkable, ""},
	Pillar:     {'0', "pillar", opaque, "Blocks sight and shots."},
	Rubble:     {':', "rubble", walkable, "Crunches underfoot: sleepers nearby stir."},
	Door:       {'+', "door", walkable | opaque | flammable, "Blocks sight, and swings shut behind you. Burns."},
	OpenDoor:   {'\'', "open door", walkable | flammable, "Open while someone stands in it."},
	StairsDown: {'>', "stairs down", walkable, "Monsters do not follow, but they heal while you are away."},
	StairsUp:   {'<', "stairs up", walkable, "Floors stay as you left them."},
	Tinder:     {'"', "tinder", walkable | flammable, "Fire races through it."},
	Scorched:   {'`', "scorched ground", walkable, ""},
	AshDrift:   {';', "ash drift", walkable, "Step in to raise a cloud that hides you."},
	Water:      {'=', "shallow water", walkable, "Nothing burns here."},
	Lava:       {'}', "lava", glowing, "Sears whatever is thrown against it."},
	Brazier:    {'Y', "brazier", glowing, "Walk into it to spill fire on the far side."},
	Shelf:      {'H', "bookshelf", opaque | flammable, "Blocks sight. Burns."},
	Statue:     {'8', "statue", 0, "Blocks the way, but not sight or shots."},
	Grave:      {'|', "grave", walkable, "Another hero fell here."},
	Dais:       {'_', "dais", walkable, ""},
	Carpet:     {'-', "market carpet", walkable, "Pick up a ware to buy it. Drop gear here to sell it."},
	SpikeTrap:  {'^', "spike trap", walkable | trapped, "Wounds whoever steps on it, through armour. Hunting monsters blunder in."},
	FireTrap:   {'*', "fire trap", walkable | trapped, "Bursts into flame all round. Hunting monsters blunder in."},
	SnareTrap:  {'v', "snare", walkable | trapped, "Holds whoever steps in it. Hunting monsters blunder in."},
	AlarmTrap:  {'!', "alarm plate", walkable | trapped, "Rings a bell that brings monsters from far around."},
}

// traitsOf is the traits column alone, for the inner loops of sight and paths.
var traitsOf = func() (traits [256]terrainTraits) {
	for t := range terrainCount {
		traits[t] = terrains[t].traits
	}
	return traits
}()

func (t Terrain) has(trait terrainTraits) bool { return traitsOf[t]&trait != 0 }

// known maps terrain from a later version's replay to Unknown.
func (t Terrain) known() Terrain {
	if t >= terrainCount {
		return Unknown
	}
	return t
}

// Name is what the terrain is called, such as "ash drift".
func (t Terrain) Name() string { return terrains[t.known()].name }

// Rule says what the terrain does, or is empty for plain ground and walls.
func (t Terrain) Rule() string { return terrains[t.known()].rule }

// Glyph is the terrain's ASCII character on a plain-text map.
func (t Terrain) Glyph() rune {
	switch {
	case t.Trap():
		return '^'
	case t == Corridor:
		return '.'
	}
	return rune(terrains[t.known()].glyph)
}

// Walkable reports whether a creature can stand on the terrain.
func (t Terrain) Walkable() bool { return t.has(walkable) }

// Opaque reports whether the terrain blocks sight.
func (t Terrain) Opaque() bool { return t.has(opaque) }

// Flammable reports whether fire spreads to the terrain.
func (t Terrain) Flammable() bool { return t.has(flammable) }

// Trap reports whether the terrain is a trap. Views show only known traps.
func (t Terrain) Trap() bool { return t.has(trapped) }

// MaxLight is the light level beside the torch. The edge of sight has level 1.
const MaxLight = 6

// A Cell is what the player knows of one place. The zero Cell was never seen.
// Replays store cells, so the layout is fixed: bits 0-5 hold the terrain, 6-8
// the light, 9 fire, 10 ash and 11 a threat.
type Cell uint16

const (
	cellTerrain    Cell = 1<<6 - 1
	cellLightShift      = 6
	cellLight      Cell = 7 << cellLightShift
	cellFire       Cell = 1 << 9
	cellAsh        Cell = 1 << 10
	cellThreat     Cell = 1 << 11
)

// Terrain is the terrain as last seen.
func (c Cell) Terrain() Terrain { return Terrain(c & cellTerrain) }

// Seen reports whether the cell is in sight or remembered.
func (c Cell) Seen() bool { return c.Terrain() != Unknown }

// Visible reports whether the cell is in sight now.
func (c Cell) Visible() bool { return c&cellLight != 0 }

// Light is 0 out of sight, and from 1 to [MaxLight] in sight.
func (c Cell) Light() int { return int(c & cellLight >> cellLightShift) }

// Fire reports whether the cell is seen to burn.
func (c Cell) Fire() bool { return c&cellFire != 0 }

// Ash reports whether a cloud of ash is seen there. It blocks sight, and hides
// whoever is in it from all but their neighbours.
func (c Cell) Ash() bool { return c&cellAsh != 0 }

// Threatened reports whether a blow that is being wound up will land there.
func (c Cell) Threatened() bool { return c&cellThreat != 0 }
