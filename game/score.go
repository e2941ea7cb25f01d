package game

import (
	"cmp"
	"slices"
	"strings"
)

// score is documented at [Summary.Score].
func (w *world) score() int {
	score := w.Counters.Experience + w.Counters.GoldFound + w.rules.floorScore*(len(w.Floors)-1)
	if w.Outcome == Won {
		score += w.rules.crownScore + max(0, w.rules.parTurns-w.Turn)
	}
	return score + score*w.Heat*w.rules.heatPercent/100
}

func (w *world) killCount() int {
	total := 0
	for _, n := range w.Kills {
		total += n
	}
	return total
}

func (w *world) summary() Summary {
	s := Summary{
		Heat: w.Heat, Route: w.route(), Bosses: slices.Clone(w.Bosses),
		Edition: w.Edition, Seed: w.Seed, Kit: w.Kit, Outcome: w.Outcome, Cause: w.Cause, CauseNoun: w.CauseNoun, Killer: w.Killer,
		Score: w.score(), Depth: w.Depth, Deepest: len(w.Floors), Turns: w.Turn,
		Hero: w.viewHero(), Pack: w.viewPack(),
		Kills:    tallies(w.Kills, "monster."),
		Used:     tallies(w.Used, "item."),
		Timeline: w.milestones(),
		Counters: w.Counters,
		Avenged:  slices.Clone(w.Avenged),
		Ghost:    w.ghost(),
	}
	for _, f := range w.Floors {
		if f.Branch != "" {
			s.Branches = append(s.Branches, f.Branch)
		}
		for _, site := range f.Sites {
			if site.Found {
				s.Rooms = append(s.Rooms, site.Noun)
			}
		}
	}
	return s
}

func tallies(counts map[string]int, prefix Noun) []Tally {
	list := make([]Tally, 0, len(counts))
	for key, count := range counts {
		noun := prefix + Noun(key)
		list = append(list, Tally{key, noun.english(), count, noun})
	}
	slices.SortFunc(list, func(a, b Tally) int { return cmp.Or(b.Count-a.Count, strings.Compare(a.Key, b.Key)) })
	return list
}
