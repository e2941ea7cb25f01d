package sim

import (
	"testing"

	"github.com/ashen-depths/ashen-ssh/game"
)

// ended is a run that took relics on a floor, and won or died there.
func ended(outcome game.Outcome, depth int, relics ...game.Noun) *Result {
	r := &Result{Summary: game.Summary{Outcome: outcome, Depth: depth}}
	for _, relic := range relics {
		r.Timeline = append(r.Timeline, game.Milestone{Event: game.Event{Kind: game.EventChose, WhatNoun: relic}, Depth: depth})
	}
	return r
}

func TestARelicIsComparedOnlyWithOthersOfItsDepth(t *testing.T) {
	f := newFigures()
	f.add(ended(game.Won, 1, "relic.a"))
	f.add(ended(game.Died, 1, "relic.a"))
	f.add(ended(game.Died, 1, "relic.b"))
	f.add(ended(game.Won, 6, "relic.c"))
	f.add(ended(game.Won, 6, "relic.d"))
	for key, want := range map[string]float64{"a": 50, "b": -50, "c": 0} {
		if got := edge(key, &f.relicsAt); got != want {
			t.Errorf("%s: got %v, want %v", key, got, want)
		}
	}
	if got := f.Relics["a"]; got != (Record{Runs: 2, Wins: 1}) {
		t.Errorf("got %+v", got)
	}
}

func TestWhatTwoWinsShare(t *testing.T) {
	f := newFigures()
	f.add(ended(game.Won, 1, "relic.a", "relic.b"))
	f.add(ended(game.Won, 1, "relic.a", "relic.c"))
	f.add(ended(game.Died, 1, "relic.b", "relic.c"))
	if got := f.shared(f.Relics); got != 50 {
		t.Errorf("got %v%%", got)
	}
}
