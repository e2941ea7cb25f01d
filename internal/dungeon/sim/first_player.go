package sim

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
)

// A firstScript plays one run of the first edition. Like those rules it is frozen:
// golden runs and fixtures were played by it.
type firstScript struct {
	style  Style
	policy Policy
	taken  map[Policy]int // level-ups, by sort

	depth    int
	explore  *autopilot.Task
	explored bool            // the floor has nothing more to show
	errand   *autopilot.Task // a walk to finish before anything else
	quarry   int             // the ID of the monster last gone for
	resting  bool
	patience int // turns spent waiting or falling back since the last blow
}

func (p *firstScript) Act(v *game.View) game.Action {
	if len(v.Offers) > 0 {
		return p.levelUp(v)
	}
	if v.Depth != p.depth {
		p.depth, p.explore, p.explored, p.errand = v.Depth, heedless(autopilot.Explore()), false, nil
	}
	tactics := p.brawl
	if p.style != Reckless {
		tactics = p.fightCarefully
	}
	if action, ok := tactics(v); ok {
		return action
	}
	if action, ok := p.tendPack(v); ok {
		return action
	}
	if p.style != Reckless && p.shouldRest(v) {
		return game.Wait()
	}
	return p.proceed(v)
}

func heedless(t *autopilot.Task) *autopilot.Task {
	return t.Despite(autopilot.Monster, autopilot.Damage, autopilot.LowHealth, autopilot.Hunger, autopilot.Found)
}

// brawl is all the tactics of the reckless.
func (p *firstScript) brawl(v *game.View) (game.Action, bool) {
	if slot := slotOf(v, "healing"); slot >= 0 && autopilot.Low(v) {
		return game.Use(slot), true
	}
	if len(v.Monsters) == 0 {
		return game.Action{}, false
	}
	return p.engage(v, &v.Monsters[0])
}

// engage goes for a monster, and remembers where it was in case the way there
// leads out of its sight.
func (p *firstScript) engage(v *game.View, m *game.Monster) (game.Action, bool) {
	if p.errand != nil && p.quarry != m.ID && m.State == game.Asleep && m.At.Distance(v.Hero.At) > 2 {
		return game.Action{}, false // one sleeper at a time
	}
	p.quarry = m.ID
	action, stop := autopilot.Engage(v, m)
	if stop == autopilot.Continue {
		p.errand, p.explored = heedless(autopilot.Travel(m.At)), false
	}
	return action, stop == autopilot.Continue
}

// proceed explores the floor, shops, and goes on down.
func (p *firstScript) proceed(v *game.View) game.Action {
	if p.errand != nil {
		if action, stop := p.errand.Next(v); stop == autopilot.Continue {
			return action
		}
		p.errand = nil
	}
	if !p.explored && !p.mustHurry(v) {
		action, stop := p.explore.Next(v)
		switch {
		case stop == autopilot.Continue:
			return action
		case stop == autopilot.Found || fireInSight(v):
			return game.Wait()
		}
		p.explored = true
	}
	if ware := p.chooseWare(v); ware != nil {
		if ware.At == v.Hero.At {
			return game.PickUp()
		}
		if action, ok := p.setOut(v, autopilot.Travel(ware.At)); ok {
			return action
		}
	}
	return p.leave(v)
}

func (p *firstScript) setOut(v *game.View, errand *autopilot.Task) (game.Action, bool) {
	p.errand = heedless(errand)
	action, stop := p.errand.Next(v)
	return action, stop == autopilot.Continue
}

// leave heads for the stairs, or on the last floor for the Crown and its King.
func (p *firstScript) leave(v *game.View) game.Action {
	way := autopilot.ToStairs(game.StairsDown)
	if i := slices.IndexFunc(v.Items, func(it game.FloorItem) bool { return it.Class == game.ClassCrown }); i >= 0 {
		if v.Items[i].At == v.Hero.At && kingIsDead(v) {
			return game.PickUp()
		}
		way = autopilot.Travel(v.Items[i].At)
	}
	if v.At(v.Hero.At).Terrain() == game.StairsDown && !autopilot.Has(v, game.Held) {
		return game.Descend()
	}
	if action, ok := p.setOut(v, way); ok {
		return action
	}
	p.explored = false
	return p.forceOn(v)
}

// forceOn is for a player who is hemmed in, or has lost the King: it walks to
// some far cell, over traps if need be.
func (p *firstScript) forceOn(v *game.View) game.Action {
	if fireInSight(v) || autopilot.Has(v, game.Held) {
		return game.Wait()
	}
	for _, d := range game.Directions() {
		if v.At(v.Hero.At.Add(d)).Terrain().Trap() {
			return game.Move(d)
		}
	}
	for i := range game.Width * game.Height {
		at := game.PointAt((i + 997*v.Turn) % (game.Width * game.Height))
		if v.At(at).Terrain().Walkable() && at != v.Hero.At {
			if action, ok := p.setOut(v, autopilot.Travel(at)); ok {
				return action
			}
		}
	}
	return game.Wait()
}

// kingIsDead reads the message history, as a person would remember it.
func kingIsDead(v *game.View) bool {
	for i := range v.History.Len() {
		if v.History.At(i).Kind == game.EventUnsealed {
			return true
		}
	}
	return false
}

func fireInSight(v *game.View) bool { return v.Cells.Any(game.Cell.Fire) }

// mustHurry reports whether hunger says to take the stairs and leave the rest.
func (p *firstScript) mustHurry(v *game.View) bool {
	return p.style != Reckless && larder(v) < 100 &&
		v.Cells.Any(func(c game.Cell) bool { return c.Terrain() == game.StairsDown })
}

// larder is about how many turns of food the hero has, eaten or not.
func larder(v *game.View) int {
	const rationTurns = 650
	return v.Hero.Food + rationTurns*count(v, "ration")
}

// shouldRest starts a rest when well hurt and ends it when nearly whole, food
// permitting.
func (p *firstScript) shouldRest(v *game.View) bool {
	percent := 100 * v.Hero.HP / v.Hero.MaxHP
	until := 90
	if larder(v) < 500 {
		until = 55
	}
	p.resting = larder(v) > 150 && percent < until && (p.resting || percent < until-20)
	return p.resting && autopilot.Safe(v, v.Hero.At)
}
