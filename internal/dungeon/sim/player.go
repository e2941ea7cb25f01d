// Package sim plays whole runs of the dungeon with scripted players, to measure
// its balance. The players get the same views as a person, and nothing more.
package sim

import (
	"math/rand/v2"
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
)

// A Style is a way of playing.
type Style string

// The styles.
const (
	// Reckless explores and hits everything, drinks when low, and wears the
	// best gear.
	Reckless Style = "reckless"
	// Routine also rests, dodges and falls back to corridors, but has no plan:
	// it uses no ability, and no consumable but healing.
	Routine Style = "routine"
	// Careful also shops, and spends consumables on the fights that need them.
	Careful Style = "careful"
)

// A Player plays one run.
type Player struct {
	style  Style
	policy Policy
	taken  map[Policy]int // level-ups, by sort

	depth    int
	explore  *autopilot.Task
	explored bool            // the floor has nothing more to show
	errand   *autopilot.Task // a walk to finish before anything else
	quarry   int             // the ID of the monster last gone for
	resting  bool
	shrines  []game.Point // those of this floor that have been asked
	patience int          // turns spent waiting or falling back since the last blow
}

// NewPlayer returns a player for one run.
func NewPlayer(style Style, policy Policy) *Player {
	return &Player{style: style, policy: policy, taken: map[Policy]int{}}
}

// Act returns the player's next action, which the rules will not refuse. Give
// it every view of the run in turn.
func (p *Player) Act(v *game.View) game.Action {
	if len(v.Offers) > 0 {
		return p.levelUp(v)
	}
	if v.Depth != p.depth {
		p.depth, p.explore, p.explored, p.errand = v.Depth, heedless(autopilot.Explore()), false, nil
		p.shrines = nil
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
func (p *Player) brawl(v *game.View) (game.Action, bool) {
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
func (p *Player) engage(v *game.View, m *game.Monster) (game.Action, bool) {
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
func (p *Player) proceed(v *game.View) game.Action {
	if p.errand != nil {
		if action, stop := p.errand.Next(v); stop == autopilot.Continue {
			return action
		}
		p.errand = nil
	}
	if action, ok := p.visitShrine(v); ok {
		return action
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

func (p *Player) setOut(v *game.View, errand *autopilot.Task) (game.Action, bool) {
	p.errand = heedless(errand)
	action, stop := p.errand.Next(v)
	return action, stop == autopilot.Continue
}

// visitShrine asks each reliquary and altar for its offers, once.
func (p *Player) visitShrine(v *game.View) (game.Action, bool) {
	if v.Edition <= game.FirstEdition {
		return game.Action{}, false
	}
	for at, cell := range v.Cells.All() {
		if t := cell.Terrain(); t != game.Reliquary && t != game.Altar || slices.Contains(p.shrines, at) {
			continue
		}
		if at == v.Hero.At {
			if v.ItemAt(at) == nil {
				p.shrines = append(p.shrines, at)
			}
			return game.PickUp(), true
		}
		if action, ok := p.setOut(v, autopilot.Travel(at)); ok {
			return action, true
		}
	}
	return game.Action{}, false
}

// whim picks one of n things by chance. It is the same until the hero next gains experience.
func (p *Player) whim(v *game.View, n int) int {
	return rand.New(rand.NewPCG(uint64(v.Score), uint64(v.Hero.Level))).IntN(n)
}

// leave heads for the stairs, or on the last floor for the Crown and its King.
func (p *Player) leave(v *game.View) game.Action {
	way := autopilot.ToStairs(game.StairsDown)
	if i := slices.IndexFunc(v.Items, func(it game.FloorItem) bool { return it.Class == game.ClassCrown }); i >= 0 {
		if v.Items[i].At == v.Hero.At && kingIsDead(v) {
			return game.PickUp()
		}
		way = autopilot.Travel(v.Items[i].At)
	}
	onStairs := v.At(v.Hero.At).Terrain() == game.StairsDown
	if len(v.Fork) > 0 {
		stairs := v.Fork[p.whim(v, len(v.Fork))].At
		way, onStairs = autopilot.Travel(stairs), stairs == v.Hero.At
	}
	if onStairs && !v.Sealed && !autopilot.Has(v, game.Held) {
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
func (p *Player) forceOn(v *game.View) game.Action {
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
func (p *Player) mustHurry(v *game.View) bool {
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
func (p *Player) shouldRest(v *game.View) bool {
	percent := 100 * v.Hero.HP / v.Hero.MaxHP
	until := 90
	if larder(v) < 500 {
		until = 55
	}
	p.resting = larder(v) > 150 && percent < until && (p.resting || percent < until-20)
	return p.resting && autopilot.Safe(v, v.Hero.At)
}
