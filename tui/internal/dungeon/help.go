package dungeon

import (
	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

var helpTabs = []string{"Keys", "The map", "Staying alive"}

var advice = [][2]string{
	{"The goal", "Take the Ashen Crown from the eighth floor. Death is final. The run is saved as you play: leave whenever you like."},
	{"No dice", "A blow deals power minus defence. {look} on a monster gives its rule, and the hits that each of you needs."},
	{"Sneak", "A monster marked z or ? has not noticed you, and takes at least double damage. Doors and ash clouds break its sight."},
	{"Step away", "A monster marked ! is winding up. Its blow lands on the × cells."},
	{"Use the room", "Crowds queue in corridors. Hunters blunder into traps. Fire runs through tinder, and braziers tip over."},
	{"Spend", "Potions and scrolls do the dead no good. Most of them change where you or the monsters stand."},
	{"Keep moving", "Resting costs food, and there is only so much."},
	{"The mouse", "Hover to look; click to walk, strike or aim."},
}

type helpScreen struct {
	env *ui.Env
	tab int
}

// Help shows the keys in force, what the map's signs mean, and some advice.
func Help(env *ui.Env) { env.Push(&helpScreen{env: env}) }

func (h *helpScreen) Update(msg tea.Msg) {
	key, _ := msg.(ui.Key)
	switch key.Folded() {
	case "esc", "?", ",", "f1", "q":
		h.env.Close(h)
	case "tab", "right", "l", "d", "6", "space", "enter":
		h.tab = (h.tab + 1) % len(helpTabs)
	case "shift+tab", "left", "h", "a", "4":
		h.tab = (h.tab + len(helpTabs) - 1) % len(helpTabs)
	case "r":
		Bindings(h.env)
	}
}

func (h *helpScreen) Draw(c term.Canvas) {
	t, keys := h.env.Theme, keymapOf(h.env.Settings.Bindings)
	page := t.Page(c, "Help", "", ui.Hint("tab", "next page"), ui.Hint("r", "rebind keys"), ui.Hint("esc", "back"))
	t.Tabs(page, 0, helpTabs, h.tab)
	width, height := page.Size()
	body := page.Sub(0, 2, width, height-2)
	switch h.tab {
	case 0:
		drawKeys(body, t, keys)
	case 1:
		drawLegend(body, t)
	default:
		const headingWidth = 14
		y := 0
		for _, item := range advice {
			body.Text(0, y, item[0], t.Bold(ui.Gold))
			y = ui.Paragraph(body.Sub(headingWidth, 0, width-headingWidth, height), y, keys.spell(item[1]), t.Style(ui.Bone))
			if height > ui.MinHeight {
				y++
			}
		}
	}
}

func drawKeys(c term.Canvas, t ui.Theme, keys *keymap) {
	const labelWidth = 19
	width, height := c.Size()
	rows, half := (len(bindings)+1)/2, width/2+4
	for i, b := range bindings {
		p := pen{canvas: c.Sub(i/rows*half, 0, half-1, height), theme: t, y: i % rows}
		p.text(ui.Bone, b.label).x = labelWidth
		if len(keys.keys[b.command]) == 0 {
			p.text(ui.Blood, "no key")
		}
		p.bold(ui.Ember, ui.Clip(keys.list(b.command), min(half-1, width-i/rows*half)-labelWidth))
	}
	p := pen{canvas: c, theme: t, y: rows + 1}
	p.bold(ui.Ember, "shift").text(ui.Bone, " with a move runs. ").bold(ui.Ember, "esc").text(ui.Bone, " goes back, and from the map saves and leaves.").next()
	p.paragraph(ui.Ash, "Exploring, travelling, running and resting stop for any monster in view, for damage and at low health. Ask again to rest all the same.")
}

var legendTerrain = []game.Terrain{
	game.StairsDown, game.StairsUp, game.Door, game.Pillar, game.Rubble, game.Tinder, game.AshDrift, game.Water,
	game.Lava, game.Brazier, game.Shelf, game.SpikeTrap, game.Grave,
}

func drawLegend(c term.Canvas, t ui.Theme) {
	const nameColumn, ruleColumn, light = 3, 18, 3
	palette := paletteFor(t, game.Streets)
	p := pen{canvas: c, theme: t}
	entry := func(sign tile, name, rule string) {
		c.Text(0, p.y, string(sign.glyphs[:]), sign.style)
		p.x = nameColumn
		p.text(ui.Bone, name).x = ruleColumn
		p.text(ui.Ash, rule).next()
	}
	for _, terrain := range legendTerrain {
		name, rule := terrain.Name(), terrain.Rule()
		if terrain.Trap() {
			name, rule = "trap", "Wait a turn to find those nearby. Hunters blunder in."
		}
		entry(palette.ground[terrain][light][0], name, rule)
	}
	entry(palette.fire[0], "fire", "Burns whoever stands in it, and spreads.")
	entry(palette.ash[light][0], "ash cloud", "Blocks sight, and hides you from all but your neighbours.")
	entry(tile{[tileWidth]rune{threatGlyph, ' '}, palette.threat}, "threat", "A blow lands here next.")
	for _, sign := range [][2]string{{"!", "potion"}, {"~", "scroll"}, {"/", "weapon"}, {"[", "armour"}, {"*", "tool"}, {"%", "food"}, {"$", "gold"}, {"&", "Crown"}} {
		p.bold(ui.Gold, sign[0]).text(ui.Bone, " "+sign[1]+"  ")
	}
	p.next().text(ui.Bone, "Letters are monsters: ")
	for _, tag := range [][2]string{{"z", "asleep"}, {"?", "unaware"}, {"!", "winding up"}, {"«", "fleeing"}} {
		p.bold(ui.Gold, "g"+tag[0]).text(ui.Ash, " "+tag[1]+"  ")
	}
}
