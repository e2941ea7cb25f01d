package dungeon

import (
	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

func (p *playScreen) press(key ui.Key) {
	cmd, shifted := p.lookup(key)
	run := p.running || shifted
	p.running, p.remark = false, ""
	if step, moves := steps[cmd]; moves {
		p.move(step, run)
		return
	}
	switch cmd {
	case cmdWait:
		p.act(game.Wait())
	case cmdPickUp:
		p.act(game.PickUp())
	case cmdHeal:
		p.heal()
	case cmdRun:
		p.running, p.remark = true, "Run which way?"
	case cmdExplore:
		p.perform(autopilot.Explore())
	case cmdFight:
		p.perform(autopilot.Fight())
	case cmdRest:
		p.rest()
	case cmdDescend:
		p.takeStairs(game.StairsDown, game.Descend())
	case cmdAscend:
		p.takeStairs(game.StairsUp, game.Ascend())
	case cmdSave:
		p.save()
	case cmdLoad:
		p.load()
	case cmdAbandon:
		p.env.Confirm("Abandon the run", "This ends the run for good, with the score it has now. Abandon it?", func() { p.act(game.Abandon()) })
	case cmdSay:
		p.offerPhrases()
	default:
		if !p.inspect(cmd) {
			p.remark = p.keys.spell("That key does nothing here. {help} lists the keys, and [esc] saves and leaves.")
		}
	}
}

func (p *playScreen) move(step game.Point, run bool) {
	ahead := p.view.At(p.view.Hero.At.Add(step))
	switch {
	case run && len(p.view.Monsters) == 0 && !autopilot.Low(p.view):
		p.perform(autopilot.Run(step))
	case p.guard.held && len(p.view.Monsters) == 0 && (ahead.Fire() || ahead.Terrain().Trap() || ahead.Terrain() == game.Brazier):
		p.remark = "You stop short of harm. A single press goes on."
	default: // where a run may not start it is one step, so Caps Lock cannot freeze the hero
		p.step(step)
	}
}

// step moves by one cell. With nobody in sight to burn, a step into a brazier is more often a slip.
func (p *playScreen) step(step game.Point) {
	action := game.Move(step)
	slip := len(p.view.Monsters) == 0 && p.view.At(p.view.Hero.At.Add(step)).Terrain() == game.Brazier
	if !slip || p.insists(action, "That would tip the brazier over. Step into it again to spill its fire.") {
		p.act(action)
	}
}

// rest stops at low health like any other long command, but only once, or it could not heal those who need it most.
func (p *playScreen) rest() {
	risky := autopilot.Low(p.view) && len(p.view.Monsters) == 0
	if !risky || p.insists(game.Wait(), "Your health is low, so pick your place. {rest} again rests here.") {
		p.perform(autopilot.Rest())
	}
}

// A warning is an action that the player was told of the risk of, and when.
type warning struct {
	action game.Action
	view   *game.View
}

// insists reports whether the player has been warned of an action this turn, and warns them if not.
func (p *playScreen) insists(action game.Action, text string) bool {
	now := warning{action, p.view}
	if p.warned == now {
		return true
	}
	p.warned, p.remark = now, p.keys.spell(text)
	return false
}

func (p *playScreen) heal() {
	if slot := healingSlot(p.view); slot >= 0 {
		p.act(game.Use(slot))
	} else {
		p.remark = "You have nothing that heals."
	}
}

func (p *playScreen) takeStairs(stairs game.Terrain, take game.Action) {
	v := p.view
	switch crown := crownIn(v); {
	case v.At(v.Hero.At).Terrain() == stairs:
		p.act(take)
	case stairs == game.StairsUp && v.Depth == 1:
		p.remark = "There is no way back to the surface."
	case stairs == game.StairsUp || v.Depth < game.MaxDepth:
		p.perform(autopilot.ToStairs(stairs))
	case crown == nil:
		p.remark = "There is nothing deeper: the Crown lies on this floor."
	case crown.At == v.Hero.At:
		p.act(game.PickUp())
	default:
		p.travel(crown.At)
	}
}

// crownIn returns the Crown if the hero has seen it on this floor, or else nil.
func crownIn(v *game.View) *game.FloorItem {
	for i := range v.Items {
		if v.Items[i].Class == game.ClassCrown {
			return &v.Items[i]
		}
	}
	return nil
}

func (p *playScreen) save() {
	switch err := p.run.Save(); {
	case err != nil:
		p.remark = p.env.Sentence(err)
	case p.state.Slot == store.SlotPractice:
		p.remark = p.keys.spell("Saved. {load} comes back to this turn.")
	default:
		p.remark = "Saved. This run also saves itself as you play."
	}
	p.refresh()
}

func (p *playScreen) load() {
	if err := p.run.Load(); err != nil {
		p.remark = p.env.Sentence(err)
		return
	}
	p.refresh()
	p.effects.clear()
	p.remark, p.tip = "Loaded: you are back at your last save.", ""
}

func (p *playScreen) offerPhrases() {
	if p.state.Watchers == 0 && p.state.Race == nil {
		p.remark = "Nobody is watching, so there is nobody to talk to."
		return
	}
	p.panel = &phrasePanel{say: p.run.Say}
}
