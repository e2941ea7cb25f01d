// Package game holds the rules of Ashen Depths, a turn-based roguelike.
//
// A run is decided by its [Config] and its actions alone: there is no clock and
// no shared randomness. [Game.Apply] plays an [Action] and returns typed events,
// [Game.View] shows what the player may know, and [Game.Save] takes a snapshot
// from which [Load] carries on exactly.
package game

import (
	"math/rand/v2"
	"slices"
)

// A Game is one run. It is not safe for concurrent use; its views are.
type Game struct{ world *world }

// New starts a run.
func New(config Config) *Game { return &Game{newWorld(config)} }

// Apply plays one action and the monsters' answer, and returns what the hero
// perceived. The next view shares those events, so do not write to them. An
// error is a [Refusal], and means that nothing changed.
func (g *Game) Apply(a Action) ([]Event, error) { return g.world.apply(a) }

// View returns what the player knows now.
func (g *Game) View() *View { return g.world.view() }

// Summary returns the account of the run so far.
func (g *Game) Summary() Summary { return g.world.summary() }

// A world is a run as the rules see it, with nothing hidden.
type world struct {
	state
	rules    *ruleset
	floor    *floor // the one that the hero is on
	source   *rand.PCG
	dice     *rand.Rand // draws from source
	sight    sight
	castFrom stillPoint    // of sight
	sweep    int           // kills in the action being played
	free     bool          // that action takes no time
	promised []weighedBlow // while the hero plays it
	history  History
	timeline []milestone
	inForce  inForce
	chain    chain
	terms    []Term // scratch for explain

	// The next view shares these with the latest, as far as they have not changed.
	shownPack  []Item
	shownItems []FloorItem
	shownCells Grid
	shownRoute []Noun
}

// state is the part of a game that a save holds as it is.
type state struct {
	Edition   Edition `json:"edition"`
	Seed      uint64  `json:"seed,string"`
	Kit       Kit     `json:"kit"`
	Heat      int     `json:"heat,omitempty"`
	Turn      int     `json:"turn"`
	Depth     int     `json:"depth"`
	Outcome   Outcome `json:"outcome,omitempty"`
	Cause     string  `json:"cause,omitempty"`
	CauseNoun Noun    `json:"cause_noun,omitempty"`
	Killer    string  `json:"killer,omitempty"`

	Hero    creature    `json:"hero"`
	Level   int         `json:"level"`
	XP      int         `json:"xp"`
	Choices int         `json:"choices,omitempty"` // level-ups that wait for Choose
	Pending []choice    `json:"pending,omitempty"` // other choices that do
	Talents []talentKey `json:"talents"`
	Gold    int         `json:"gold"`
	Food    int         `json:"food"`
	Mending int         `json:"mending,omitempty"` // progress to the next point of health
	Poised  bool        `json:"poised,omitempty"`

	Floors []*floor `json:"floors"` // those entered so far
	Ghosts []Ghost  `json:"ghosts,omitempty"`

	Counters Counters       `json:"counters"`
	Kills    map[string]int `json:"kills"` // by species key
	Used     map[string]int `json:"used"`  // by item key
	Avenged  []string       `json:"avenged,omitempty"`
	Bosses   []Noun         `json:"bosses,omitempty"` // of the floors entered
	Events   []Event        `json:"events,omitempty"` // of the latest action
}

func newWorld(config Config) *world {
	w := config.Edition.rules().outfit(config.Kit)
	w.Seed, w.Ghosts = config.Seed, usableGhosts(config.Ghosts)
	w.source = source(w.Seed, playStream, 0)
	w.dice = rand.New(w.source)
	w.Heat = max(0, min(config.Heat, w.Edition.MaxHeat()))
	w.enter(1, "")
	if relic := w.rules.perksByNoun[config.Relic]; relic != nil && relic.sort == SortRelic {
		w.bestow(relic)
	}
	w.look()
	w.publish()
	return w
}

func (w *world) apply(a Action) ([]Event, error) {
	previous := w.Events
	w.Events, w.sweep, w.free = nil, 0, false
	err := w.perform(a)
	w.promised = w.promised[:0]
	if err != nil {
		w.Events = previous
		return nil, err
	}
	w.muster()
	w.Counters.BestSweep = max(w.Counters.BestSweep, w.sweep)
	if timeless := a.Verb == VerbChoose || a.Verb == VerbPickUp && len(w.Pending) > 0; !timeless && w.Outcome == Playing {
		act := occasion{who: &w.Hero, verb: a.Verb}
		if w.fire(onAct, act); a.Verb == VerbWait {
			w.fire(onWait, act)
		}
		w.passTime(a)
		w.noticeTraps(a.Verb == VerbWait)
	}
	w.floor.Monsters = slices.DeleteFunc(w.floor.Monsters, func(m *creature) bool { return !m.alive() })
	w.look()
	w.publish()
	return w.Events, nil
}

// perform is the hero's part of an action. Each verb refuses before it changes
// anything.
func (w *world) perform(a Action) error {
	switch {
	case w.Outcome != Playing:
		return ErrOver
	case a.Verb == VerbAbandon:
		w.finish(Abandoned, Event{Kind: EventAbandoned})
		return nil
	case a.Verb == VerbChoose:
		return w.choose(a.Slot)
	case len(w.Pending) > 0:
		return ErrChoiceWaits
	case w.Choices > 0:
		return ErrMustChoose
	}
	switch a.Verb {
	case VerbMove:
		return w.moveHero(a.At)
	case VerbWait:
		return nil
	case VerbPickUp:
		return w.pickUp()
	case VerbUse:
		return w.use(a.Slot, a.At)
	case VerbInvoke:
		return w.invoke(a.At)
	case VerbDrop:
		return w.drop(a.Slot)
	case VerbDescend:
		return w.takeStairs(StairsDown)
	case VerbAscend:
		return w.takeStairs(StairsUp)
	}
	return ErrBadAction
}

// passTime pays for the hero's action, and runs turns until the hero has the
// energy for another.
func (w *world) passTime(a Action) {
	if w.free {
		return
	}
	if a.Verb == VerbUse || a.Verb == VerbInvoke { // it may have raised ash
		w.look()
	}
	for w.Hero.Energy -= actionCost; w.Hero.Energy < actionCost && w.Outcome == Playing; {
		w.Turn++
		w.Hero.Energy += w.speed(&w.Hero)
		for _, m := range w.floor.Monsters { // those made on the way start next turn
			w.monsterTurn(m)
		}
		w.endure(&w.Hero)
		w.fire(onTurn, occasion{who: &w.Hero})
		w.weather()
		if w.Outcome == Playing {
			w.digest()
		}
	}
}

func (w *world) monsterTurn(m *creature) {
	if !m.alive() || w.Outcome != Playing {
		return
	}
	m.Mind.Cooldown = max(0, m.Mind.Cooldown-1)
	if m.Mind.State == Asleep {
		earshot := w.noise()
		if m.is(guardian) {
			earshot = torchRadius
		}
		if m.At.Distance(w.Hero.At) <= earshot && w.seesHero(m) {
			w.disturb(m, 1)
		}
	}
	for m.Energy += w.speed(m); m.Energy >= actionCost && m.alive() && w.Outcome == Playing; {
		m.Energy -= actionCost
		w.act(m)
	}
	if m.alive() {
		w.endure(m)
	}
	if m.alive() {
		w.fire(onTurn, occasion{who: m})
	}
}

func (w *world) finish(outcome Outcome, last Event) {
	last.At = w.Hero.At
	w.milestone(last)
	w.Outcome = outcome
}
