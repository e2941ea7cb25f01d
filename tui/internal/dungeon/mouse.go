package dungeon

import (
	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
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
		p.click(at)
	}
}

// click walks to a cell. Where travel would not start, it says why, and more
// clicks on that cell take a step each: the first may only have raised the window.
func (p *playScreen) click(at game.Point) {
	v, again := p.View, at == p.clicked
	p.clicked, p.running, p.Remark = at, false, ""
	switch distance := v.Hero.At.Distance(at); {
	case distance == 0:
	case distance == 1:
		p.step(at.Sub(v.Hero.At))
	case len(v.Monsters) == 0 && !autopilot.Low(v):
		p.travel(at)
	case again:
		p.approach(at)
	default:
		p.Remark = p.env.T("dungeon.play.click_again")
	}
}

// approach takes one step towards a cell, or strikes whoever is there if the weapon reaches.
func (p *playScreen) approach(at game.Point) {
	action, stop := autopilot.Travel(at).Despite(autopilot.Monster, autopilot.Damage, autopilot.LowHealth).Next(p.View)
	if m := p.View.MonsterAt(at); m != nil {
		action, stop = autopilot.Engage(p.View, m)
	}
	if stop == autopilot.Continue {
		p.Act(action)
	} else {
		p.explain(stop, nil, false)
	}
}
