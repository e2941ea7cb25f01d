package dungeon

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/describe"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/keymap"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/mapview"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// A missile is something to aim: an item or the ability.
type missile interface {
	check(v *game.View, at game.Point) error
	area(v *game.View, at game.Point) []game.Point
	damage(v *game.View) int
	card(env *ui.Env, v *game.View, at game.Point) describe.Card
	action(at game.Point) game.Action
}

// An aimedItem is a slot of the pack.
type aimedItem int

func (i aimedItem) check(v *game.View, at game.Point) error       { return v.CheckAim(int(i), at) }
func (i aimedItem) area(v *game.View, at game.Point) []game.Point { return v.Area(int(i), at) }
func (i aimedItem) damage(v *game.View) int                       { return v.Pack[i].Damage }
func (i aimedItem) action(at game.Point) game.Action              { return game.UseAt(int(i), at) }

func (i aimedItem) card(env *ui.Env, v *game.View, at game.Point) describe.Card {
	return describe.Aim(env, v, int(i), at)
}

type aimedAbility struct{}

func (aimedAbility) check(v *game.View, at game.Point) error       { return v.CheckAbility(at) }
func (aimedAbility) area(v *game.View, at game.Point) []game.Point { return v.AbilityArea(at) }
func (aimedAbility) damage(v *game.View) int                       { return v.Hero.Ability.Damage }
func (aimedAbility) action(at game.Point) game.Action              { return game.Invoke(at) }

func (aimedAbility) card(env *ui.Env, v *game.View, at game.Point) describe.Card {
	return describe.AbilityAim(env, v, at)
}

// aimPanel chooses the target of a missile, and shows what it would reach.
type aimPanel struct {
	pointer
	missile missile
	targets []game.Point
}

// Aim asks for the target of the item in a slot.
func (p *playScreen) Aim(slot int) { p.aim(aimedItem(slot), autopilot.Targets(p.View, slot)) }

// huntersFirst brings forward the targets that catch a hunter and spare the hero.
func huntersFirst(v *game.View, m missile, targets []game.Point) {
	rank := func(at game.Point) int {
		area := m.area(v, at)
		hunter := slices.ContainsFunc(v.Monsters, func(foe game.Monster) bool {
			return !foe.Unaware && (foe.At == at || slices.Contains(area, foe.At))
		})
		if hunter && (m.damage(v) == 0 || !slices.Contains(area, v.Hero.At)) {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(targets, func(a, b game.Point) int { return rank(a) - rank(b) })
}

func (p *playScreen) aim(m missile, targets []game.Point) {
	huntersFirst(p.View, m, targets)
	a := &aimPanel{pointer{viewer: &p.viewer, at: p.View.Hero.At}, m, targets}
	if len(targets) > 0 {
		a.at = targets[0]
	}
	p.panel = a
}

// invoke uses the ability, or asks for its target, or says what would charge it.
func (p *playScreen) invoke() {
	switch ability := p.View.Hero.Ability; {
	case ability.Noun == "":
		p.Remark = p.env.T("dungeon.play.no_ability")
	case !ability.Ready():
		p.Remark = p.env.T("dungeon.perk.not_charged", "Name", ability.Noun.Name(), "Charge", ability.Charge, "Full", ability.MaxCharge, "Rule", ability.Rule.Message())
	case ability.Aim == game.AimNone:
		p.Act(game.Invoke(p.View.Hero.At))
	default:
		p.aim(aimedAbility{}, autopilot.AbilityTargets(p.View))
		p.guard.alarm() // the same key fires, but not by being held
	}
}

func (a *aimPanel) Update(msg tea.Msg) {
	s := a.viewer
	if click, ok := msg.(tea.MouseClickMsg); s.closes(msg, keymap.Pack) || ok && click.Button == tea.MouseRight {
		s.panel = nil
		return
	}
	key, _ := msg.(ui.Key)
	cmd, _ := s.Lookup(key)
	again := cmd == keymap.Ability && a.missile == aimedAbility{}
	if (a.steer(msg, a.targets) || again) && a.missile.check(s.View, a.at) == nil {
		s.panel = nil
		s.player.Act(a.missile.action(a.at))
	}
}

func (a *aimPanel) Draw(c term.Canvas) {
	env, v := a.viewer.env, a.viewer.View
	marks := mapview.Marks{Cursor: &a.at, Area: a.missile.area(v, a.at)}
	if a.missile.check(v, a.at) == nil {
		marks.Path = mapview.Between(v.Hero.At, a.at)
	}
	a.viewer.DrawWithCard(c, env.Theme, marks, a.missile.card(env, v, a.at), a.at)
	env.Theme.Hints(c, env.Hint("enter", "dungeon.hint.use_here"), env.Hint(env.T("dungeon.key.arrows"), "dungeon.hint.aim"),
		env.Hint("tab", "dungeon.hint.next_target"), env.Hint("esc", "hint.cancel"))
}
