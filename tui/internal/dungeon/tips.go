package dungeon

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
)

// tipTurns is how long a hint stays, unless an urgent one replaces it. An
// urgent one goes as soon as it is no longer true.
const tipTurns = 8

// A tip is a hint that each account sees once, when it first matters.
type tip struct {
	id      string
	urgent  bool
	text    string // a command in braces stands for its key
	applies func(*game.View) bool
}

// tips are in order of urgency.
var tips = []tip{
	{"threat", true, "A blow is about to land on the × cells. Step off them.", anyMonster(func(m *game.Monster) bool { return m.WindUp != "" })},
	{"low", true, "You are badly hurt. {heal} drinks a potion; {pack} may hold a way out.", autopilot.Low},
	{"monster", true, "Walk into a monster to strike it. {look} shows who would win.", anyMonster(func(m *game.Monster) bool { return !m.Unaware })},
	{"sleeper", true, "A z marks a sleeper. Strike it unaware for at least double damage.", anyMonster(func(m *game.Monster) bool { return m.State == game.Asleep })},
	{"start", false, "You are the @. Find the Ashen Crown on the eighth floor. {explore} explores for you.", func(*game.View) bool { return true }},
	{"diagonal", false, "Diagonals count too: {north-west} {north-east} {south-west} {south-east}. {fight} strikes the nearest.", diagonalFoe},
	{"twice", false, "×2 marks a monster that will act twice after your next move.", anyMonster(func(m *game.Monster) bool { return m.ActsTwice })},
	{"crowd", false, "In a door or corridor they can only reach you one by one.", func(v *game.View) bool { return len(v.Monsters) >= 3 }},
	{"fleeing", false, "It flees, but will turn if cornered.", anyMonster(func(m *game.Monster) bool { return m.State == game.Fleeing })},
	{"fire", false, "Fire spreads through tinder, doors and shelves. Water puts you out.", nearby(game.Cell.Fire)},
	{"trap", false, "^ is a trap. Monsters that hunt you will blunder into it.", nearby(func(c game.Cell) bool { return c.Terrain().Trap() })},
	{"hungry", false, "You are hungry, and carry no food. Look for a % and do not linger.", func(v *game.View) bool { return v.Hero.Hunger == game.Hungry }},
	{"gear", false, "You carry better gear than you wear. Open the pack with {pack}.", carriesBetterGear},
	{"shop", false, "$ marks a ware. Stand on it to see it, and buy with {pick-up}.", func(v *game.View) bool {
		return slices.ContainsFunc(v.Items, func(item game.FloorItem) bool { return item.Price > 0 })
	}},
	{"rest", false, "{rest} rests until you are healed. It costs food.", func(v *game.View) bool { return len(v.Monsters) == 0 && 3*v.Hero.HP <= 2*v.Hero.MaxHP }},
	{"stairs", false, "The way down. {descend} walks there, and again takes it.", nearbyTerrain(game.StairsDown)},
	{"brazier", false, "Walk into a brazier to spill fire on its far side.", nearbyTerrain(game.Brazier)},
	{"ash", false, "Step into an ash drift to raise a cloud that hides you.", nearbyTerrain(game.AshDrift)},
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
		if t := &tips[i]; (t.urgent || !urgentOnly) && !slices.Contains(seen, t.id) && t.applies(v) {
			return t
		}
	}
	return nil
}
