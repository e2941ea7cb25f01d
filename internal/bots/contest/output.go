package contest

import (
	"bytes"
	"strings"

	"github.com/ashen-depths/ashen-ssh/internal/bots/wire"
)

const (
	outputLineBytes  = 4 << 10 // a longer line is broken
	outputShownBytes = 4 << 20 // per process
	outputKeptLines  = 20
)

// output takes what a bot prints, and makes printable lines of it in bounded memory.
type output struct {
	show    func(line string) // optional
	last    []string
	partial []byte
	shown   int
}

func (o *output) Write(text []byte) (int, error) {
	for line := range bytes.Lines(text) {
		o.partial = append(o.partial, line...)
		if line[len(line)-1] == '\n' || len(o.partial) >= outputLineBytes {
			o.flush()
		}
	}
	return len(text), nil
}

// flush ends the present line, if one has begun.
func (o *output) flush() {
	if len(o.partial) == 0 {
		return
	}
	line := printableLine(string(o.partial))
	o.last = append(o.last[max(len(o.last)-outputKeptLines+1, 0):], line)
	if o.show != nil && o.shown < outputShownBytes {
		o.show(line)
		if o.shown += len(o.partial); o.shown >= outputShownBytes {
			o.show("(the rest of its output is hidden)")
		}
	}
	o.partial = o.partial[:0]
}

func printableLines(text string) []string {
	var lines []string
	for line := range strings.Lines(text) {
		lines = append(lines, printableLine(line))
	}
	return lines
}

func printableLine(line string) string { return wire.Printable(strings.TrimRight(line, "\r\n")) }
