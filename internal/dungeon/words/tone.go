package words

import "github.com/ashen-depths/ashen-ssh/game"

// A Tone says how a sentence should be coloured.
type Tone uint8

// The tones.
const (
	Plain   Tone = iota // the hero's own doings
	Quiet               // hardly worth reading
	Good                // a kill, a cure, a blow dodged
	Harm                // the hero is hurt
	Warning             // harm is on its way
	Loot                // items and gold
	Story               // floors, levels, ghosts, the end
)

// tones holds the tone of each of the [cases] that is not Plain, in alphabetical order.
var tones = map[string]Tone{
	"abandoned":            Story,
	"ash_raised":           Quiet,
	"avenged":              Story,
	"bought":               Loot,
	"chose":                Good,
	"cornered":             Warning,
	"died":                 Harm,
	"discovery":            Story,
	"enraged":              Warning,
	"entered":              Story,
	"exploded.by_monster":  Warning,
	"gold":                 Loot,
	"granted":              Good,
	"granted.bane":         Harm,
	"grave":                Story,
	"healed":               Quiet,
	"healed.by_monster":    Warning,
	"healed.on_you":        Good,
	"heavy_hit.0":          Quiet,
	"heavy_hit.on_you":     Harm,
	"hit.0":                Quiet,
	"hit.on_you":           Harm,
	"hunger":               Warning,
	"hunger.starving":      Harm,
	"hurt.on_you":          Harm,
	"killed":               Good,
	"level_up":             Story,
	"mapped":               Good,
	"missed":               Good,
	"picked_up":            Loot,
	"pulled.on_you":        Warning,
	"pushed.on_you":        Warning,
	"removed":              Quiet,
	"shot.0":               Quiet,
	"shot.on_you":          Harm,
	"shrieked":             Warning,
	"sneak_hit.0":          Quiet,
	"sneak_hit.on_you":     Harm,
	"sold":                 Loot,
	"split":                Warning,
	"stands_on":            Loot,
	"status.braced":        Quiet,
	"status.hasted":        Warning,
	"status.hasted.on_you": Good,
	"status.on_you":        Harm,
	"status_end":           Quiet,
	"stole":                Harm,
	"summoned":             Warning,
	"tempered":             Good,
	"trap":                 Good,
	"trap.on_you":          Harm,
	"trap_found":           Warning,
	"triggered":            Story,
	"triggered.bane":       Warning,
	"triggered.by_monster": Warning,
	"triggered.floor":      Warning,
	"triggered.heat":       Warning,
	"unsealed":             Story,
	"way_opened":           Story,
	"wind_up":              Warning,
	"woke":                 Warning,
	"won":                  Story,
}

func toneOf(e game.Event) Tone {
	for c := range cases(e) {
		if tone, found := tones[c]; found {
			return tone
		}
	}
	return Plain
}
