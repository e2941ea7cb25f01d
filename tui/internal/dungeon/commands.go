package dungeon

import (
	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/describe"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/keymap"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/pages"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

func (p *playScreen) press(key ui.Key) {
	cmd, shifted := p.Lookup(key)
	run := p.running || shifted
	p.running, p.Remark = false, ""
	if step, moves := keymap.Steps[cmd]; moves {
		p.move(step, run)
		return
	}
	switch cmd {
	case keymap.Wait:
		p.Act(game.Wait())
	case keymap.PickUp:
		p.Act(game.PickUp())
	case keymap.Heal:
		p.heal()
	case keymap.Ability:
		p.invoke()
	case keymap.Run:
		p.running, p.Remark = true, p.env.T("dungeon.play.run_where")
	case keymap.Explore:
		p.perform(p.pilot.Explore())
	case keymap.Fight:
		p.perform(p.pilot.Fight())
	case keymap.Rest:
		p.rest()
	case keymap.Descend:
		p.takeStairs(game.StairsDown, game.Descend())
	case keymap.Ascend:
		p.takeStairs(game.StairsUp, game.Ascend())
	case keymap.Save:
		p.save()
	case keymap.Load:
		p.load()
	case keymap.Abandon:
		p.env.Confirm(p.env.T(keymap.Abandon.Label()), p.env.T("dungeon.play.abandon"), func() { p.Act(game.Abandon()) })
	case keymap.Say:
		p.offerPhrases()
	default:
		if !p.inspect(cmd) {
			p.Remark = p.keys.Spell("dungeon.play.no_such_key")
		}
	}
}

func (p *playScreen) move(step game.Point, run bool) {
	ahead := p.View.At(p.View.Hero.At.Add(step))
	switch {
	case run && len(p.View.Monsters) == 0 && !autopilot.Low(p.View):
		p.perform(autopilot.Run(step))
	case p.guard.held && len(p.View.Monsters) == 0 && (ahead.Fire() || ahead.Terrain().Trap() || ahead.Terrain() == game.Brazier):
		p.Remark = p.env.T("dungeon.play.stop_short")
	default: // where a run may not start it is one step, so Caps Lock cannot freeze the hero
		p.step(step)
	}
}

// step moves by one cell. With nobody in sight to burn, a step into a brazier is more often a slip.
func (p *playScreen) step(step game.Point) {
	action := game.Move(step)
	slip := len(p.View.Monsters) == 0 && p.View.At(p.View.Hero.At.Add(step)).Terrain() == game.Brazier
	if !slip || p.insists(action, "dungeon.play.brazier") {
		p.Act(action)
	}
}

// rest stops at low health like any other long command, but only once, or it could not heal those who need it most.
func (p *playScreen) rest() {
	risky := autopilot.Low(p.View) && len(p.View.Monsters) == 0
	if !risky || p.insists(game.Wait(), "dungeon.play.rest_low") {
		p.perform(autopilot.Rest())
	}
}

// A warning is an action that the player was told of the risk of, and when.
type warning struct {
	action game.Action
	view   *game.View
}

// insists reports whether the player has been warned of an action this turn, and warns them if not.
func (p *playScreen) insists(action game.Action, text i18n.Key) bool {
	now := warning{action, p.View}
	if p.warned == now {
		return true
	}
	p.warned, p.Remark = now, p.keys.Spell(text)
	return false
}

func (p *playScreen) heal() {
	if slot := describe.HealingSlot(p.View); slot >= 0 {
		p.Act(game.Use(slot))
	} else {
		p.Remark = p.env.T("dungeon.play.no_cure")
	}
}

func (p *playScreen) takeStairs(stairs game.Terrain, take game.Action) {
	v := p.View
	switch crown := describe.Crown(v); {
	case stairs == game.StairsDown && v.Sealed:
		p.seekKeeper()
	case stairs == game.StairsDown && len(v.Fork) > 0:
		p.panel = p.env.Hold(pages.Fork(p.env, p, &p.way, p.takeWay))
	case v.At(v.Hero.At).Terrain() == stairs:
		if !describe.Knows(v, game.Reliquary) || p.insists(take, "dungeon.play.relic_left") {
			p.Act(take)
		}
	case stairs == game.StairsUp && (v.Depth == 1 || !describe.Knows(v, stairs)):
		p.Remark = p.env.T("dungeon.play.no_way_up")
	case stairs == game.StairsUp || v.Depth < game.MaxDepth:
		p.perform(p.pilot.ToStairs(stairs))
	case crown == nil && v.Lair.Noun != "":
		p.seekKeeper()
	case crown == nil:
		p.Remark = p.env.T("dungeon.play.no_way_down")
	case crown.At == v.Hero.At:
		p.Act(game.PickUp())
	default:
		p.travel(crown.At)
	}
}

// takeWay walks to one of a fork's stairs, and takes them unless something stops the hero on the way.
func (p *playScreen) takeWay(stairs game.Point) {
	if p.arrives(stairs) {
		p.Act(game.Descend())
	}
}

// seekKeeper leads to the gate of the boss that bars the way, and no farther.
func (p *playScreen) seekKeeper() {
	switch v := p.View; {
	case v.Lair.Noun == "":
		p.Remark = p.keys.Spell("dungeon.play.find_the_lair")
	case v.Lair.Shut:
		p.Remark = p.env.Sentence(game.ErrSealed)
	case v.At(v.Hero.At).Terrain() == game.Gate:
		p.Remark = p.env.T("dungeon.play.at_the_gate")
	default:
		p.perform(p.pilot.ToStairs(game.Gate))
	}
}

func (p *playScreen) save() {
	switch err := p.run.Save(); {
	case err != nil:
		p.Remark = p.env.Sentence(err)
	case p.kind().Rewinds:
		p.Remark = p.keys.Spell("dungeon.play.bookmarked")
	default:
		p.Remark = p.env.T("dungeon.play.saved")
	}
	p.refresh()
}

func (p *playScreen) load() {
	if err := p.run.Load(); err != nil {
		p.Remark = p.env.Sentence(err)
		return
	}
	p.refresh()
	p.Effects.Clear()
	p.Remark, p.Tip = p.env.T("dungeon.play.loaded"), ""
}

func (p *playScreen) offerPhrases() {
	if p.state.Watchers == 0 && p.state.Race == nil {
		p.Remark = p.env.T("dungeon.play.nobody_watching")
		return
	}
	p.panel = p.env.Hold(pages.Phrases(p.env, p, p.run.Say))
}
