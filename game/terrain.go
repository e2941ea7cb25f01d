package game

import "github.com/ashen-depths/ashen-ssh/internal/i18n"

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
	Reliquary
	Altar
	Gate
	Portcullis
	Bell
	LockedReliquary
	UnlitLamp
	Lamp
	Bed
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
	noun   Noun
	traits terrainTraits
}{
	Unknown:         {' ', "terrain.darkness", opaque},
	Wall:            {'#', "terrain.wall", opaque},
	Floor:           {'.', "terrain.floor", walkable},
	Corridor:        {',', "terrain.corridor", walkable},
	Pillar:          {'0', "terrain.pillar", opaque},
	Rubble:          {':', "terrain.rubble", walkable},
	Door:            {'+', "terrain.door", walkable | opaque | flammable},
	OpenDoor:        {'\'', "terrain.open_door", walkable | flammable},
	StairsDown:      {'>', "terrain.stairs_down", walkable},
	StairsUp:        {'<', "terrain.stairs_up", walkable},
	Tinder:          {'"', "terrain.tinder", walkable | flammable},
	Scorched:        {'`', "terrain.scorched_ground", walkable},
	AshDrift:        {';', "terrain.ash_drift", walkable},
	Water:           {'=', "terrain.shallow_water", walkable},
	Lava:            {'}', "terrain.lava", glowing},
	Brazier:         {'Y', "terrain.brazier", glowing},
	Shelf:           {'H', "terrain.bookshelf", opaque | flammable},
	Statue:          {'8', "terrain.statue", 0},
	Grave:           {'|', "terrain.grave", walkable},
	Dais:            {'_', "terrain.dais", walkable},
	Carpet:          {'-', "terrain.market_carpet", walkable},
	SpikeTrap:       {'^', "terrain.spike_trap", walkable | trapped},
	FireTrap:        {'*', "terrain.fire_trap", walkable | trapped},
	SnareTrap:       {'v', "terrain.snare", walkable | trapped},
	AlarmTrap:       {'!', "terrain.alarm_plate", walkable | trapped},
	Reliquary:       {'{', "terrain.reliquary", walkable | glowing},
	Altar:           {'(', "terrain.altar", walkable | glowing},
	Gate:            {']', "terrain.gate", walkable},
	Portcullis:      {'I', "terrain.portcullis", opaque},
	Bell:            {')', "terrain.bell", walkable | glowing},
	LockedReliquary: {'7', "terrain.locked_reliquary", walkable},
	UnlitLamp:       {'5', "terrain.unlit_lamp", walkable},
	Lamp:            {'6', "terrain.lamp", walkable | glowing},
	Bed:             {'4', "terrain.bed", walkable},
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
func (t Terrain) Name() string { return t.Noun().english() }

// Noun is the key of [Terrain.Name].
func (t Terrain) Noun() Noun { return terrains[t.known()].noun }

// Rule says what the terrain does, or is empty for plain ground and walls.
func (t Terrain) Rule() string { return t.RuleText().english() }

// RuleText is the key of [Terrain.Rule].
func (t Terrain) RuleText() Text {
	if rule := t.Noun().rule(); i18n.English.Has(i18n.Key(rule)) {
		return rule
	}
	return ""
}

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

// fixture reports whether the terrain has a use that nothing should cover.
func (t Terrain) fixture() bool {
	return t == StairsDown || t == StairsUp || t == Door || t == Gate || t == Reliquary || t == Altar ||
		t == LockedReliquary || t == UnlitLamp || t == Lamp
}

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
