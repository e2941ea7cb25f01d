package game

import "slices"

// The Burning Library: a known map, scrolls off the straight way, and a front of fire behind.

const (
	naveLength = 52
	frontPace  = 2 // turns for each cell
)

// nave is the whole floor. The fire starts at its west end, and the reliquary stands at the east.
var nave = middle(Point{naveLength, 13})

var library = branchPlan(floorPlan{noun: "floor.burning_library", theme: Library, build: buildLibrary, monsters: 7, ownMonsters: true})

var libraryRule = perk{noun: library.noun, figures: []any{"N", frontPace}, charges: frontPace * naveLength,
	on: triggers{
		onEnter: func(w *world, o occasion) bool {
			if o.first {
				survey(w, Item{}, Point{})
			}
			return false
		},
		onTurn: advanceFront,
	},
}

// buildLibrary sets stacks across a long hall, each with a gap or two. None touches
// the next, so fire cannot outrun its front.
func buildLibrary(b *builder) {
	const scrolls = 4
	b.bedrock()
	b.fill(nave, Floor)
	for x := nave.Min.X + 10; x < nave.Max.X-5; x += between(b.dice, 3, 5) {
		b.fill(rect{Point{x, nave.Min.Y}, Point{x + 1, nave.Max.Y}}, Shelf)
		for _, y := range []int{between(b.dice, nave.Min.Y, nave.centre().Y-2), between(b.dice, nave.centre().Y+1, nave.Max.Y-2)} {
			b.fill(rect{Point{x, y}, Point{x + 1, y + 2}}, Tinder)
		}
	}
	b.arriveAt(Point{nave.Min.X + 7, nave.centre().Y})
	end := Point{nave.Max.X - 1, nave.centre().Y}
	b.set(end, Reliquary)
	for i := range scrolls {
		along := Point{nave.Min.X + 12 + i*10, pick(b.dice, []int{nave.Min.Y, nave.Max.Y - 1})}
		at, _ := b.nearest(along, b.vacant)
		b.draw('~', at)
	}
	b.leaveAt(end.Add(Point{0, 2}))
}

// advanceFront burns the next column of the nave, with the scrolls and the reliquary in it.
func advanceFront(w *world, o occasion) bool {
	if o.recall().Charge == o.perk.charges {
		return false
	}
	o.charge(1)
	turns, f := o.recall().Charge, w.floor
	if turns%frontPace != 0 {
		return false
	}
	x := nave.Min.X + turns/frontPace - 1
	for y := nave.Min.Y; y < nave.Max.Y; y++ {
		p := Point{x, y}
		if f.ignite(p); f.terrain(p) == Reliquary {
			f.reveal(p, Scorched)
			w.emit(Event{Kind: EventBurnt, WhatNoun: Reliquary.Noun(), At: p})
		}
	}
	f.Items = slices.DeleteFunc(f.Items, func(it lyingItem) bool {
		burns := it.At.X == x && it.Kind.Class == ClassScroll
		if burns {
			w.emit(Event{Kind: EventBurnt, WhatNoun: it.noun(), At: it.At})
		}
		return burns
	})
	return turns == frontPace
}
