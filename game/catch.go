package game

import "slices"

// A catch is the price of a designed room's treasure. The hero is warned of it on
// entering, and it is sprung by the first thing taken, a relic or a boon included.
type catch struct {
	figures []any // that its rule names
	spring  func(w *world, area rect)
}

const (
	bloodPrice = 4 // of full health
	taintTurns = 10
)

var secondCatches = map[Noun]catch{
	"catch.choice": {spring: crumble},
	"catch.bell":   {spring: func(w *world, _ rect) { w.raiseAlarm(w.Hero.At) }},
	"catch.tithe":  {spring: func(w *world, _ rect) { w.Gold /= 2 }},
	"catch.blood":  {[]any{"N", bloodPrice}, func(w *world, _ rect) { w.Hero.gain(figures{MaxHP: -bloodPrice}) }},
	"catch.venom":  {[]any{"N", taintTurns}, func(w *world, _ rect) { w.afflict(&w.Hero, Poisoned, taintTurns) }},
	"catch.snare": {[]any{"N", snareTurns}, func(w *world, area rect) {
		w.afflict(&w.Hero, Held, snareTurns)
		for _, m := range w.floor.Monsters {
			if area.contains(m.At) && m.alive() {
				w.rouse(m, w.Hero.At)
			}
		}
	}},
	"catch.watchers": {spring: func(w *world, area rect) {
		for p := range area.cells() {
			if w.floor.terrain(p) == Statue {
				w.floor.set(p, Rubble)
				w.unleash("watcher", p)
			}
		}
	}},
	"catch.pyre": {spring: func(w *world, area rect) {
		for p := range area.cells() {
			if w.floor.terrain(p) == Brazier {
				w.floor.set(p, Scorched)
				w.floor.ignite(p)
				w.unleash("cinderling", p)
			}
		}
	}},
}

// crumble takes away all that the hero has not chosen.
func crumble(w *world, area rect) {
	f := w.floor
	f.Items = slices.DeleteFunc(f.Items, func(it lyingItem) bool { return it.Bait && area.contains(it.At) })
	for p := range area.cells() {
		if f.terrain(p) == Altar {
			f.set(p, Dais)
		}
	}
}

// catchAt returns the room about p whose catch is still set, or nil.
func (f *floor) catchAt(p Point) *site {
	for i := range f.Sites {
		if s := &f.Sites[i]; s.Catch != "" && s.Area.contains(p) {
			return s
		}
	}
	return nil
}

// plunder springs the catch, if any, of the room where the hero has taken something.
func (w *world) plunder() {
	s := w.floor.catchAt(w.Hero.At)
	if s == nil {
		return
	}
	noun := s.Catch
	s.Catch = ""
	w.emit(Event{Kind: EventSprung, WhatNoun: noun, At: w.Hero.At})
	w.rules.catches[noun].spring(w, s.Area)
	for i := range w.floor.Items {
		if it := &w.floor.Items[i]; s.Area.contains(it.At) {
			it.Bait = false
		}
	}
}

func (w *world) viewCatch() Perk {
	s := w.floor.catchAt(w.Hero.At)
	if s == nil {
		return Perk{}
	}
	return Perk{Noun: s.Catch, Rule: s.Catch.rule(w.rules.catches[s.Catch].figures...)}
}
