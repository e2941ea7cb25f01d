package game

import (
	"bytes"
	"encoding/json"
	"fmt"
)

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
