package main

import (
	"bytes"
	"strconv"
	"unicode/utf8"
)

const width, height = 80, 24

// screen is the least of a terminal that can read what our painter sends: a
// full emulator would take the cores that the server needs. It keeps the last
// byte of each cell, and no colours.
type screen struct {
	cells    [height * width]byte
	x, y     int
	sequence []byte // an unfinished control sequence
}

func (s *screen) write(data []byte) {
	for _, b := range data {
		switch {
		case b == 0x1b || len(s.sequence) > 0:
			if s.sequence = append(s.sequence, b); len(s.sequence) > 2 && b >= '@' {
				s.control(s.sequence[2:len(s.sequence)-1], b)
				s.sequence = s.sequence[:0]
			}
		case b >= ' ' && utf8.RuneStart(b) && s.x < width:
			s.cells[s.y*width+s.x] = b
			s.x++
		case !utf8.RuneStart(b) && s.x > 0:
			s.cells[s.y*width+s.x-1] = b
		}
	}
}

func (s *screen) control(parameters []byte, final byte) {
	switch final {
	case 'H':
		row, column, _ := bytes.Cut(parameters, []byte(";"))
		s.x, s.y = min(max(number(column), 1), width)-1, min(max(number(row), 1), height)-1
	case 'C':
		s.x = min(s.x+max(number(parameters), 1), width)
	case 'K':
		clear(s.cells[s.y*width+s.x : (s.y+1)*width])
	case 'J':
		clear(s.cells[:])
	}
}

// number reads the digits that text starts with, or returns 0.
func number(text []byte) int {
	n, _ := strconv.Atoi(string(text[:len(text)-len(bytes.TrimLeft(text, "0123456789"))]))
	return n
}

// numberAfter returns the number that follows a label and a space on the screen, or -1.
func (s *screen) numberAfter(label string) int {
	for rest := s.cells[:]; ; {
		var found bool
		if _, rest, found = bytes.Cut(rest, []byte(label)); !found {
			return -1
		}
		if len(rest) > 1 && rest[1] >= '0' && rest[1] <= '9' {
			return number(rest[1:])
		}
	}
}

// numberBefore returns the number that comes before a space and a label, or -1.
func (s *screen) numberBefore(label string) int {
	before, _, found := bytes.Cut(s.cells[:], []byte(label))
	if !found || len(before) < 2 {
		return -1
	}
	before = before[:len(before)-1]
	digits := before[len(bytes.TrimRight(before, "0123456789")):]
	if len(digits) == 0 {
		return -1
	}
	return number(digits)
}

func (s *screen) shows(word string) bool { return bytes.Contains(s.cells[:], []byte(word)) }
