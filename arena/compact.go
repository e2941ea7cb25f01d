package arena

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"
	"unicode"

	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const compactVersion = 1

// MaxRecordSize is the most bytes that [ParseRecord] takes: many times the
// longest match.
const MaxRecordSize = 16 << 20

// Compact returns the compact form, one line of JSON: version, players, rules,
// k, h, max_turn, starts, max_time, moves and result.
func (r Record) Compact() ([]byte, error) { return json.Marshal(r.compact()) }

type compactForm struct {
	Version int       `json:"version"`
	Players [2]string `json:"players"`
	Setup
	MaxTime float64 `json:"max_time"`
	Moves   string  `json:"moves"`
	Result  Result  `json:"result"`
}

func (r Record) compact() compactForm {
	return compactForm{compactVersion, r.Players, r.Setup, r.MaxTime.Seconds(), formatMoves(r.Moves), r.Result}
}

// formatMoves returns a letter for each move: L, S or R.
func formatMoves(moves []Turn) string {
	var letters strings.Builder
	for _, turn := range moves {
		letters.WriteString(turn.String())
	}
	return letters.String()
}

// parseMoves reverses formatMoves. It takes either letter case and skips
// white space.
func parseMoves(letters string) ([]Turn, error) {
	moves := make([]Turn, 0, len(letters))
	for _, letter := range letters {
		if i := strings.IndexRune("SLRslr", letter); i >= 0 {
			moves = append(moves, Turn(i%3))
		} else if !unicode.IsSpace(letter) {
			return nil, fmt.Errorf("move %d is %q, not L, S or R", len(moves)+1, letter)
		}
	}
	return moves, nil
}

// ParseRecord reads the compact or the annotated form, and checks it by playing it
// through. Only rules, k, h, max_turn, starts and moves are needed. Unknown keys are
// ignored, as are annotations that do not fit the game. The moves must end the
// match exactly, unless the result says that a player failed or ran out of time.
// An error names the line, key or move at fault.
func ParseRecord(data []byte) (Record, error) {
	doc, err := parseObject(data)
	if err != nil {
		return Record{}, err
	}
	version := compactVersion
	if err := doc.optional("version", "a whole number", &version); err != nil {
		return Record{}, err
	}
	if version != compactVersion {
		return Record{}, fmt.Errorf("version is %d, and this build reads only version %d", version, compactVersion)
	}
	setup, err := doc.setup()
	if err != nil {
		return Record{}, err
	}
	board, err := NewBoard(setup)
	if err != nil {
		return Record{}, err
	}
	if err := doc.playMoves(board); err != nil {
		return Record{}, err
	}
	if err := doc.applyResult(board); err != nil {
		return Record{}, err
	}
	record := board.Record("player1", "player2")
	if err := doc.readLabels(&record); err != nil {
		return Record{}, err
	}
	doc.readAnnotations(&record)
	return record, nil
}

// object is a JSON object whose values are decoded one by one, so that an error
// can name its key.
type object map[string]json.RawMessage

func parseObject(data []byte) (object, error) {
	if len(data) > MaxRecordSize {
		return nil, fmt.Errorf("a record is at most %d MiB", MaxRecordSize>>20)
	}
	text, _, err := transform.Bytes(textunicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, fmt.Errorf("not text: %w", err)
	}
	var doc object
	err = json.Unmarshal(text, &doc)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		before := text[:max(syntax.Offset-1, 0)]
		line, column := 1+bytes.Count(before, []byte("\n")), len(before)-bytes.LastIndexByte(before, '\n')
		return nil, fmt.Errorf("line %d, column %d: not the JSON of one record: %w", line, column, err)
	}
	if err != nil {
		return nil, errors.New("a record is a JSON object with rules, k, h, max_turn, starts and moves")
	}
	return doc, nil
}

func (o object) has(key string) bool { return o[key] != nil && string(o[key]) != "null" }

// optional decodes the value of key, if there is one, which must be as described.
func (o object) optional(key, description string, into any) error {
	if o.has(key) && json.Unmarshal(o[key], into) != nil {
		return fmt.Errorf("%s must be %s, not %.40q", key, description, bytes.Trim(o[key], `"`))
	}
	return nil
}

