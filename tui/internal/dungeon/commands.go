package dungeon

import (
	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/pilot"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

func (p *playScreen) mouse(msg tea.Msg) {
	switch msg := msg.(type) {
	case tea.MouseMotionMsg:
		p.point(msg.Mouse())
	case tea.MouseClickMsg:
		p.point(msg.Mouse())
		if p.hover == nil || msg.Button != tea.MouseLeft {
			return
		}
		at := *p.hover
		p.hover = nil
		switch p.view.Hero.At.Distance(at) {
		case 0:
			p.remark = ""
		case 1:
			p.act(game.Move(at.Sub(p.view.Hero.At)))
		default:
			p.travel(at)
		}
	}
}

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
		p.perform(pilot.Explore())
	case cmdFight:
		p.perform(pilot.Fight())
	case cmdRest:
		p.perform(pilot.Rest())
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
	case run && len(p.view.Monsters) == 0 && !pilot.Low(p.view):
		p.perform(pilot.Run(step))
	case p.guard.held && len(p.view.Monsters) == 0 && (ahead.Fire() || ahead.Terrain().Trap()):
		p.remark = stopReasons[pilot.Hazard]
	default: // where a run may not start it is one step, so Caps Lock cannot freeze the hero
		p.act(game.Move(step))
	}
}

func (p *playScreen) heal() {
	if slot := healingSlot(p.view); slot >= 0 {
		p.act(game.Use(slot))
	} else {
		p.remark = "You have nothing that heals."
	}
}

func (p *playScreen) takeStairs(stairs game.Terrain, take game.Action) {
	if p.view.At(p.view.Hero.At).Terrain() == stairs {
		p.act(take)
		return
	}
	p.perform(pilot.ToStairs(stairs))
	p.guard.alarm() // a held key goes to the stairs, and no further
}

func (p *playScreen) save() {
	switch err := p.run.Save(); {
	case err != nil:
		p.remark = ui.Sentence(err)
	case p.state.Slot == store.SlotPractice:
		p.remark = p.keys.spell("Saved. {load} comes back to this turn.")
	default:
		p.remark = "Saved. This run also saves itself as you play."
	}
	p.refresh()
}

func (p *playScreen) load() {
	if err := p.run.Load(); err != nil {
		p.remark = ui.Sentence(err)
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
