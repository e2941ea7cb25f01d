package sim

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
)

// Figures are totals over some runs.
type Figures struct {
	Runs             int                `json:"runs"`
	Wins             int                `json:"wins"`
	DeathsByDepth    [game.MaxDepth]int `json:"deaths_by_depth"` // floor 1 first
	Killers          map[string]int     `json:"killers"`
	ItemsUsed        map[string]int     `json:"items_used"`
	Turns            int                `json:"turns"`
	TurnsByDepth     [game.MaxDepth]int `json:"turns_by_depth"` // of the runs that passed each floor
	WinningTurns     int                `json:"winning_turns"`
	WinningDecisions int                `json:"winning_decisions"`
	WinningLevels    int                `json:"winning_levels"`
	Met              int                `json:"monsters_met"`
	Harmless         int                `json:"monsters_harmless"`
	Invoked          int                `json:"abilities_used"`

	Relics   Records `json:"relics"`
	Branches Records `json:"branches"`
	Bosses   Records `json:"bosses"` // the King's key is followed by a slash and his aspect's
	Rooms    Records `json:"rooms"`

	// By the depth, from 0, where a relic was taken or a floor entered.
	relicsAt, floorsAt [game.MaxDepth]Records
}

// A Record counts the runs that took or met something.
type Record struct {
	Runs int `json:"runs"`
	Wins int `json:"wins"`
}

// Records are by key.
type Records map[string]Record

func newFigures() Figures {
	f := Figures{
		Killers: map[string]int{}, ItemsUsed: map[string]int{},
		Relics: Records{}, Branches: Records{}, Bosses: Records{}, Rooms: Records{},
	}
	for depth := range game.MaxDepth {
		f.relicsAt[depth], f.floorsAt[depth] = Records{}, Records{}
	}
	return f
}

func (f *Figures) add(r *Result) {
	f.Runs++
	f.Turns += r.Turns
	f.Met += r.Met
	f.Harmless += r.Harmless
	f.Invoked += r.Counters.Invoked
	for _, used := range r.Used {
		f.ItemsUsed[used.Name] += used.Count
	}
	f.addStory(r)
	if r.Outcome == game.Won {
		f.Wins++
		f.WinningTurns += r.Turns
		f.WinningDecisions += r.Decisions
		f.WinningLevels += r.Hero.Level
		return
	}
	f.DeathsByDepth[r.Depth-1]++
	f.Killers[r.Cause]++
}

// addStory counts what a run took, where it went, and for how long.
func (f *Figures) addStory(r *Result) {
	won, arrived := r.Outcome == game.Won, 0
	f.Branches.add(won, r.Branches...)
	f.Bosses.add(won, r.Bosses...)
	f.Rooms.add(won, r.Rooms...)
	for depth, floor := range r.Route {
		f.floorsAt[depth].add(won, floor)
	}
	for _, m := range r.Timeline {
		switch {
		case m.Kind == game.EventEntered && m.Amount > 1:
			f.TurnsByDepth[m.Amount-2] += m.Turn - arrived
			arrived = m.Turn
		case m.WhatNoun.Sort() == game.SortRelic:
			f.Relics.add(won, m.WhatNoun)
			f.relicsAt[max(1, m.Depth)-1].add(won, m.WhatNoun)
		}
	}
	if won {
		f.TurnsByDepth[game.MaxDepth-1] += r.Turns - arrived
	}
}

// add counts a run once for each of the nouns.
func (rs Records) add(won bool, nouns ...game.Noun) {
	for i, noun := range nouns {
		if slices.Contains(nouns[:i], noun) {
			continue
		}
		key := noun.Key()
		if noun.Mark() != "" {
			key += "/" + noun.Mark().Key()
		}
		record := rs[key]
		if record.Runs++; won {
			record.Wins++
		}
		rs[key] = record
	}
}

// passed is how many runs got beyond a floor.
func (f *Figures) passed(depth int) int {
	runs := f.Runs
	for _, deaths := range f.DeathsByDepth[:depth] {
		runs -= deaths
	}
	return runs
}

// edge is by how many points the runs that took something won more often than
// those that took something else at the same depths.
func edge(key string, byDepth *[game.MaxDepth]Records) float64 {
	runs, surplus := 0, 0.0
	for _, records := range byDepth {
		var others Record
		for other, record := range records {
			if other != key {
				others.Runs, others.Wins = others.Runs+record.Runs, others.Wins+record.Wins
			}
		}
		if own := records[key]; others.Runs > 0 {
			runs += own.Runs
			surplus += float64(100*own.Wins) - float64(own.Runs)*percent(others.Wins, others.Runs)
		}
	}
	return surplus / float64(max(1, runs))
}

// shared is the percentage of what one win took or met that another did too, over all pairs of wins.
func (f *Figures) shared(sorts ...Records) float64 {
	common, all := 0, 0
	for _, records := range sorts {
		for _, record := range records {
			common += record.Wins * (record.Wins - 1)
			all += record.Wins * (f.Wins - 1)
		}
	}
	return percent(common, all)
}

func percent(part, whole int) float64 { return 100 * float64(part) / float64(max(1, whole)) }
