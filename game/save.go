package game

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
)

// saveVersion is the version of the snapshots that Save writes.
const saveVersion = 1

// The errors of [Load].
var (
	ErrSaveVersion = errors.New("the save is from another version of the game")
	ErrSaveDamaged = errors.New("the save is damaged")
)

type snapshot struct {
	Version int `json:"version"`
	state
	Random   []byte    `json:"random"`
	Messages []Message `json:"messages"`
}

// Save returns a snapshot of the run, as JSON. It holds the seed and the whole
// of every floor entered, so keep it from the player of a ranked run.
func (g *Game) Save() ([]byte, error) { return g.world.save() }

func (w *world) save() ([]byte, error) {
	random, err := w.source.MarshalBinary()
	if err != nil {
		return nil, err
	}
	return readableJSON(snapshot{saveVersion, w.state, random, w.history.Last(w.history.Len())})
}

// Load restores a run from [Game.Save]. It refuses anything on which the rules
// could not safely play, with [ErrSaveVersion] or [ErrSaveDamaged].
func Load(data []byte) (*Game, error) {
	var saved snapshot
	err := json.Unmarshal(data, &saved)
	if saved.Version > saveVersion {
		return nil, fmt.Errorf("%w: it has version %d, and this build reads %d", ErrSaveVersion, saved.Version, saveVersion)
	}
	random := new(rand.PCG)
	if err == nil {
		err = errors.Join(saved.validate(), random.UnmarshalBinary(saved.Random))
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrSaveDamaged, err)
	}
	saved.addNouns()
	w := &world{state: saved.state, source: random, history: NewHistory(saved.Messages)}
	for _, f := range w.Floors {
		for _, fire := range f.Fires {
			f.Ground[fire.At.Index()] |= cellFire
		}
		for _, cloud := range f.Clouds {
			f.Ground[cloud.At.Index()] |= cellAsh
		}
	}
	w.floor, w.dice = w.Floors[w.Depth-1], rand.New(w.source)
	w.look()
	return &Game{w}, nil
}

// A speciesRef is saved as the key of its species.
type speciesRef struct{ *species }

func (r speciesRef) MarshalText() ([]byte, error) { return []byte(r.Key), nil }

func (r *speciesRef) UnmarshalText(key []byte) error {
	if r.species = speciesByKey[string(key)]; r.species == nil {
		return fmt.Errorf("unknown species %q", key)
	}
	return nil
}

// An itemRef is saved as the key of its kind.
type itemRef struct{ *itemKind }

func (r itemRef) MarshalText() ([]byte, error) { return []byte(r.Key), nil }

func (r *itemRef) UnmarshalText(key []byte) error {
	if r.itemKind = itemsByKey[string(key)]; r.itemKind == nil {
		return fmt.Errorf("unknown item %q", key)
	}
	return nil
}

// terrainByLetter is the inverse of the terrains' letters. Others give Unknown.
var terrainByLetter = func() (byLetter [256]Terrain) {
	for t := range terrainCount {
		byLetter[terrains[t].glyph] = t
	}
	return byLetter
}()

// MarshalJSON draws the terrain as a list of rows, a letter for each cell.
func (g *grid) MarshalJSON() ([]byte, error) {
	rows := make([]string, Height)
	for y := range rows {
		var row [Width]byte
		for x := range row {
			row[x] = terrains[g[y*Width+x].Terrain()].glyph
		}
		rows[y] = string(row[:])
	}
	return readableJSON(rows)
}

// readableJSON is json.Marshal that leaves the stairs as < and >.
func readableJSON(value any) ([]byte, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return text.Bytes(), err
}

func (g *grid) UnmarshalJSON(data []byte) error {
	var rows []string
	if err := json.Unmarshal(data, &rows); err != nil {
		return err
	}
	if len(rows) != Height {
		return fmt.Errorf("a map has %d rows, not %d", len(rows), Height)
	}
	for y, row := range rows {
		if len(row) != Width {
			return fmt.Errorf("row %d of a map has %d cells, not %d", y, len(row), Width)
		}
		for x, letter := range []byte(row) {
			if terrains[terrainByLetter[letter]].glyph != letter {
				return fmt.Errorf("row %d of a map has the unknown terrain %q", y, letter)
			}
			g[y*Width+x] = Cell(terrainByLetter[letter])
		}
	}
	return nil
}
