package mapview

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/sim"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

var colours256 = ui.Theme{Depth: term.Colors256}

func everyTheme() (themes []ui.Theme) {
	for _, depth := range []term.Depth{term.NoColor, term.Colors16, term.Colors256, term.TrueColor} {
		themes = append(themes, ui.Theme{Depth: depth}, ui.Theme{Depth: depth, Light: true}, ui.Theme{Depth: depth, ASCII: true})
	}
	return themes
}

// someViews returns the start of a careful run.
func someViews(count int) []*game.View { return viewsOf(game.FirstEdition, count) }

func viewsOf(edition game.Edition, count int) (views []*game.View) {
	g, player := game.New(game.Config{Seed: 1, Edition: edition}), sim.NewPlayer(sim.Careful, sim.Mixed)
	for views = append(views, g.View()); len(views) < count && g.View().Outcome == game.Playing; views = append(views, g.View()) {
		_, _ = g.Apply(player.Act(g.View())) // the players are never refused
	}
	return views
}

func TestEveryFrameShowsTheHeroTheMonstersAndTheHints(t *testing.T) {
	views, themes := append(viewsOf(game.Newest, 2000), someViews(1000)...), everyTheme()
	if testing.Short() {
		views = views[:min(len(views), 200)]
	}
	for _, size := range [][2]int{{80, 24}, {133, 41}} {
		c, projector := term.NewCanvas(size[0], size[1]), Projector{Name: "Ada"}
		for i, v := range views {
			projector.Theme = themes[i%len(themes)]
			projector.Draw(c, v)
			shown := func(at game.Point) rune { return c.At(projector.display.Camera.Place(at)).Rune }
			if shown(v.Hero.At) != '@' {
				t.Fatalf("turn %d: no hero:\n%s", v.Turn, c)
			}
			for _, m := range v.Monsters {
				if m.At.Distance(v.Hero.At) <= 8 && shown(m.At) != m.Glyph {
					t.Fatalf("turn %d: the %s is hidden:\n%s", v.Turn, m.Name, c)
				}
			}
			if hints := c.Sub(0, size[1]-1, size[0], 1).String(); !strings.HasSuffix(hints, "? help") {
				t.Fatalf("turn %d: the hints are %q", v.Turn, hints)
			}
		}
	}
}

func TestTheStairsAreFoundAsAFullSearchWould(t *testing.T) {
	var search stairsSearch
	for _, v := range someViews(1500) {
		if want := v.Cells.Any(func(c game.Cell) bool { return c.Terrain() == game.StairsDown }); search.finds(v) != want {
			t.Fatalf("turn %d: want %t", v.Turn, want)
		}
	}
}

func TestStepsAreCheapToSend(t *testing.T) {
	views := someViews(1500)
	c, projector := term.NewCanvas(80, 24), Projector{Theme: colours256}
	var painter term.Painter
	sent, jumps := 0, 0
	for _, v := range views {
		before := projector.display.Camera.origin
		projector.Draw(c, v)
		sent += len(painter.Paint(nil, c))
		if projector.display.Camera.origin != before {
			jumps++
		}
		if projector.Draw(c, v); len(painter.Paint(nil, c)) > 0 {
			t.Fatalf("turn %d is drawn differently the second time", v.Turn)
		}
	}
	t.Logf("%d bytes a step; the camera moved on %d of %d", sent/len(views), jumps, len(views))
	if sent/len(views) > 1500 || jumps > len(views)/6 {
		t.Fail()
	}
}

func TestSignsDifferWithoutColour(t *testing.T) {
	for _, theme := range []ui.Theme{{}, {ASCII: true}} {
		p := paletteFor(theme, game.Streets)
		signs := map[[tileWidth]rune]string{p.fire[0].glyphs: "fire", p.ash[3][0].glyphs: "ash cloud"}
		if p.ash[3][0].glyphs == p.ground[game.Wall][0][0].glyphs {
			t.Errorf("%+v: an ash cloud is drawn like a remembered wall", theme)
		}
		for terrain := game.Wall; terrain <= game.SpikeTrap; terrain++ {
			glyphs := p.ground[terrain][3][0].glyphs
			if other, taken := signs[glyphs]; taken && terrain != game.Corridor || glyphs[0] == ' ' {
				t.Errorf("%+v: %s is drawn %q, like %q", theme, terrain.Name(), glyphs, other)
			}
			signs[glyphs] = terrain.Name()
		}
	}
}

func TestLavaIsNotWaterWithoutColour(t *testing.T) {
	p := paletteFor(ui.Theme{}, game.Furnace)
	for _, lava := range p.ground[game.Lava][3] {
		for _, water := range p.ground[game.Water][3] {
			if lava == water {
				t.Errorf("both are drawn %q", lava.glyphs)
			}
		}
	}
}

