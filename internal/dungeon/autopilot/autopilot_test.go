package autopilot

import (
	"slices"
	"testing"

	"github.com/ashen-depths/ashen-ssh/game"
)

// scene returns a view of a drawing: @ is the hero, a letter a monster, a blank
// unseen, and the rest terrain. All that is drawn is in sight.
func scene(rows ...string) *game.View {
	const lit = game.Cell(1 << 6)
	terrains := map[rune]game.Terrain{'#': game.Wall, ',': game.Corridor, '+': game.Door, '>': game.StairsDown, '^': game.SpikeTrap, '}': game.Lava, '=': game.Water, '{': game.Reliquary}
	v := &game.View{Cells: game.NewGrid(), Hero: game.Hero{HP: 30, MaxHP: 30, Hunger: game.Fed}}
	for y, row := range rows {
		for x, glyph := range row {
			p := game.Point{X: x, Y: y}
			terrain, drawn := terrains[glyph]
			switch {
			case glyph == ' ':
				continue
			case glyph == '@':
				v.Hero.At = p
			case glyph >= 'a' && glyph <= 'z':
				v.Monsters = append(v.Monsters, game.Monster{ID: int(glyph), At: p, HP: 30, State: game.Hunting})
			}
			if !drawn {
				terrain = game.Floor
			}
			v.Cells[p.Y][p.X] = game.Cell(terrain) | lit
		}
	}
	return v
}

// follow runs a task on a scene where nothing but the hero moves.
func follow(task *Task, v *game.View) Stop {
	for {
		action, stop := task.Next(v)
		if stop != Continue {
			return stop
		}
		v.Hero.At = v.Hero.At.Add(action.At)
	}
}

func TestWalks(t *testing.T) {
	for _, test := range []struct {
		name string
		task *Task
		rows []string
		stop Stop
		x, y int
	}{
		{"run to a wall", Run(east), []string{"@...#"}, Done, 3, 0},
		{"run into a wall", Run(east), []string{"@#"}, NoPath, 0, 0},
		{"run to stairs", Run(east), []string{"@.>.."}, Done, 2, 0},
		{"run past a door", Run(east), []string{"##+##", "@...."}, Done, 2, 1},
		{"run round a bend to a fork", Run(east), []string{"@,,#", "##,#", "#,,,"}, Done, 2, 2},
		{"run at a trap", Run(east), []string{"@.^."}, Hazard, 1, 0},
		{"stairs round a trap", ToStairs(game.StairsDown), []string{"@^>", "#.#"}, Done, 2, 0},
		{"stairs behind a trap", ToStairs(game.StairsDown), []string{"@^>"}, Hazard, 0, 0},
		{"stairs beyond the unseen", ToStairs(game.StairsDown), []string{"@ >"}, NoPath, 0, 0},
		{"stairs unseen", ToStairs(game.StairsUp), []string{"@.>"}, NoStairs, 0, 0},
		{"travel", Travel(game.Point{X: 2}), []string{"@#.", "..."}, Done, 2, 0},
		{"travel off the map", Travel(game.Point{X: -5}), []string{"@."}, NoPath, 0, 0},
		{"explore a closed room", Explore(), []string{"####", "#@.#", "####"}, Explored, 1, 1},
	} {
		v := scene(test.rows...)
		if stop := follow(test.task, v); stop != test.stop || v.Hero.At != (game.Point{X: test.x, Y: test.y}) {
			t.Errorf("%s: stopped at %v with %q", test.name, v.Hero.At, stop)
		}
	}
}

