package contest

import (
	"strings"
	"sync"

	"github.com/ashen-depths/ashen-ssh/arena"
)

// What a record keeps of a program's words. Even if JSON has to escape every
// byte, the longest game stays within [arena.MaxRecordSize].
const (
	notePrintedBytes = 4 << 10 // for each move
	gamePrintedBytes = 1 << 20 // for each player of a game, with the overheads
	noteOverhead     = 48
	lineOverhead     = 3
	noteTraceBytes   = 16 << 10
)

// A notebook gathers what a program says for its next note. It may be written to
// from any goroutine.
type notebook struct {
	mu      sync.Mutex
	printed []byte
	cut     bool
	trace   string
	spent   int // of gamePrintedBytes
}

// Write keeps the beginning of what is printed for one note.
func (n *notebook) Write(text []byte) (int, error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	kept := min(len(text), notePrintedBytes-len(n.printed))
	n.printed, n.cut = append(n.printed, text[:kept]...), n.cut || kept < len(text)
	return len(text), nil
}

// failed keeps the end of a traceback, where its cause is.
func (n *notebook) failed(trace string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.trace = trace[max(len(trace)-noteTraceBytes, 0):]
}

// newGame renews the allowance for printing.
func (n *notebook) newGame() {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.spent = 0
}

// take returns what has gathered, with neither move nor player, and false if
// nothing has. The note that spends the game's allowance is marked as cut, and
// later ones have only a traceback.
func (n *notebook) take() (arena.Note, bool) {
	n.mu.Lock()
	defer n.mu.Unlock()
	note := arena.Note{Trace: printableLines(n.trace)}
	if len(n.printed) > 0 && n.spent < gamePrintedBytes {
		text := string(n.printed)
		if n.cut {
			text = strings.ToValidUTF8(text, "") // the last character may be in half
		}
		note.Printed = printableLines(text)
		n.spent += noteOverhead
		for _, line := range note.Printed {
			n.spent += len(line) + lineOverhead
		}
		note.Cut = n.cut || n.spent >= gamePrintedBytes
	}
	n.printed, n.cut, n.trace = n.printed[:0], false, ""
	return note, note.Printed != nil || note.Cut || note.Trace != nil
}
