package game

import "slices"

// A squad is monsters that camp together, wake together, and make each other worse.
type squad struct {
	minDepth, maxDepth int
	members            []string
}

var squads = []squad{
	{2, 3, []string{"corpse", "mason"}},
	{2, 3, []string{"drummer", "jackal", "jackal"}},
	{2, 3, []string{"fencer", "slinger"}},
	{2, 4, []string{"hog", "firebug"}},
	{3, 4, []string{"shield", "slinger", "slinger"}},
	{3, 4, []string{"spider", "firebug"}},
	{4, 5, []string{"drummer", "skeleton", "fencer"}},
	{4, 6, []string{"ram", "trapsmith"}},
	{5, 6, []string{"corpse", "wisp", "eye"}},
	{5, 8, []string{"shield", "arbalest", "arbalest"}},
	{5, 7, []string{"undertaker", "ram", "skeleton"}},
	{5, 7, []string{"flagellant", "ram"}},
	{6, 8, []string{"changeling", "headsman", "shield"}},
	{6, 8, []string{"salamander", "drake"}},
	{7, 8, []string{"warden", "ogre"}},
	{7, 8, []string{"flagellant", "ogre", "priest"}},
}

var squadsByDepth = [MaxDepth + 1]int{2: 1, 3: 1, 4: 1, 5: 2, 6: 1, 7: 2, 8: 1}

// addSquads camps each squad out of sight of the entrance, and well away from the others.
func (b *builder) addSquads() {
	if b.plan.ownMonsters {
		return
	}
	pool := slices.DeleteFunc(slices.Clone(squads), func(s squad) bool { return b.Depth < s.minDepth || b.Depth > s.maxDepth })
	shuffle(b.dice, pool)
	free := func(p Point) bool {
		return b.vacant(p) && p.Distance(b.Entrance) > torchRadius && !b.inLair(p) &&
			!slices.ContainsFunc(b.Sites, func(s site) bool { return s.Area.contains(p) })
	}
	var camps []Point
	b.flood(b.Entrance, func(p Point) bool {
		if b.openAround(p) && free(p) {
			camps = append(camps, p)
		}
		return true
	})
	for i, s := range pool[:min(len(pool), squadsByDepth[b.Depth])] {
		if len(camps) == 0 {
			return
		}
		camp := pick(b.dice, camps)
		for _, key := range s.members {
			if at, found := b.nearest(camp, free); found {
				b.spawn(b.rules.speciesByKey[key], at).Mind = mind{State: Asleep, Sleep: lightestSleep, Squad: i + 1}
			}
		}
		camps = slices.DeleteFunc(camps, func(p Point) bool { return p.Distance(camp) <= torchRadius })
	}
}