func TestEveryTerrainIsDrawnAndLegible(t *testing.T) {
	for _, theme := range everyTheme() {
		for floors := range floorLooks {
			p := paletteFor(theme, floors)
			for terrain := game.Wall; terrain.Name() != game.Unknown.Name(); terrain++ {
				for light := range game.MaxLight + 1 {
					tile := p.ground[terrain][light][0]
					if tile.glyphs[0] == ' ' || theme.Depth != term.NoColor && tile.style.FG == tile.style.BG {
						t.Errorf("%+v, %s: %s is invisible in light %d", theme, floors, terrain.Name(), light)
					}
				}
			}
			if lit, remembered := p.ground[game.Floor][1][0], p.ground[game.Floor][0][0]; lit == remembered {
				t.Errorf("%+v, %s: memory looks like sight", theme, floors)
			}
		}
	}
}

func TestNumbersDoNotRunTogether(t *testing.T) {
	v := *someViews(1)[0]
	foe := v.Hero.At.Add(game.Point{X: 1})
	v.Events = []game.Event{
		{Kind: game.EventHit, ActorNoun: game.TheHero, TargetNoun: "monster.ghoul", Amount: 14, At: foe},
		{Kind: game.EventHit, ActorNoun: "monster.ghoul", TargetNoun: game.TheHero, Amount: 3, At: v.Hero.At},
		{Kind: game.EventHit, ActorNoun: "monster.ghoul", TargetNoun: game.TheHero, Amount: 4, At: v.Hero.At},
	}
	c := term.NewCanvas(80, 24)
	(&Projector{}).Draw(c, &v)
	if screen := c.String(); !strings.Contains(screen, "-14") || !strings.Contains(screen, "-7") || strings.Contains(screen, "7-14") {
		t.Errorf("want -14 and -7 apart:\n%s", screen)
	}
}

func TestACrowdIsCountedWhereItDoesNotFit(t *testing.T) {
	v := *someViews(1)[0]
	for i := range 30 {
		v.Monsters = append(v.Monsters, game.Monster{Species: game.Species{Noun: game.Named(fmt.Sprint("rat ", i)), Glyph: 'r', MaxHP: 6}, HP: 3})
	}
	c := term.NewCanvas(80, 24)
	(&Projector{}).Draw(c, &v)
	if screen := c.String(); !strings.Contains(screen, "rat 9") || !strings.Contains(screen, "and 20 more") {
		t.Errorf("want ten listed and twenty counted:\n%s", screen)
	}
}

func TestTheSidebarListsAsMuchOfThePackAsFits(t *testing.T) {
	v := *someViews(1)[0]
	v.Items, v.Pack = nil, []game.Item{{Noun: "item.sword", Glyph: '/', Class: game.ClassWeapon, Worn: true}}
	for range game.PackSize - 1 {
		v.Pack = append(v.Pack, game.Item{Noun: "item.blink", Glyph: '~', Class: game.ClassScroll, Count: 2})
	}
	for size, want := range map[[2]int]map[string]int{
		{80, 24}:  {"/ sword": 1, "? blinking": 8, "×2": 8, "and 11 more": 1},
		{120, 50}: {"/ sword": 1, "in use": 1, "? scroll of blinking": 19},
	} {
		c := term.NewCanvas(size[0], size[1])
		(&Projector{}).Draw(c, &v)
		for text, times := range want {
			if strings.Count(c.String(), text) != times {
				t.Errorf("want %q %d times in:\n%s", text, times, c)
			}
		}
	}
}

func TestTheSidebarListsCastOffGearLast(t *testing.T) {
	v := *someViews(1)[0]
	v.Items, v.Pack = nil, slices.Repeat([]game.Item{{Noun: "item.dagger", Class: game.ClassWeapon, Change: -3}}, game.PackSize-4)
	v.Pack = append(v.Pack, game.Item{Noun: "item.maul", Class: game.ClassWeapon, Change: 1}, game.Item{Noun: "item.healing", Class: game.ClassPotion},
		game.Item{Noun: "item.chain", Class: game.ClassArmour, Worn: true}, game.Item{Noun: "item.pike", Class: game.ClassWeapon, Worn: true})
	for _, size := range [][2]int{{80, 24}, {120, 34}} {
		c := term.NewCanvas(size[0], size[1])
		(&Projector{}).Draw(c, &v)
		if !regexp.MustCompile(`pike.*\n.*chain armour.*\n.*healing potion.*\n.*maul.*\n.*dagger(?s:.*)more`).MatchString(c.String()) {
			t.Errorf("the pack is out of order:\n%s", c)
		}
	}
}

// BenchmarkDraw draws the successive views of a run, as keys would.
func BenchmarkDraw(b *testing.B) {
	for _, edition := range game.Editions() {
		views := viewsOf(edition, 2000)
		for _, size := range [][2]int{{80, 24}, {200, 50}} {
			b.Run(fmt.Sprintf("edition%d/%dx%d", edition, size[0], size[1]), func(b *testing.B) {
				c, projector := term.NewCanvas(size[0], size[1]), Projector{Theme: colours256, Name: "Ada"}
				b.ReportAllocs()
				for i := 0; b.Loop(); i++ {
					projector.Draw(c, views[i%len(views)])
				}
			})
		}
	}
}

