package words

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

// Stop says why a task ended, or why it never moved the hero. It is zero where
// the screen says it all. The monster is the task's About. The keys are
// arguments that name the player's key for each command, such as Fight.
func Stop(stop autopilot.Stop, about *game.Monster, v *game.View, moved bool, keys ...any) i18n.Message {
	key, here := "stop."+i18n.Key(stop), v.At(v.Hero.At)
	switch {
	case stop == autopilot.Continue:
		key = "stop.paused"
	case stop == autopilot.Monster && (moved || autopilot.Low(v)): // at low health there is no offering Fight
		key = "stop.monster.on_the_way"
	case stop == autopilot.Hazard && here.Threatened():
		key = "stop.marked"
	case stop == autopilot.Hazard && here.Fire():
		key = "stop.in_fire"
	case stop == autopilot.Hazard && v.Cells.Any(game.Cell.Fire):
		key = "stop.hazard.fire"
	case stop == autopilot.LowHealth && len(v.Monsters) > 0:
		key = "stop.low_health.in_a_fight"
	case stop == autopilot.Explored && v.Depth == game.MaxDepth:
		key = "stop.explored.last_floor"
	case stop == autopilot.AtGate && !slices.ContainsFunc(v.Monsters, func(m game.Monster) bool { return m.Boss }):
		key = "stop.at_gate.unseen"
	case stop == autopilot.Restless:
		for _, relic := range v.Hero.Relics {
			if named := "stop.restless." + i18n.Key(relic.Noun.Key()); i18n.English.Has(named) {
				key = named
			}
		}
	case !i18n.English.Has(key):
		return i18n.Message{}
	}
	if about == nil {
		return i18n.M(key, keys...)
	}
	return i18n.M(key, append([]any{"Monster", about.Noun.The()}, keys...)...)
}

// Doom says that an action would kill the hero, and how.
func Doom(doom autopilot.Doom, v *game.View) i18n.Message {
	worst := doom.Worst()
	source := i18n.M("doom.by." + i18n.Key(worst.Source))
	if m := worst.By; m != nil {
		source.Args = []any{"Monster", m.Noun.The(), "Attack", m.WindUpNoun.Name()}
	}
	if !autopilot.Certain(v) {
		return i18n.M("doom.unsure", "N", doom.Damage(), "Source", source, "Health", v.Hero.HP)
	}
	if len(doom) == 1 {
		return i18n.M("doom.one", "N", doom.Damage(), "Source", source, "Health", v.Hero.HP)
	}
	return i18n.M("doom.several", "N", doom.Damage(), "Source", source, "Health", v.Hero.HP)
}
