package main

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
)

const (
	distinctLives = 48
	longestLife   = 1500 // steps
	entryEvery    = 100  // steps between the points at which a life can be joined
)

// A life is a run played out beforehand with the real rules. A client replays
// its keys, and so knows what each must bring without having to think.
type life struct {
	seed    uint64
	steps   []step
	entries []entry // before steps 0, entryEvery, and so on
}

type step struct {
	key                      string
	turn                     int // on the screen afterwards
	fights, descends, isLast bool
	asks                     bool // the game asks first, as the move is fatal
}

type entry struct {
	snapshot []byte
	turn     int
}

// moveKeys gives two keys for each step. They alternate, because the game
// ignores what looks like a held key when danger appears.
var moveKeys = map[game.Point][2]string{
	{Y: -1}: {"w", "8"}, {Y: 1}: {"s", "2"}, {X: -1}: {"a", "4"}, {X: 1}: {"d", "6"},
	{X: -1, Y: -1}: {"y", "7"}, {X: 1, Y: -1}: {"u", "9"}, {X: -1, Y: 1}: {"b", "1"}, {X: 1, Y: 1}: {"n", "3"},
}

func keyFor(action game.Action, parity int) string {
	switch action {
	case game.Wait():
		return [2]string{".", "5"}[parity]
	case game.Use(action.Slot):
		return "p"
	case game.PickUp():
		return "g"
	case game.Descend():
		return ">"
	case game.Choose(0):
		return "\r"
	}
	return moveKeys[action.At][parity]
}

// hero decides a life's actions.
type hero func(*game.View) game.Action

// daring fights whatever it sees, explores each floor and goes down. It drinks
// when low but never rests, and so dies.
func daring(v *game.View) game.Action {
	potion := slices.IndexFunc(v.Pack, func(item game.Item) bool { return item.Key == "healing" })
	if potion >= 0 && autopilot.Low(v) && len(v.Offers) == 0 {
		return game.Use(potion)
	}
	action := firstOf(v, autopilot.Fight(), autopilot.Explore(), autopilot.ToStairs(game.StairsDown))
	if action == game.Wait() && v.At(v.Hero.At).Terrain() == game.StairsDown {
		return game.Descend()
	}
	return action
}

// firstOf takes a level-up, or else a step of the first task that has one.
func firstOf(v *game.View, tasks ...*autopilot.Task) game.Action {
	if len(v.Offers) > 0 {
		return game.Choose(0)
	}
	for _, task := range tasks {
		if action, stop := task.Next(v); stop == autopilot.Continue && keyFor(action, 0) != "" {
			return action
		}
	}
	return game.Wait()
}

// live plays g for at most so many steps.
func live(g *game.Game, seed uint64, decide hero, steps int) (*life, error) {
	l := &life{seed: seed}
	for view := g.View(); len(l.steps) < steps && view.Outcome == game.Playing; {
		if len(l.steps)%entryEvery == 0 {
			snapshot, err := g.Save()
			if err != nil {
				return nil, err
			}
			l.entries = append(l.entries, entry{snapshot, view.Turn})
		}
		before, action := view, decide(view)
		if _, err := g.Apply(action); err != nil {
			return nil, fmt.Errorf("seed %d, turn %d: %w", seed, view.Turn, err)
		}
		view = g.View()
		l.steps = append(l.steps, step{
			key: keyFor(action, len(l.steps)%2), turn: view.Turn,
			fights:   action.Verb == game.VerbMove && view.Hero.At == before.Hero.At,
			descends: view.Depth > before.Depth,
			asks:     autopilot.Fatal(before, action) != nil,
			isLast:   view.Outcome != game.Playing,
		})
	}
	return l, nil
}

// ordinaryLives returns the lives that most scenarios share.
func (b *bench) ordinaryLives() ([]*life, error) {
	if b.lives != nil {
		return b.lives, nil
	}
	b.lives = make([]*life, min(b.count(distinctLives), distinctLives))
	return b.lives, inParallel(len(b.lives), 2, func(i int) (err error) {
		seed := uint64(i + 1)
		b.lives[i], err = live(game.New(game.Config{Seed: seed}), seed, daring, longestLife)
		return err
	})
}

var food = regexp.MustCompile(`"food":\d+`)

// pacer finds the first floor's stairs, and walks between them and its start for ever.
func pacer(home game.Point) hero {
	returning := false
	return func(v *game.View) game.Action {
		returning = (returning || v.At(v.Hero.At).Terrain() == game.StairsDown) && v.Hero.At != home
		if returning {
			return firstOf(v, autopilot.Fight(), autopilot.Travel(home))
		}
		return firstOf(v, autopilot.Fight(), autopilot.ToStairs(game.StairsDown), autopilot.Explore())
	}
}

// lifeFromTurn returns the next steps of a run that has been paced up to a
// turn. Nobody lives 10,000 turns on one floor, so on the way its save is
// edited to keep the hero fed.
func lifeFromTurn(seed uint64, turn, steps int) (*life, error) {
	g := game.New(game.Config{Seed: seed})
	decide := pacer(g.View().Hero.At)
	for g.View().Turn < turn && g.View().Outcome == game.Playing {
		if _, err := live(g, seed, decide, entryEvery); err != nil {
			return nil, err
		}
		snapshot, err := g.Save()
		if err != nil {
			return nil, err
		}
		if g, err = game.Load(food.ReplaceAll(snapshot, fmt.Append(nil, `"food":`, game.MaxFood))); err != nil {
			return nil, err
		}
	}
	return live(g, seed, decide, steps)
}

// survivors returns lives that begin at a turn, and last for so many steps.
func survivors(count, turn, steps int) (lives []*life, err error) {
	for seed := uint64(1); len(lives) < count; seed++ {
		if seed > 100 {
			return nil, fmt.Errorf("too few heroes live %d steps from turn %d", steps, turn)
		}
		l, err := lifeFromTurn(seed, turn, steps)
		if err != nil {
			return nil, err
		}
		if len(l.steps) == steps && !l.steps[steps-1].isLast {
			lives = append(lives, l)
		}
	}
	return lives, nil
}
