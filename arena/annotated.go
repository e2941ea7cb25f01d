package arena

import (
	"encoding/json"
	"io"
	"slices"
	"time"
)

// A Note is what one player had to say at one move. Its text is the player's own,
// and in a parsed record may hold anything.
type Note struct {
	// Move counts from 1. It is 0 before the game, and one more than the last move
	// for a move that was never made, and after the game.
	Move    int      `json:"move"`
	Player  Player   `json:"player"`
	Printed []string `json:"printed,omitempty"` // by line
	Cut     bool     `json:"cut,omitempty"`     // more was printed than is kept
	Trace   []string `json:"trace,omitempty"`   // where it failed, by line
}

// WriteAnnotated writes the annotated form, one line of JSON: the compact form
// with areas and, where the record has them, time_used, thinking_us and notes.
// Whatever reads the compact form reads it too.
func (r Record) WriteAnnotated(w io.Writer) error {
	micros := make([]int64, len(r.Thinking))
	for i, spent := range r.Thinking {
		micros[i] = spent.Microseconds()
	}
	return json.NewEncoder(w).Encode(struct {
		compactForm
		Areas    [2]int      `json:"areas"`
		TimeUsed *[2]float64 `json:"time_used,omitempty"`
		Thinking []int64     `json:"thinking_us,omitempty"`
		Notes    []Note      `json:"notes,omitempty"`
	}{r.compact(), r.Result.Areas, r.secondsUsed(), micros, r.Notes})
}

// secondsUsed returns TimeUsed to the microsecond, or nil.
func (r Record) secondsUsed() *[2]float64 {
	if r.TimeUsed == nil {
		return nil
	}
	return &[2]float64{float64(r.TimeUsed[0].Microseconds()) / 1e6, float64(r.TimeUsed[1].Microseconds()) / 1e6}
}

// readAnnotations takes those that fit the game. One that does not is no error:
// a compact record is free to use these keys for something else.
func (o object) readAnnotations(record *Record) {
	var used []float64
	if json.Unmarshal(o["time_used"], &used) == nil && len(used) == 2 && min(used[0], used[1]) >= 0 {
		record.TimeUsed = &[2]time.Duration{duration(used[0]), duration(used[1])}
	}
	var micros []uint64
	if json.Unmarshal(o["thinking_us"], &micros) == nil && len(micros) == len(record.Moves) {
		for _, spent := range micros {
			record.Thinking = append(record.Thinking, duration(float64(spent)/1e6))
		}
	}
	var notes []Note
	if json.Unmarshal(o["notes"], &notes) == nil {
		for _, note := range notes {
			if note.Move >= 0 && note.Move <= len(record.Moves)+1 && (note.Player == Player1 || note.Player == Player2) {
				record.Notes = append(record.Notes, note)
			}
		}
		slices.SortStableFunc(record.Notes, func(a, b Note) int { return a.Move - b.Move })
	}
}
