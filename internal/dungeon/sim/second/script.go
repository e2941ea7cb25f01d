// Package second is the scripted players of the dungeon's second edition. What
// they know, a person learns from the view and from the rules' own texts.
package second

import (
	"math/rand/v2"
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
)

// Habits are what sets one player apart from another.
type Habits struct {
	Wary      bool   // it rests, shops, dodges and picks its ground
	Plans     bool   // it uses abilities, consumables, relics and the rooms of bosses
	Whimsical bool   // it takes offers at random
	Gain      string // the key of a gain to take whenever it is offered, if any
}

// A Script plays one run.
type Script struct {
	Habits
	dice  *rand.Rand
	gains map[string]int // taken so far, by key

	v    *game.View
	at   game.Point      // the hero's cell
	foes []*game.Monster // those in view that are coming for the hero, nearest first

	floor floorMemory
	fight fightMemory
}

// New returns a script for the run that a view is of. Its whims follow from that view.
func New(v *game.View, habits Habits) *Script {
	var seed uint64
	for p, cell := range v.Cells.All() {
		if cell.Seen() {
			seed = 31*seed + uint64(p.Index())
		}
	}
	return &Script{Habits: habits, dice: rand.New(rand.NewPCG(seed, 0)), gains: map[string]int{}}
}

// Act returns the next action, which the rules will not refuse.
func (s *Script) Act(v *game.View) game.Action {
	s.observe(v)
	if len(v.Offers) > 0 {
		return game.Choose(s.choose())
	}
	tactics := (*Script).brawl
	if s.Wary {
		tactics = (*Script).fightWarily
	}
	if action := s.first(tactics, (*Script).tendPack, (*Script).rest, (*Script).travel); action != none {
		return action
	}
	return game.Wait()
}

func (s *Script) observe(v *game.View) {
	s.fight.stepped = s.at.Distance(v.Hero.At) == 1
	s.v, s.at, s.foes = v, v.Hero.At, s.foes[:0]
	if v.Depth != s.floor.depth {
		s.floor, s.fight = floorMemory{depth: v.Depth, arrived: v.Turn}, fightMemory{}
	}
	for i := range v.Monsters {
		if m := &v.Monsters[i]; m.State == game.Hunting || m.State == game.Cornered {
			s.foes = append(s.foes, m)
		}
	}
	if len(s.foes) > 0 {
		s.fight.idle++
	}
	if slices.ContainsFunc(v.Events, hurtsMonster) {
		s.fight.idle = 0
	}
	s.watchBoss()
}

func hurtsMonster(e game.Event) bool {
	return (e.Kind == game.EventHit || e.Kind == game.EventSneakHit || e.Kind == game.EventHurt) && e.TargetNoun != game.TheHero
}

// A tactic returns an action, or none if this is not its moment.
type tactic func(*Script) game.Action

var none game.Action

// first returns the action of the first tactic that has one.
func (s *Script) first(tactics ...tactic) game.Action {
	for _, try := range tactics {
		if action := try(s); action != none {
			return action
		}
	}
	return none
}

func (s *Script) terrain(p game.Point) game.Terrain { return s.v.At(p).Terrain() }

func (s *Script) health() int { return 100 * s.v.Hero.HP / s.v.Hero.MaxHP }

// relic returns the relic with a key, if the hero has it and knows what to do with it.
func (s *Script) relic(key string) (game.Perk, bool) {
	i := slices.IndexFunc(s.v.Hero.Relics, func(p game.Perk) bool { return p.Noun[len(game.SortRelic)+1:] == game.Noun(key) })
	if i < 0 || !s.Plans {
		return game.Perk{}, false
	}
	return s.v.Hero.Relics[i], true
}

func (s *Script) holds(key string) bool {
	_, held := s.relic(key)
	return held
}

// heeds reports whether a heat's rule is in force, and the hero plays to it.
func (s *Script) heeds(heat game.Noun) bool {
	return s.Plans && slices.ContainsFunc(s.v.HeatRules, func(p game.Perk) bool { return p.Noun == heat })
}

func (s *Script) charged(key string) bool {
	relic, held := s.relic(key)
	return held && relic.Charge >= relic.MaxCharge
}

func has(m *game.Monster, kind game.StatusKind) bool {
	return slices.ContainsFunc(m.Statuses, func(s game.Status) bool { return s.Kind == kind })
}

// A best keeps the action of the highest worth above a floor.
type best struct {
	action game.Action
	worth  int
}

func (b *best) consider(action game.Action, worth int) {
	if worth > b.worth {
		b.action, b.worth = action, worth
	}
}

// anything is the floor of a best that takes whatever it is offered.
const anything = -1 << 30
