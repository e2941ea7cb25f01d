package autopilot

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
)

// AbilityTargets lists the cells worth aiming the hero's ability at, best first.
func AbilityTargets(v *game.View) []game.Point {
	ability := v.Hero.Ability
	var cells []game.Point
	for p := range square(v.Hero.At, ability.Range) {
		if ability.Aim != game.AimNone && v.CheckAbility(p) == nil && (ability.Aim != game.AimFree || Safe(v, p)) {
			cells = append(cells, p)
		}
	}
	if ability.Aim == game.AimFree && !ability.Path && len(cells) > 0 {
		return []game.Point{slices.MaxFunc(cells, func(a, b game.Point) int { return trapWorth(v, a) - trapWorth(v, b) })}
	}
	return catching(v, cells, v.AbilityArea, ability.Damage)
}

// catching returns, of some cells, the best to aim at for each monster that any
// would catch, which need not be its own. The best of all is first.
func catching(v *game.View, cells []game.Point, areaAt func(game.Point) []game.Point, damage int) []game.Point {
	best, worths := make([]game.Point, len(v.Monsters)), map[game.Point]int{}
	for _, p := range cells {
		area := areaAt(p)
		worths[p] = areaWorth(v, damage, area)
		for i := range v.Monsters {
			worth := func(p game.Point) int { return worths[p] - p.Distance(v.Monsters[i].At) }
			if slices.Contains(area, v.Monsters[i].At) && (best[i] == game.Point{} || worth(p) > worth(best[i])) {
				best[i] = p
			}
		}
	}
	var targets []game.Point
	for _, p := range best {
		if p != (game.Point{}) && !slices.Contains(targets, p) {
			targets = append(targets, p)
		}
	}
	slices.SortStableFunc(targets, func(a, b game.Point) int { return worths[b] - worths[a] })
	return targets
}
