package autopilot_test

import (
	"flag"
	"math/rand/v2"
	"testing"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/sim"
)

var runs = flag.Int("runs", 9, "how many runs the tests against the rules play")

// configs returns the runs to play: every kit of every edition in turn.
func configs() (list []game.Config) {
	n, editions := *runs, game.Editions()
	if testing.Short() {
		n = 2
	}
	for i := range n {
		edition := editions[i%len(editions)]
		kits := edition.Kits()
		list = append(list, game.Config{Seed: uint64(i + 1), Edition: edition, Kit: kits[i/len(editions)%len(kits)].Kit})
	}
	return list
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// choices lists what a player might press in a fight.
func choices(v *game.View) []game.Action {
	actions := []game.Action{game.Wait(), game.PickUp()}
	for _, step := range game.Directions() {
		actions = append(actions, game.Move(step))
	}
	for slot, it := range v.Pack {
		if it.Aim == game.AimNone {
			actions = append(actions, game.Use(slot))
		} else if len(v.Monsters) > 0 {
			actions = append(actions, game.UseAt(slot, v.Monsters[0].At))
		}
	}
	return actions
}

// A verdict counts what became of forecasts.
type verdict struct {
	deaths, foreseen int
	unsure, survived int // dooms that were not Certain, and how many of them were wrong
}

// blunder fights on from a save without care until the hero dies or the fight
// ends, and tries every action that is said to be fatal on a copy.
func (tally *verdict) blunder(t *testing.T, save []byte, dice *rand.Rand) {
	const longest = 60
	g := must(game.Load(save))
	for v, turns := g.View(), 0; v.Outcome == game.Playing && len(v.Monsters) > 0 && turns < longest; v, turns = g.View(), turns+1 {
		actions := choices(v)
		var fatal []game.Action
		for _, action := range actions {
			if autopilot.Fatal(v, action) != nil {
				fatal = append(fatal, action)
			}
		}
		for range min(len(fatal), 2) {
			action, copied := fatal[dice.IntN(len(fatal))], must(game.Load(must(g.Save())))
			events, err := copied.Apply(action)
			switch lives := copied.View().Outcome != game.Died; {
			case !autopilot.Certain(v):
				if tally.unsure++; lives {
					tally.survived++
				}
			case lives:
				t.Errorf("%v was to kill by %+v, but led to %+v, %v\nhero: %+v\nmonsters: %+v", action, autopilot.Fatal(v, action), events, err, v.Hero, v.Monsters)
			}
		}
		action, stop := autopilot.Engage(v, &v.Monsters[0])
		switch roll := dice.IntN(10); {
		case len(v.Offers) > 0:
			action = game.Choose(len(v.Offers) - 1)
		case roll < 2:
			action = actions[dice.IntN(len(actions))]
		case roll < 7 || stop != autopilot.Continue:
			action = game.Wait()
		}
		if _, err := g.Apply(action); err == nil {
			tally.count(v, action, g.View())
		}
	}
}

func (tally *verdict) count(before *game.View, action game.Action, after *game.View) {
	if after.Outcome == game.Died {
		tally.deaths++
		if autopilot.Fatal(before, action) != nil {
			tally.foreseen++
		}
	}
}

// TestFatalIsNeverWrong branches off from the fights of whole runs, and checks
// the forecast against the rules. With -v it says how many deaths were foreseen.
func TestFatalIsNeverWrong(t *testing.T) {
	var blunders, scripted verdict
	for i, config := range configs() {
		dice := rand.New(rand.NewPCG(config.Seed, 0))
		g, player := game.New(config), sim.NewPlayer([]sim.Style{sim.Careful, sim.Reckless}[i/2%2], sim.Mixed)
		for v := g.View(); v.Outcome == game.Playing; v = g.View() {
			if len(v.Monsters) > 0 && v.Monsters[0].At.Distance(v.Hero.At) <= 2 && dice.IntN(40) < len(v.Monsters) {
				blunders.blunder(t, must(g.Save()), dice)
			}
			action := player.Act(v)
			must(g.Apply(action))
			scripted.count(v, action, g.View())
		}
	}
	t.Logf("foreseen: %d of %d deaths in blundered fights, and %d of the scripts' %d", blunders.foreseen, blunders.deaths, scripted.foreseen, scripted.deaths)
	if blunders.deaths == 0 || 2*blunders.foreseen < blunders.deaths {
		t.Error("that is under half")
	}
	if 4*blunders.survived > blunders.unsure {
		t.Errorf("relics and their like belied %d of %d dooms, which is over a quarter", blunders.survived, blunders.unsure)
	}
}

// TestAPilotsCommandsComeToAnEnd presses explore and fight in turn through the
// first floors, as a lazy player would.
func TestAPilotsCommandsComeToAnEnd(t *testing.T) {
	const longest = 1500 // steps of one command
	passed := 0
	for _, config := range configs() {
		var pilot autopilot.Pilot
		g, helper := game.New(config), sim.NewPlayer(sim.Careful, sim.Mixed)
		press := func(task *autopilot.Task) autopilot.Stop {
			for range longest {
				v := g.View()
				action, stop := task.Next(v)
				if stop != autopilot.Continue {
					return stop
				}
				if must(g.Apply(action)); len(v.Monsters) > 0 && v.Monsters[0].State == game.Asleep && g.View().Hero.At != v.Hero.At {
					passed++
				}
			}
			t.Fatalf("seed %d: a command goes on for ever, at turn %d", config.Seed, g.View().Turn)
			return autopilot.Busy
		}
		for presses := 0; presses < 600 && g.View().Outcome == game.Playing; presses++ {
			stop := press(pilot.Explore())
			switch stop {
			case autopilot.Monster, autopilot.Barred:
				stop = press(pilot.Fight())
			case autopilot.Explored:
				if stop = press(pilot.ToStairs(game.StairsDown)); stop == autopilot.Done {
					_, _ = g.Apply(game.Descend()) // a web may refuse it
				}
			}
			if v := g.View(); stop != autopilot.Done && stop != autopilot.Sleeper && stop != autopilot.Waited && v.Outcome == game.Playing {
				must(g.Apply(helper.Act(v)))
			}
		}
	}
	if passed == 0 {
		t.Error("no step was taken in sight of a sleeper")
	}
}