func TestTheLogTellsOfARelicOnceATurn(t *testing.T) {
	v := *someViews(1)[0]
	fires := game.Event{Kind: game.EventTriggered, ActorNoun: game.TheHero, WhatNoun: "relic.tinderbox"}
	burns := game.Event{Kind: game.EventHurt, TargetNoun: "monster.rat", WhatNoun: game.HarmFire, Amount: 2}
	var messages []game.Message
	for i, event := range []game.Event{fires, burns, fires, burns, fires} {
		messages = append(messages, game.Message{Event: event, Turn: min(i/2, 1), Count: 1})
	}
	v.History = game.NewHistory(messages)
	c := term.NewCanvas(80, 24)
	(&Projector{}).Draw(c, &v)
	if screen := c.String(); strings.Count(screen, "Your Tinderbox") != 2 {
		t.Errorf("want its sentence once in each of the two turns:\n%s", screen)
	}
}

func TestEveryPlaceHasALookOfItsOwn(t *testing.T) {
	owners := map[floorLook]game.Theme{}
	for place, look := range floorLooks {
		if other, taken := owners[look]; taken {
			t.Errorf("%s looks like %s", place, other)
		}
		owners[look] = place
	}
	for _, place := range []game.Theme{
		game.Cistern, game.Library, game.Catacomb, game.Arena, game.Caves, game.Dormitory, game.Mine, game.Dunes, game.Causeways, game.Bazaar,
	} {
		if _, found := floorLooks[place]; !found {
			t.Errorf("%s has no look", place)
		}
	}
	for place := range floorLooks {
		if lair := game.Noun(place); lair.Sort() == "lair" && !i18n.English.Has(lair.Name().Key) {
			t.Errorf("there is no %s", lair)
		}
	}
}

func screenOf(v *game.View) string {
	c := term.NewCanvas(80, 24)
	(&Projector{}).Draw(c, v)
	return c.String()
}

func TestAGuardDoesNotHideTheBlowAfterIt(t *testing.T) {
	v := *someViews(1)[0]
	v.Monsters = []game.Monster{{Species: game.Species{Noun: "monster.ghoul", Glyph: 'g', MaxHP: 6}, HP: 3, State: game.Hunting, LaterDamage: 6}}
	if screen := screenOf(&v); !strings.Contains(screen, "deals 0→6") {
		t.Errorf("want both figures:\n%s", screen)
	}
}

func TestABossOutOfSightHasItsRuleShown(t *testing.T) {
	for boss, rule := range map[game.Noun]string{"monster.bull": "Its ward turns", "monster.king/aspect.pyre": "He leaves a trail"} {
		v := *viewsOf(game.SecondEdition, 1)[0]
		v.Monsters, v.Lair = nil, game.Lair{Noun: "lair.bull_ring", Shut: true}
		v.History = game.NewHistory([]game.Message{{Event: game.Event{Kind: game.EventShutIn, ActorNoun: boss}, Count: 1}})
		if screen := screenOf(&v); !strings.Contains(screen, rule) || strings.Contains(screen, "0/0") {
			t.Errorf("want the rule of %s, and no health:\n%s", boss, screen)
		}
	}
}

func TestEggsAreListedAfterWhatCanHurt(t *testing.T) {
	v := *someViews(1)[0]
	v.Monsters = []game.Monster{
		{Species: game.Species{Noun: "monster.egg", Glyph: '9', MaxHP: 1}, HP: 1},
		{Species: game.Species{Noun: "monster.ghoul", Glyph: 'g', MaxHP: 6, Power: 5}, HP: 3},
	}
	if _, after, _ := strings.Cut(screenOf(&v), "ghoul"); !strings.Contains(after, "egg") {
		t.Errorf("want the ghoul first:\n%s", screenOf(&v))
	}
}

func TestAnItemDoesNotHideItsTrap(t *testing.T) {
	v := *someViews(1)[0]
	at := v.Hero.At.Add(game.Point{X: 1})
	v.Cells = game.NewGrid()
	v.Cells[at.Y][at.X] = game.Cell(game.SpikeTrap)
	v.Items = []game.FloorItem{{Item: game.Item{Glyph: '!', Class: game.ClassPotion}, At: at}}
	if screen := screenOf(&v); !strings.Contains(screen, "!^") {
		t.Errorf("want both signs:\n%s", screen)
	}
}

func TestTheHintsOfferNothingThatWouldMislead(t *testing.T) {
	for hint, situation := range map[string]func(v *game.View){
		"r rest": func(v *game.View) { v.Hero.HP, v.Hero.Restless = v.Hero.MaxHP/2, true },
		"go round": func(v *game.View) {
			v.Cells[v.Hero.At.Y][v.Hero.At.X] = game.Cell(game.Gate)
			v.Monsters = []game.Monster{{Species: game.Species{Noun: "monster.bull", Glyph: 'B', MaxHP: 6}, State: game.Asleep, Boss: true}}
		},
	} {
		v := *someViews(1)[0]
		v.Cells, v.Monsters = game.NewGrid(), nil
		if situation(&v); strings.Contains(screenOf(&v), hint) {
			t.Errorf("%q is offered:\n%s", hint, screenOf(&v))
		}
	}
}
