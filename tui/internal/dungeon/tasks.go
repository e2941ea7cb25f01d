package dungeon

import (
	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
)

// maxTaskSteps bounds the work of one key.
const maxTaskSteps = 400

var stopReasons = map[autopilot.Stop]string{
	autopilot.Continue:   "You pause for breath.",
	autopilot.Explored:   "Nothing is left to explore here. {descend} walks to the stairs.",
	autopilot.Damage:     "You stop: you are being hurt.",
	autopilot.LowHealth:  "Your health is low: go step by step, or rest with {rest}.",
	autopilot.Hunger:     "You are too hungry to linger: find food.",
	autopilot.Hazard:     "You stop: a trap or a blow is in the way. Go step by step.",
	autopilot.NoPath:     "You know of no way there.",
	autopilot.NoStairs:   "You have not found those stairs. {explore} explores.",
	autopilot.NoMonster:  "There is nothing in sight to fight. {explore} explores.",
	autopilot.FullHealth: "You are already at full health.",
}

func (p *playScreen) travel(to game.Point) { p.perform(autopilot.Travel(to)) }

// perform plays a task to its end at once, so that the next key finds it done,
// and leaves a trail that shows where the hero went.
func (p *playScreen) perform(task *autopilot.Task) {
	p.effects.clear()
	p.remark = ""
	var trail []game.Point
	action, stop := task.Next(p.view)
	for stop == autopilot.Continue && len(trail) < maxTaskSteps {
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
	if stop == autopilot.LowHealth { // this is the warning that resting would give
		p.warned = warning{game.Wait(), p.view}
	}
	p.remark = p.keys.spell(stopReason(stop, p.view, len(trail) > 0))
	p.teach()
	p.fade()
}

// stopReason says why a task ended, or why it never started. It is empty where the screen says it all.
func stopReason(stop autopilot.Stop, v *game.View, started bool) string {
	switch {
	case stop == autopilot.Monster && started:
		return "You stop: the " + v.Monsters[0].Name + " is in view."
	case stop == autopilot.Monster:
		return "Not with the " + v.Monsters[0].Name + " in view. {fight} fights it, {look} looks."
	case stop == autopilot.Hazard && v.At(v.Hero.At).Threatened():
		return "A blow is about to land where you stand. Step aside, or strike by hand."
	case stop == autopilot.Hazard && v.At(v.Hero.At).Fire():
		return "You are standing in fire. Step out of it."
	case stop == autopilot.Hazard && v.Cells.Any(game.Cell.Fire):
		return "You stop for the fire. It soon burns out: {wait} waits a turn."
	case stop == autopilot.LowHealth && len(v.Monsters) > 0:
		return "Your health is low: make each move by hand. {pack} may hold a way out."
	case stop == autopilot.Explored && v.Depth == game.MaxDepth:
		return "Nothing is left to explore here. {descend} walks to the Crown."
	}
	return stopReasons[stop]
}