func TestEveryLongTaskStopsForDanger(t *testing.T) {
	tasks := map[string]func() *Task{
		"explore": Explore,
		"rest":    Rest,
		"run":     func() *Task { return Run(game.Point{X: 1}) },
		"travel":  func() *Task { return Travel(game.Point{X: 4}) },
		"stairs":  func() *Task { return ToStairs(game.StairsDown) },
	}
	dangers := map[Stop]func(*game.View){
		Monster:   func(v *game.View) { v.Monsters = []game.Monster{{State: game.Asleep}} },
		Damage:    func(v *game.View) { v.Events = []game.Event{{Kind: game.EventHurt, TargetNoun: game.TheHero}} },
		LowHealth: func(v *game.View) { v.Hero.HP = 10 },
		Hunger:    func(v *game.View) { v.Events = []game.Event{{Kind: game.EventHunger}} },
		Busy:      func(v *game.View) { v.Offers = make([]game.Offer, 3) },
	}
	for name, start := range tasks {
		for want, arise := range dangers {
			v, task := scene("@...>"), start()
			v.Hero.HP = 20
			if _, stop := task.Next(v); stop != Continue {
				t.Fatalf("%s did not start: %s", name, stop)
			}
			if name == "rest" && want == LowHealth {
				want = Continue
			}
			arise(v)
			if _, stop := task.Next(v); stop != want {
				t.Errorf("%s: got %q, want %q", name, stop, want)
			}
		}
	}
}

func TestFight(t *testing.T) {
	v := scene("@.a", "b..")
	task := Fight()
	if action, _ := task.Next(v); action != game.Move(game.Point{Y: 1}) {
		t.Errorf("struck %v, not the neighbour", action)
	}
	if _, stop := task.Next(v); stop != Done {
		t.Errorf("after one blow: %q", stop)
	}
	v.Cells[0][0] |= marked
	if _, stop := Fight().Next(v); stop != Hazard {
		t.Errorf("under a wind-up: %q", stop)
	}
	if _, stop := Fight().Next(scene("@.")); stop != NoMonster {
		t.Errorf("alone: %q", stop)
	}
}

func TestTargetsCatchMostAndSpareTheHero(t *testing.T) {
	v := scene("@a..b.c")
	v.Pack = []game.Item{
		{Aim: game.AimCell, Range: 6, Radius: 1, Damage: 6},
		{Aim: game.AimFree, Range: 6},
	}
	if got, want := Targets(v, 0), []game.Point{{X: 5}, {X: 2}}; !slices.Equal(got, want) {
		t.Errorf("flask: got %v, want %v", got, want)
	}
	if got := Targets(v, 1); len(got) != 1 || v.CheckAim(1, got[0]) != nil {
		t.Errorf("blink: got %v", got)
	}
}

func TestATrapIsAimedIntoTheMonstersWay(t *testing.T) {
	for want, v := range map[game.Point]*game.View{
		{X: 2, Y: 1}: scene(".....", "@...a", "....."),
		{X: 1, Y: 1}: scene("@..", "...", "..a"),
	} {
		v.Pack = []game.Item{{Class: game.ClassTool, Aim: game.AimFree, Range: 2}}
		if got := Targets(v, 0); !slices.Equal(got, []game.Point{want}) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestExploreFetchesOnlyGearWorthAThought(t *testing.T) {
	for it, want := range map[game.Item]bool{
		{Class: game.ClassArmour, Noun: "item.cloak"}:               true,
		{Class: game.ClassWeapon, Noun: "item.spear"}:               false,
		{Class: game.ClassWeapon, Noun: "item.hatchet", Change: -1}: false,
	} {
		v := scene("#####", "#@..#", "#####")
		v.Hero.WeaponNoun, v.Items = "item.spear", []game.FloorItem{{Item: it, At: game.Point{X: 3, Y: 1}}}
		if _, stop := Explore().Next(v); (stop == Continue) != want {
			t.Errorf("%s: got %q", it.Noun, stop)
		}
	}
}

func TestDanger(t *testing.T) {
	calm, company, low := scene("@.."), scene("@.a"), scene("@.a")
	low.Hero.HP = 5
	for _, test := range []struct {
		name          string
		before, after *game.View
		want          bool
	}{
		{"nothing", calm, calm, false},
		{"a monster appears", calm, company, true},
		{"it is still there", company, company, false},
		{"it has gone", company, calm, false},
		{"health falls low", company, low, true},
	} {
		if Danger(test.before, test.after) != test.want {
			t.Errorf("%s: want %v", test.name, test.want)
		}
	}
}
