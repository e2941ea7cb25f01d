package dungeon

import (
	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/pilot"
)

// maxTaskSteps bounds the work of one key.
const maxTaskSteps = 400

var stopReasons = map[pilot.Stop]string{
	pilot.Continue:   "You pause for breath.",
	pilot.Explored:   "Nothing is left to explore here. {descend} walks to the stairs.",
	pilot.Damage:     "You stop: you are being hurt.",
	pilot.LowHealth:  "Your health is low: go step by step, or rest with {rest}.",
	pilot.Hunger:     "You are too hungry to linger: find food.",
	pilot.Hazard:     "You stop: a trap or a blow is in the way. Go step by step.",
	pilot.NoPath:     "You know of no way there.",
	pilot.NoStairs:   "You have not found those stairs. {explore} explores.",
	pilot.NoMonster:  "There is nothing in sight to fight. {explore} explores.",
	pilot.FullHealth: "You are already at full health.",
}

func (p *playScreen) travel(to game.Point) { p.perform(pilot.Travel(to)) }

// perform plays a task to its end at once, so that the next key finds it done,
// and leaves a trail that shows where the hero went.
func (p *playScreen) perform(task *pilot.Task) {
	p.effects.clear()
	p.remark = ""
	var trail []game.Point
	action, stop := task.Next(p.view)
	for stop == pilot.Continue && len(trail) < maxTaskSteps {
		trail = append(trail, p.view.Hero.At)
		p.effects.clear()
		if !p.apply(action) {
			return
		}
		action, stop = task.Next(p.view)
	}
	if len(trail) > 1 {
		p.effects.trail = trail
	}
	if stop == pilot.LowHealth { // this is the warning that resting would give
		p.warned = warning{game.Wait(), p.view}
	}
	p.remark = p.keys.spell(stopReason(stop, p.view, len(trail) > 0))
	p.teach()
	p.fade()
}

// stopReason says why a task ended, or why it never started. It is empty where the screen says it all.
func stopReason(stop pilot.Stop, v *game.View, started bool) string {
	switch {
	case stop == pilot.Monster && started:
		return "You stop: the " + v.Monsters[0].Name + " is in view."
	case stop == pilot.Monster:
		return "Not with the " + v.Monsters[0].Name + " in view. {fight} fights it, {look} looks."
	case stop == pilot.Hazard && v.At(v.Hero.At).Threatened():
		return "A blow is about to land where you stand. Step aside, or strike by hand."
	case stop == pilot.Hazard && v.At(v.Hero.At).Fire():
		return "You are standing in fire. Step out of it."
	case stop == pilot.Hazard && v.Cells.Any(game.Cell.Fire):
		return "You stop for the fire. It soon burns out: {wait} waits a turn."
	case stop == pilot.LowHealth && len(v.Monsters) > 0:
		return "Your health is low: make each move by hand. {pack} may hold a way out."
	case stop == pilot.Explored && v.Depth == game.MaxDepth:
		return "Nothing is left to explore here. {descend} walks to the Crown."
	}
	return stopReasons[stop]
}