func (o object) required(key, description string, into any) error {
	if !o.has(key) {
		return fmt.Errorf("%s is missing", key)
	}
	return o.optional(key, description, into)
}

func (o object) setup() (Setup, error) {
	var setup Setup
	var starts []object
	if err := cmp.Or(
		o.required("rules", "classic or tournament", &setup.Rules),
		o.required("k", "a whole number", &setup.K),
		o.required("h", "a whole number", &setup.H),
		o.required("max_turn", "a whole number", &setup.MaxTurn),
		o.required("starts", "a list of two {x, y, direction}", &starts),
	); err != nil {
		return Setup{}, err
	}
	if len(starts) != 2 {
		return Setup{}, fmt.Errorf("starts must hold two players, not %d", len(starts))
	}
	for i, start := range starts {
		if err := cmp.Or(
			start.required("x", "a whole number", &setup.Starts[i].X),
			start.required("y", "a whole number", &setup.Starts[i].Y),
			start.required("direction", "from 0 to 3", &setup.Starts[i].Direction),
		); err != nil {
			return Setup{}, fmt.Errorf("starts[%d]: %w", i, err)
		}
	}
	return setup, nil
}

func (o object) playMoves(board *Board) error {
	var letters string
	if err := o.required("moves", "a string of L, S and R", &letters); err != nil {
		return err
	}
	moves, err := parseMoves(letters)
	if err != nil {
		return fmt.Errorf("moves: %w", err)
	}
	for i, turn := range moves {
		if board.Over() {
			return fmt.Errorf("moves: the match ends on move %d, but there are %d", i, len(moves))
		}
		board.Move(turn)
	}
	return nil
}

// applyResult ends the game if the stated result is one that moves cannot show,
// and otherwise checks that it is the one that they gave.
func (o object) applyResult(board *Board) error {
	var (
		winner *int
		reason Reason
		extra  any
	)
	stated := []any{&winner, &reason, &extra}
	if err := o.optional("result", "[winner, reason, extra]", &stated); err != nil {
		return err
	}
	claimed := Nobody
	if winner != nil {
		if *winner != 0 && *winner != 1 {
			return fmt.Errorf("result: the winner must be 0, 1 or null, not %d", *winner)
		}
		claimed = Player1 + Player(*winner)
	}
	if claimed != Nobody && reason == Failed {
		cause, _ := extra.(string)
		board.Fail(claimed.Other(), cause)
	}
	if claimed != Nobody && reason == OutOfTime {
		board.TimeOut(claimed.Other())
	}
	result, over := board.Result()
	if !over {
		return fmt.Errorf("moves: they stop after move %d, before the match is over", board.MoveCount())
	}
	// A damaged letter may leave the winner as it was, and show only in the areas.
	areas, hasAreas := extra.([]any)
	wrongAreas := hasAreas && !slices.Equal(areas, []any{float64(result.Areas[0]), float64(result.Areas[1])})
	if o.has("result") && (result.Winner != claimed || result.Reason != reason || wrongAreas) {
		given, _ := result.MarshalJSON() // plain numbers and text always encode
		return fmt.Errorf("result: it disagrees with the moves, which end on move %d with %s", board.MoveCount(), given)
	}
	return nil
}

// readLabels reads the optional keys that have no bearing on the play.
func (o object) readLabels(record *Record) error {
	seconds, names := record.MaxTime.Seconds(), record.Players[:]
	if err := cmp.Or(
		o.optional("players", "a list of two names", &names),
		o.optional("max_time", "a number of seconds", &seconds),
	); err != nil {
		return err
	}
	if len(names) != 2 {
		return fmt.Errorf("players must hold two names, not %d", len(names))
	}
	record.Players = [2]string(names)
	if seconds < 0 {
		return fmt.Errorf("max_time must not be negative, as %v is", seconds)
	}
	record.MaxTime = duration(seconds)
	return nil
}

func duration(seconds float64) time.Duration {
	const longest = 1 << 62 // nanoseconds; converts to a Duration without overflow
	return time.Duration(min(math.Round(seconds*float64(time.Second)), longest))
}
