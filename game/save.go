package game

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
)

// The errors of [Load].
var (
	ErrSaveVersion = errors.New("the save is from another version of the game")
	ErrSaveDamaged = errors.New("the save is damaged")
)

type snapshot struct {
	Version int `json:"version"`
	state
	Timeline []Milestone `json:"timeline"`
	Random   []byte      `json:"random"`
	Messages []Message   `json:"messages"`
}

// Save returns a snapshot of the run, as JSON. It holds the seed and the whole
// of every floor entered, so keep it from the player of a ranked run.
func (g *Game) Save() ([]byte, error) { return g.world.save() }

func (w *world) save() ([]byte, error) {
	random, err := w.source.MarshalBinary()
	if err != nil {
		return nil, err
	}
	messages := w.history.Last(w.history.Len())
	for i := range messages {
		messages[i].Event = w.abridged(messages[i].Event)
	}
	saved := snapshot{w.rules.saveVersion, w.state, w.milestones(), random, messages}
	saved.Floors = nil
	for _, f := range w.Floors {
		whole := *f
		whole.unfold()
		saved.Floors = append(saved.Floors, &whole)
	}
	return readableJSON(saved)
}

// abridged leaves out the half of an event that Load can restore. Edition 1
// keeps the English, which the first release reads.
func (w *world) abridged(e Event) Event {
	switch {
	case w.Edition == FirstEdition:
		e.ActorNoun, e.TargetNoun, e.WhatNoun = "", "", ""
	case e.WhatNoun == "": // What may be a ghost's ID
		e.Actor, e.Target = "", ""
	default:
		e.Actor, e.Target, e.What = "", "", ""
	}
	return e
}

// Load restores a run from [Game.Save], under the edition that it began in. A
// save of a later version or an unknown edition gives [ErrSaveVersion], whatever
// else it holds. Any other on which the rules could not safely play gives
// [ErrSaveDamaged].
func Load(data []byte) (*Game, error) {
	var saved snapshot
	err := json.Unmarshal(data, &saved)
	if err != nil {
		saved.Version, saved.Edition = stampOf(data)
	}
	saved.Edition = cmp.Or(saved.Edition, FirstEdition)
	rules, random := saved.Edition.rules(), new(rand.PCG)
	switch {
	case !saved.Edition.Known():
		return nil, fmt.Errorf("%w: this build does not know edition %d", ErrSaveVersion, saved.Edition)
	case saved.Version > rules.saveVersion:
		return nil, fmt.Errorf("%w: it has version %d, and this build reads %d", ErrSaveVersion, saved.Version, rules.saveVersion)
	case err == nil:
		err = errors.Join(saved.validate(rules), random.UnmarshalBinary(saved.Random))
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrSaveDamaged, err)
	}
	saved.addNouns()
	w := &world{state: saved.state, rules: rules, source: random, dice: rand.New(random), history: NewHistory(saved.Messages)}
	for _, m := range saved.Timeline {
		w.timeline = append(w.timeline, packMilestone(m))
	}
	w.floor = w.Floors[w.Depth-1]
	for _, f := range w.Floors {
		if f != w.floor {
			f.fold()
		}
	}
	w.floor.unfold()
	w.muster()
	w.look()
	return &Game{w}, nil
}

// stampOf reads the version and the edition of a save that does not parse, as far as it can.
func stampOf(data []byte) (version int, edition Edition) {
	fields := map[any]any{"version": &version, "edition": &edition}
	decoder := json.NewDecoder(bytes.NewReader(data))
	if opening, _ := decoder.Token(); opening != json.Delim('{') {
		return 0, 0
	}
	for {
		name, err := decoder.Token()
		if err != nil || decoder.Decode(cmp.Or[any](fields[name], new(json.RawMessage))) != nil {
			return version, edition
		}
	}
}

// A speciesRef is saved as the key of its species. It is read back as a row with
// nothing but that key, which the checker replaces with the edition's.
type speciesRef struct{ *species }

func (r speciesRef) MarshalText() ([]byte, error) { return []byte(r.Key), nil }

func (r *speciesRef) UnmarshalText(key []byte) error {
	r.species = &species{Species: Species{Key: string(key)}}
	return nil
}

// An itemRef is to a kind of item what a speciesRef is to a species.
type itemRef struct{ *itemKind }

func (r itemRef) MarshalText() ([]byte, error) { return []byte(r.Key), nil }

func (r *itemRef) UnmarshalText(key []byte) error {
	r.itemKind = &itemKind{Item: Item{Key: string(key)}}
	return nil
}
