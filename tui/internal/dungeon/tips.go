package dungeon

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/describe"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/pages"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// tipTurns is the longest that a hint stays.
const tipTurns = 8

// A tip is a hint that each account sees once, when it first matters.
type tip struct {
	id      string // stored in the settings, and the end of its key in the catalogue
	stay    stay
	applies func(*game.View) bool
}

// A stay says when a tip comes and goes.
type stay int

const (
	forAWhile stay = iota // it teaches a rule, and has its tipTurns
	whileTrue             // it tells of the moment, and goes as soon as that has passed
	urgent                // likewise, and it replaces any other
)

// tips are in order of urgency.
var tips = []tip{
	{"threat", urgent, anyMonster(func(m *game.Monster) bool { return m.WindUpNoun != "" })},
	{"low", urgent, autopilot.Low},
	{"monster", urgent, anyMonster(func(m *game.Monster) bool { return !m.Unaware })},
	{"sleeper", urgent, anyMonster(func(m *game.Monster) bool { return m.State == game.Asleep })},
	{"start", forAWhile, func(*game.View) bool { return true }},
	{"boss", whileTrue, func(v *game.View) bool { return v.Lair.Noun != "" && v.Sealed && !v.Lair.Shut }},
	{"elite", forAWhile, anyMonster(describe.Elite)},
	{"ability", whileTrue, callsForAbility},
	{"diagonal", forAWhile, diagonalFoe},
	{"twice", forAWhile, anyMonster(func(m *game.Monster) bool { return m.ActsTwice })},
	{"crowd", forAWhile, func(v *game.View) bool { return len(v.Monsters) >= 3 }},
	{"fleeing", forAWhile, anyMonster(func(m *game.Monster) bool { return m.State == game.Fleeing })},
	{"fire", forAWhile, nearby(game.Cell.Fire)},
	{"trap", forAWhile, nearby(func(c game.Cell) bool { return c.Terrain().Trap() })},
	{"hungry", whileTrue, func(v *game.View) bool { return v.Hero.Hunger == game.Hungry }},
	{"gear", whileTrue, describe.CarriesBetterGear},
	{"relic", forAWhile, nearbyTerrain(game.Reliquary)},
	{"altar", forAWhile, nearbyTerrain(game.Altar)},
	{"rune", whileTrue, func(v *game.View) bool {
		return len(v.Monsters) == 0 && slices.ContainsFunc(v.Pack, describe.Runestone)
	}},
	{"fork", forAWhile, func(v *game.View) bool { return len(v.Fork) > 1 && !v.Sealed && len(v.Monsters) == 0 }},
	{"shop", forAWhile, describe.WareInSight},
	{"rest", whileTrue, func(v *game.View) bool {
		return len(v.Monsters) == 0 && 3*v.Hero.HP <= 2*v.Hero.MaxHP && !v.Hero.Restless
	}},
	{"stairs", forAWhile, func(v *game.View) bool { return len(v.Fork) == 0 && !v.Sealed && nearbyTerrain(game.StairsDown)(v) }},
	{"brazier", forAWhile, nearbyTerrain(game.Brazier)},
	{"ash", forAWhile, nearbyTerrain(game.AshDrift)},
}

func anyMonster(is func(*game.Monster) bool) func(*game.View) bool {
	return func(v *game.View) bool {
		for i := range v.Monsters {
			if is(&v.Monsters[i]) {
				return true
			}
		}
		return false
	}
}

// callsForAbility waits until a newcomer has won a fight or two without it.
func callsForAbility(v *game.View) bool {
	return v.Hero.Ability.Ready() && v.Hero.Kills >= 2 && anyMonster(func(m *game.Monster) bool { return m.State == game.Hunting })(v)
}

func diagonalFoe(v *game.View) bool {
	if len(v.Monsters) == 0 {
		return false
	}
	step := v.Monsters[0].At.Sub(v.Hero.At)
	return step.X*step.X == 1 && step.Y*step.Y == 1
}

func nearby(is func(game.Cell) bool) func(*game.View) bool {
	const reach = 4
	return func(v *game.View) bool {
		for y := -reach; y <= reach; y++ {
			for x := -reach; x <= reach; x++ {
				if cell := v.At(v.Hero.At.Add(game.Point{X: x, Y: y})); cell.Visible() && is(cell) {
					return true
				}
			}
		}
		return false
	}
}

func nearbyTerrain(terrain game.Terrain) func(*game.View) bool {
	return nearby(func(c game.Cell) bool { return c.Terrain() == terrain })
}

// nextTip returns the first hint that applies and has not been seen, or nil.
func nextTip(v *game.View, seen []string, urgentOnly bool) *tip {
	for i := range tips {
		if t := &tips[i]; (t.stay == urgent || !urgentOnly) && !slices.Contains(seen, t.id) && t.applies(v) {
			return t
		}
	}
	return nil
}

// teach fills in the compendium, and shows a hint if one is due.
func (p *playScreen) teach() {
	if p.View.Outcome != game.Playing || p.state.Gone {
		return
	}
	p.meet()
	if len(p.View.Offers) > 0 { // they cover whatever a hint would be about
		return
	}
	if p.View.Turn >= p.tipUntil || p.latestTip.stay != forAWhile && !p.latestTip.applies(p.View) {
		p.Tip = ""
	}
	justShown := p.Tip != "" && p.View.Turn == p.tipUntil-tipTurns
	if next := nextTip(p.View, p.env.Settings.HintsSeen, p.Tip != ""); next != nil && !justShown {
		p.latestTip, p.Tip, p.tipUntil = next, p.keys.Spell("dungeon.tip."+i18n.Key(next.id)), p.View.Turn+tipTurns
		p.env.ChangeSettings(func(s *ui.Settings) { s.HintsSeen = including(s.HintsSeen, next.id) })
	}
}

// meet writes what is in view into the account's compendium.
func (p *playScreen) meet() {
	v := p.View
	nouns := append(make([]game.Noun, 0, 16), v.FloorRule.Noun)
	if len(v.Events) > 0 || len(p.met) == 0 { // the build changes only with an event
		nouns = append(nouns, describe.Build(v)...)
	}
	for i := range v.Monsters {
		nouns = append(nouns, v.Monsters[i].Mark.Noun, v.Monsters[i].Noun)
	}
	for _, offer := range v.Offers {
		nouns = append(nouns, offer.Cost, offer.Noun)
	}
	for _, noun := range nouns {
		if key := pages.MetKey(noun); key != "" && !p.met[key] {
			if p.met[key] = true; !slices.Contains(p.env.Settings.Met, key) {
				p.env.ChangeSettings(func(s *ui.Settings) { s.Met = including(s.Met, key) })
			}
		}
	}
}

func including(set []string, member string) []string {
	if slices.Contains(set, member) {
		return set
	}
	return append(set, member)
}
