// Package pickle writes the full record of a match as a Python pickle, as the
// 2018 contest's tools expect it. Nothing here reads pickles.
package pickle

import (
	"bufio"
	"compress/zlib"
	"io"
	"iter"
	"slices"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
)

// WriteRecord writes the dict of players, size, maxturn, maxtime, result and log.
// Frames share the columns that a move left alone, so a long match takes a few
// megabytes on disk and in Python, not several hundred.
func WriteRecord(w io.Writer, record arena.Record) error {
	return write(w, record, record.Frames(), func(a, b any) any { return list{a, b} })
}

// WriteZlog writes what the contest's visualiser opens: the same dict compressed
// with zlib, with the start as its first frame, and turnleft and timeleft as tuples.
func WriteZlog(w io.Writer, record arena.Record) error {
	board, err := arena.NewBoard(record.Setup)
	if err != nil {
		return err
	}
	start := arena.Stat{View: board.View, TimeLeft: [2]time.Duration{record.MaxTime, record.MaxTime}}
	frames := func(yield func(arena.Frame) bool) {
		if yield(start.Frame()) {
			record.Frames()(yield)
		}
	}
	packed := zlib.NewWriter(w)
	if err := write(packed, record, frames, func(a, b any) any { return tuple{a, b} }); err != nil {
		return err
	}
	return packed.Close()
}

// A pairing holds a figure of each player, as a list or as a tuple.
type pairing func(a, b any) any

func write(w io.Writer, record arena.Record, frames iter.Seq[arena.Frame], pair pairing) error {
	e := &encoder{out: bufio.NewWriter(w)}
	width, height := record.Setup.Size()
	result := record.Result.Tuple()
	if areas, ok := result[2].([2]int); ok {
		result[2] = tuple{areas[0], areas[1]}
	}
	e.pickle(dict{
		"players", tuple{record.Players[0], record.Players[1]},
		"size", tuple{width, height},
		"maxturn", record.Setup.MaxTurn,
		"maxtime", record.MaxTime.Seconds(),
		"result", tuple(result[:]),
		"log", func() { writeLog(e, frames, pair) },
	})
	return e.out.Flush()
}

func writeLog(e *encoder, frames iter.Seq[arena.Frame], pair pairing) {
	var fields, bands sharedGrid
	e.write(opEmptyList)
	for frame := range frames {
		var players, routes list
		for i, p := range frame.Players {
			players = append(players, dict{"id", int(p.ID), "x", p.X, "y", p.Y, "direction", int(p.Direction)})
			route := list{}
			for _, direction := range frame.BandRoute[i] {
				route = append(route, direction)
			}
			routes = append(routes, route)
		}
		e.value(dict{
			"turnleft", pair(frame.TurnLeft[0], frame.TurnLeft[1]),
			"timeleft", pair(frame.TimeLeft[0], frame.TimeLeft[1]),
			"fields", func() { fields.write(e, frame.Fields) },
			"bands", func() { bands.write(e, frame.Bands) },
			"players", players,
			"band_route", routes,
		})
		e.write(opAppend)
	}
}

// sharedGrid writes successive versions of a grid as tuples of tuples.
type sharedGrid struct {
	last    arena.Grid
	columns []reference
}

func (s *sharedGrid) write(e *encoder, grid arena.Grid) {
	if s.last == nil {
		s.last, s.columns = make(arena.Grid, len(grid)), make([]reference, len(grid))
	}
	e.write(opMark)
	for x, column := range grid {
		if slices.Equal(column, s.last[x]) {
			e.value(s.columns[x])
			continue
		}
		cells := make(tuple, len(column))
		for y, owner := range column {
			if owner != arena.Nobody {
				cells[y] = int(owner)
			}
		}
		e.value(cells)
		s.columns[x] = e.remember()
	}
	e.write(opTuple)
	s.last = grid
}
