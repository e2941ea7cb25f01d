package bot

// marks is a set of cells that empties in constant time.
type marks struct {
	at  []uint64 // per cell, the round in which it was last added
	now uint64
}

func newMarks(cells int) marks { return marks{at: make([]uint64, cells), now: 1} }

// clear empties the set and returns the number of the round that this begins.
func (m *marks) clear() uint64 {
	m.now++
	return m.now
}

func (m *marks) add(c cell)      { m.at[c] = m.now }
func (m *marks) has(c cell) bool { return m.at[c] == m.now }

// labels is a map from cells to numbers that empties in constant time.
type labels struct {
	marks
	value []int32
}

func newLabels(cells int) labels { return labels{newMarks(cells), make([]int32, cells)} }

func (l *labels) set(c cell, value int) {
	l.add(c)
	l.value[c] = int32(value)
}

// get returns the cell's number, or missing if it has none.
func (l *labels) get(c cell, missing int) int {
	if l.has(c) {
		return int(l.value[c])
	}
	return missing
}
