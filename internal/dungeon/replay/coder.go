package replay

import (
	"encoding/binary"
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
)

// A tag numbers a field within its record. Only fields that changed are stored,
// each after its tag, and endOfRecord closes the record.
type tag = byte

const endOfRecord tag = 0

// maxStrings bounds the table of strings that are stored once and then cited.
const maxStrings = 1024

// A coder writes or reads the changes between two values, so that one list of
// fields serves both ways. Its methods take the old value and a pointer to the
// new one, which they leave alone when writing and fill in when reading.
type coder struct {
	reading bool
	data    []byte         // written so far, or still to be read
	strings []string       // met since the key frame
	hero    game.Point     // events are placed relative to this
	damaged bool           // reading has failed, and yields zeroes from here on
	version int            // of the latest key frame
	english map[any]string // of the nouns and texts read so far
}

func (c *coder) fail() { c.damaged, c.data = true, nil }

func (c *coder) putUint(n int) { c.data = binary.AppendUvarint(c.data, uint64(n)) }
func (c *coder) putInt(n int)  { c.data = binary.AppendVarint(c.data, int64(n)) }

// takeUint reads a number from 0 to limit.
func (c *coder) takeUint(limit int) int {
	n, size := binary.Uvarint(c.data)
	if size <= 0 || n > uint64(limit) {
		c.fail()
		return 0
	}
	c.data = c.data[size:]
	return int(n)
}

func (c *coder) takeInt() int {
	n, size := binary.Varint(c.data)
	if size <= 0 {
		c.fail()
		return 0
	}
	c.data = c.data[size:]
	return int(n)
}

// takeTag consumes the next byte if it is t.
func (c *coder) takeTag(t tag) bool {
	found := len(c.data) > 0 && c.data[0] == t
	if found {
		c.data = c.data[1:]
	}
	return found
}

func (c *coder) end() {
	if !c.reading {
		c.data = append(c.data, endOfRecord)
	} else if !c.takeTag(endOfRecord) {
		c.fail()
	}
}

// number stores the difference.
func number[N ~int | rune](c *coder, t tag, old N, now *N) {
	switch {
	case c.reading && c.takeTag(t):
		*now = old + N(c.takeInt())
	case c.reading:
		*now = old
	case *now != old:
		c.data = append(c.data, t)
		c.putInt(int(*now - old))
	}
}

// flag stores the tag alone, for a flip.
func flag(c *coder, t tag, old bool, now *bool) {
	if c.reading {
		*now = old != c.takeTag(t)
	} else if *now != old {
		c.data = append(c.data, t)
	}
}

// point takes two tags.
func point(c *coder, t tag, old game.Point, now *game.Point) {
	number(c, t, old.X, &now.X)
	number(c, t+1, old.Y, &now.Y)
}

// text stores a string's place in the table counting from 1, or else 0, its
// length and its bytes.
func text[S ~string](c *coder, t tag, old S, now *S) {
	switch {
	case c.reading && c.takeTag(t):
		*now = S(c.takeString())
	case c.reading:
		*now = old
	case *now != old:
		c.data = append(c.data, t)
		c.putString(string(*now))
	}
}

func (c *coder) putString(s string) {
	place := slices.Index(c.strings, s) + 1
	c.putUint(place)
	if place == 0 {
		c.putUint(len(s))
		c.data = append(c.data, s...)
		c.remember(s)
	}
}

func (c *coder) takeString() string {
	if place := c.takeUint(len(c.strings)); place > 0 {
		return c.strings[place-1]
	}
	length := c.takeUint(len(c.data))
	if length > len(c.data) {
		c.fail()
		return ""
	}
	s := string(c.data[:length])
	c.data = c.data[length:]
	c.remember(s)
	return s
}

func (c *coder) remember(s string) {
	if len(c.strings) < maxStrings {
		c.strings = append(c.strings, s)
	}
}

// nested stores a struct within a record as a record of its own.
func nested[T comparable](c *coder, t tag, old, now *T, fields func(c *coder, old, now *T)) {
	switch {
	case c.reading && c.takeTag(t):
	case c.reading:
		*now = *old
		return
	case *now == *old:
		return
	default:
		c.data = append(c.data, t)
	}
	fields(c, old, now)
	c.end()
}

// maxList is far above the length of any list in a view.
const maxList = game.Width * game.Height

// list stores the length, then for each element the step to the old one that it
// is based on, and a record of the changes. An element is based on an old one
// that is akin to it, or else on the zero value.
func list[T any](c *coder, t tag, old []T, now *[]T, akin func(a, b *T) bool, fields func(c *coder, old, now *T)) {
	switch {
	case c.reading && c.takeTag(t):
		*now = takeList(c, old, fields)
	case c.reading:
		*now = old
	case len(old)+len(*now) > 0:
		putList(c, t, old, *now, akin, fields)
	}
}

func putList[T any](c *coder, t tag, old, now []T, akin func(a, b *T) bool, fields func(c *coder, old, now *T)) {
	start, changed := len(c.data), len(old) != len(now)
	c.data = append(c.data, t)
	c.putUint(len(now))
	last := 0
	for i := range now {
		base := 0
		for j := 0; akin != nil && j < len(old) && base == 0; j++ {
			if candidate := (last + j) % len(old); akin(&old[candidate], &now[i]) {
				base = candidate + 1
			}
		}
		if base == 0 {
			c.putInt(0)
		} else {
			c.putInt(step(last, base))
			last = base
		}
		before := len(c.data)
		fields(c, baseOf(old, base), &now[i])
		changed = changed || base != i+1 || len(c.data) > before
		c.end()
	}
	if !changed {
		c.data = c.data[:start]
	}
}

// step is the way from one base to the next. It is never 0, which means no base.
func step(last, base int) int {
	if base > last {
		return base - last
	}
	return base - last - 1
}

func takeList[T any](c *coder, old []T, fields func(c *coder, old, now *T)) []T {
	length := c.takeUint(min(maxList, len(c.data)))
	if length == 0 {
		return nil
	}
	now := make([]T, length)
	last := 0
	for i := range now {
		base := 0
		if way := c.takeInt(); way != 0 {
			if way < 0 {
				way++
			}
			if base = last + way; base < 1 || base > len(old) {
				c.fail()
				return nil
			}
			last = base
		}
		fields(c, baseOf(old, base), &now[i])
		c.end()
	}
	return now
}

func baseOf[T any](old []T, base int) *T {
	if base == 0 {
		return new(T)
	}
	return &old[base-1]
}
