package arena

import "strconv"

// Frame is a snapshot of a position, in the form of a record's log.
type Frame struct {
	TurnLeft  [2]int         `json:"turnleft"`
	TimeLeft  [2]float64     `json:"timeleft"` // seconds
	Fields    Grid           `json:"fields"`
	Bands     Grid           `json:"bands"`
	Players   [2]FramePlayer `json:"players"`
	BandRoute [2][]int       `json:"band_route"` // the Direction of each step of each band
}

// FramePlayer is a player as a [Frame] shows it.
type FramePlayer struct {
	ID Player `json:"id"`
	Head
}

// Grid holds a player for each cell, indexed [x][y].
type Grid [][]Player

// Frame copies the position, at a cost in proportion to the board.
func (s Stat) Frame() Frame {
	frame := Frame{Fields: s.s.grid(s.s.fields), Bands: s.s.grid(s.s.bands)}
	for i, p := range [2]Player{Player1, Player2} {
		frame.TurnLeft[i] = s.TurnsLeft(p)
		frame.TimeLeft[i] = s.TimeLeft[i].Seconds()
		frame.Players[i] = FramePlayer{ID: p, Head: s.Head(p)}
		frame.BandRoute[i] = make([]int, s.BandLength(p))
		for j, step := range s.s.trails[i] {
			frame.BandRoute[i][j] = int(step.Direction)
		}
	}
	return frame
}

func (s *state) grid(rows []Player) Grid {
	grid, cells := make(Grid, s.width), make([]Player, len(rows))
	for x := range grid {
		grid[x], cells = cells[:s.height:s.height], cells[s.height:]
		for y := range grid[x] {
			grid[x][y] = rows[y*s.width+x]
		}
	}
	return grid
}

// MarshalJSON writes the grid as lists of 1, 2 and null.
func (g Grid) MarshalJSON() ([]byte, error) {
	out := []byte{'['}
	for x, column := range g {
		if x > 0 {
			out = append(out, ',')
		}
		out = append(out, '[')
		for y, p := range column {
			if y > 0 {
				out = append(out, ',')
			}
			if p == Nobody {
				out = append(out, "null"...)
			} else {
				out = strconv.AppendUint(out, uint64(p), 10)
			}
		}
		out = append(out, ']')
	}
	return append(out, ']'), nil
}
