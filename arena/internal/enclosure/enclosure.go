// Package enclosure finds what a band has enclosed, for the duel and the field alike.
package enclosure

// A Finder searches one board, whose cells are numbered row by row. It holds
// only scratch memory, and its zero value is ready for Begin.
type Finder[Owner comparable] struct {
	owners []Owner
	width  int
	owner  Owner

	visitedBy     []uint64 // per cell, the number of the last search that came by
	first, latest uint64   // the numbers of this capture's searches
	region, stack []int
}

// Begin starts on a capture by owner, whose band must already count as theirs in owners.
func (f *Finder[Owner]) Begin(owners []Owner, width int, owner Owner) {
	if f.visitedBy == nil {
		f.visitedBy = make([]uint64, len(owners))
	}
	f.owners, f.width, f.owner, f.first = owners, width, owner, f.latest+1
}

// Region returns the cells joined to from that the owner lacks. It returns nothing if they
// touch the edge, or have been returned since Begin. The result is valid until the next call.
//
// The search is depth first, so in the open it runs straight to the edge, or to
// the track of an earlier search that did, and stops there.
func (f *Finder[Owner]) Region(from int) []int {
	if f.owners[from] == f.owner || f.visitedBy[from] >= f.first {
		return nil
	}
	f.latest++
	f.visitedBy[from] = f.latest
	f.region, f.stack = f.region[:0], append(f.stack[:0], from)
	for len(f.stack) > 0 {
		cell := f.stack[len(f.stack)-1]
		f.stack = f.stack[:len(f.stack)-1]
		if x := cell % f.width; x == 0 || x == f.width-1 || cell < f.width || cell >= len(f.owners)-f.width {
			return nil
		}
		f.region = append(f.region, cell)
		for _, next := range [4]int{cell + 1, cell + f.width, cell - 1, cell - f.width} {
			if f.owners[next] == f.owner || f.visitedBy[next] == f.latest {
				continue
			}
			if f.visitedBy[next] >= f.first {
				return nil
			}
			f.visitedBy[next] = f.latest
			f.stack = append(f.stack, next)
		}
	}
	return f.region
}
