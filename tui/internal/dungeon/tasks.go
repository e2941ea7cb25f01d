package dungeon

import (
	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/words"
)

// maxTaskSteps bounds the work of one key.
const maxTaskSteps = 400

func (p *playScreen) travel(to game.Point) { p.perform(p.pilot.Travel(to)) }

// Buy walks to a ware, and buys it unless something stops the hero on the way.
func (p *playScreen) Buy(ware game.Point) {
	if p.arrives(ware) {
		p.Act(game.PickUp())
	}
}

// arrives walks to a cell, and reports whether the hero is there and free to act.
func (p *playScreen) arrives(at game.Point) bool {
	if p.View.Hero.At != at {
		p.travel(at)
	}
	return p.View.Hero.At == at && p.panel == nil && p.View.Outcome == game.Playing
}

// perform plays a task to its end at once, so that the next key finds it done,
// and leaves a trail that shows where the hero went.
func (p *playScreen) perform(task *autopilot.Task) {
	p.Effects.Clear()
	p.Remark = ""
	var trail []game.Point
	action, stop := task.Next(p.View)
	for stop == autopilot.Continue && len(trail) < maxTaskSteps {
		trail = append(trail, p.View.Hero.At)
		p.Effects.Clear()
		if p.asksFirst(action) || !p.apply(action) {
			return
		}
		action, stop = task.Next(p.View)
	}
	if len(trail) > 1 {
		p.Effects.Trail = trail
	}
	switch stop {
	case autopilot.LowHealth: // this is the warning that resting would give
		p.warned = warning{game.Wait(), p.View}
	case autopilot.Sleeper, autopilot.AtGate: // only a fresh press goes round it, or in
		p.guard.alarm()
	default:
	}
	p.explain(stop, task.About(), len(trail) > 0)
	p.teach()
	p.fade()
}

// explain says why a task ended, or why it never started, unless the screen says it all.
func (p *playScreen) explain(stop autopilot.Stop, about *game.Monster, started bool) {
	p.Remark = p.Lang.Say(words.Stop(stop, about, p.View, started, p.keys.Args()...))
}
