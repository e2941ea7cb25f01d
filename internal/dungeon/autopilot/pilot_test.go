package autopilot

import (
	"slices"
	"testing"

	"github.com/ashen-depths/ashen-ssh/game"
)

func TestAPilotStopsRatherThanBlunder(t *testing.T) {
	south := game.Point{Y: 1}
	for _, c := range []struct {
		name   string
		rows   []string // a is a bloat, and g a ghoul
		shape  game.Shape
		ground game.Cell
		action game.Action
		stop   Stop
	}{
		{"a bloat at arm's length", []string{"@a"}, "", 0, game.Action{}, Burst},
		{"a step up to a bloat", []string{"@.a"}, "", 0, game.Action{}, Burst},
		{"a lunge at a bloat", []string{"@.a"}, game.Lunge, 0, game.Action{}, Burst},
		{"a bloat at a spear's length", []string{"@.a"}, game.Reach, 0, game.Move(east), Continue},
		{"a bloat in front of a ghoul", []string{"@ag"}, game.Reach, 0, game.Action{}, Burst},
		{"a ghoul beside a bloat", []string{"@a", "g."}, "", 0, game.Move(south), Continue},
		{"a cleave that catches a bloat", []string{"@a", "g."}, game.Cleave, 0, game.Action{}, Burst},
		{"in fire", []string{"@g"}, "", fire, game.Action{}, InFire},
		{"on a mark", []string{"@g"}, "", marked, game.Action{}, Marked},
		{"a hunter far off", []string{"@..g"}, "", 0, game.Move(east), Continue},
		{"a hunter a step away", []string{"@.g"}, "", 0, game.Wait(), Continue},
		{"a lunge at a hunter", []string{"@.g"}, game.Lunge, 0, game.Move(east), Continue},
	} {
		v := scene(c.rows...)
		for _, m := range v.Monsters {
			cast(v, rune(m.ID), map[int]string{'a': "bloat", 'g': "ghoul"}[m.ID])
		}
		v.Hero.Shape = c.shape
		v.Cells[0][0] |= c.ground
		task := new(Pilot).Fight()
		if action, stop := task.Next(v); action != c.action || stop != c.stop || stop == Burst && task.About().Key != "bloat" {
			t.Errorf("%s: %v and %q, want %v and %q", c.name, action, stop, c.action, c.stop)
		}
	}
}

func TestAPilotDoesNotStrikeAFatalBlow(t *testing.T) {
	v := scene("@w")
	cast(v, 'w', "warden")
	v.Hero.HP = 16
	if _, stop := new(Pilot).Fight().Next(v); stop != Deadly {
		t.Errorf("got %q", stop)
	}
}

func TestAPilotDoesNotWaitForEver(t *testing.T) {
	var pilot Pilot
	v := scene("@.a")
	for v.Turn = 1; v.Turn <= patience; v.Turn++ {
		task := pilot.Fight()
		action, _ := task.Next(v)
		if _, stop := task.Next(v); action != game.Wait() || stop != Waited || task.About().ID != 'a' {
			t.Fatalf("turn %d: %v, then %q", v.Turn, action, stop)
		}
	}
	if action, _ := pilot.Fight().Next(v); action != game.Move(east) {
		t.Errorf("it does not come, and yet: %v", action)
	}
}

func TestASecondPressGoesRoundASleeper(t *testing.T) {
	for _, c := range []struct {
		name    string
		rows    []string
		shape   game.Shape
		stop    Stop
		nearest int
	}{
		{"out of earshot", []string{"@...a...>", ".........", ".........", "........."}, "", Done, 3},
		{"as wide as the room allows", []string{"@...a...>", ".........", "........."}, "", Done, 2},
		{"out of its earshot first", []string{".@a.....>", ".........", ".........", "........."}, "", Done, 1},
		{"past it, with a spear", []string{"@...a...>", "........."}, game.Reach, Done, 1},
		{"no way round", []string{"@...a...>"}, "", Barred, 4},
	} {
		var pilot Pilot
		v := scene(c.rows...)
		sleeper := &v.Monsters[0]
		sleeper.State, v.Hero.Noise, v.Hero.Shape = game.Asleep, 2, c.shape
		if stop := follow(pilot.ToStairs(game.StairsDown), v); stop != Sleeper {
			t.Errorf("%s: the first press gives %q", c.name, stop)
		}
		task, distances := pilot.ToStairs(game.StairsDown), []int{sleeper.At.Distance(v.Hero.At)}
		action, stop := task.Next(v)
		for ; stop == Continue; action, stop = task.Next(v) {
			struck, at := Victims(v, action.At)
			if len(struck) > 0 {
				t.Fatalf("%s: struck it", c.name)
			}
			v.Hero.At, distances = at, append(distances, sleeper.At.Distance(at))
		}
		if stop != c.stop || slices.Min(distances) != c.nearest || stop == Barred && task.About() != sleeper {
			t.Errorf("%s: %q at the distances %v", c.name, stop, distances)
		}
		sleeper.State = game.Hunting
		if _, stop := pilot.Explore().Next(v); stop != Monster {
			t.Errorf("%s: once it wakes, %q", c.name, stop)
		}
	}
}

func TestExploringLeadsOnceToAShrine(t *testing.T) {
	var pilot Pilot
	v := scene("######", "#@..{#", "######")
	if stop := follow(pilot.Explore(), v); stop != Found || v.Hero.At.X != 4 {
		t.Errorf("the first press ends at %v with %q", v.Hero.At, stop)
	}
	v.Hero.At.X = 1
	if stop := follow(pilot.Explore(), v); stop != Explored || v.Hero.At.X != 1 {
		t.Errorf("the second press ends at %v with %q", v.Hero.At, stop)
	}
}

func TestAPilotLooksForAWayRoundTraps(t *testing.T) {
	v := scene(
		"##  ####",
		"#..#####",
		"#@.^.g.#",
		"########")
	v.Monsters[0].State = game.Asleep
	if stop := follow(new(Pilot).Fight(), v); stop != Detour || v.Hero.At.Y != 1 {
		t.Errorf("with unseen ground near: %q, at %v", stop, v.Hero.At)
	}
	v.Cells[0][2], v.Cells[0][3] = game.Cell(game.Wall), game.Cell(game.Wall)
	if stop := follow(new(Pilot).Fight(), v); stop != Hazard {
		t.Errorf("with no other way: %q", stop)
	}
}

func TestRestSaysWhenItIsInVain(t *testing.T) {
	v := scene("@")
	v.Hero.HP, v.Hero.Restless = 15, true
	if _, stop := Rest().Next(v); stop != Restless {
		t.Errorf("stop: %q", stop)
	}
}
