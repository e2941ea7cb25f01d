package wire

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
)

// ErrClosed says that the bot's output has ended.
var ErrClosed = errors.New("the bot closed its output")

// padding is what may stand round a line.
const padding = "\ufeff \t\r\n"

// Hello is a bot's first line.
type Hello struct {
	Changes bool // it wants changed cells in place of whole grids
	Receipt bool // it wants to be told when a server has seated it
}

// An Answer is any later line.
type Answer struct {
	Seq   int // of the message that it answers
	Turn  arena.Turn
	Error string // printable; if set, the bot gives up for this cause

	// Only the Python adapter on this machine is believed about these.
	Used  time.Duration // time spent thinking
	Trace string        // where Error arose
}

// A Reader decodes what a bot says. Its errors are printable, and written for
// the bot's author. It must not be used again after one.
type Reader struct {
	lines *bufio.Scanner
}

// NewReader returns a Reader that holds at most [MaxLine] bytes of r.
func NewReader(r io.Reader) *Reader {
	lines := bufio.NewScanner(r)
	lines.Buffer(nil, MaxLine+len("\r\n"))
	return &Reader{lines}
}

// Hello waits for the first line.
func (r *Reader) Hello() (Hello, error) {
	line, err := r.line()
	if err != nil {
		return Hello{}, err
	}
	var hello struct {
		Protocol *int
		Grids    string
		Receipt  any // anything but true is ignored
	}
	if json.Unmarshal(line, &hello) != nil || hello.Protocol == nil {
		return Hello{}, fmt.Errorf(`the first line must be {"protocol": %d}, not %s`, Version, quote(line))
	}
	if *hello.Protocol != Version {
		return Hello{}, fmt.Errorf("the bot speaks protocol %d, and this host speaks %d", *hello.Protocol, Version)
	}
	switch fold(hello.Grids) {
	case "", "whole":
		return Hello{Receipt: hello.Receipt == true}, nil
	case "changes":
		return Hello{Changes: true, Receipt: hello.Receipt == true}, nil
	default:
		return Hello{}, fmt.Errorf(`"grids" must be "whole" or "changes" in %s`, quote(line))
	}
}

// Answer waits for the next line after the first.
func (r *Reader) Answer() (Answer, error) {
	line, err := r.line()
	if err != nil {
		return Answer{}, err
	}
	var said struct {
		Seq                int
		Turn, Error, Trace string
		Used               float64
	}
	if json.Unmarshal(line, &said) != nil || said.Seq < 1 {
		return Answer{}, fmt.Errorf(`expected an answer like {"seq": 1, "turn": "left"}, not %s`, quote(line))
	}
	turn, ok := turns[fold(said.Turn)]
	if !ok {
		return Answer{}, fmt.Errorf(`"turn" must be "left", "right" or "straight" in %s`, quote(line))
	}
	const maxErrorRunes, maxUsedSeconds = 300, 1e9
	return Answer{
		Seq:   said.Seq,
		Turn:  turn,
		Error: Printable(fmt.Sprintf("%.*s", maxErrorRunes, strings.ReplaceAll(said.Error, "\n", " "))),
		Used:  time.Duration(min(max(said.Used, 0), maxUsedSeconds) * float64(time.Second)),
		Trace: said.Trace,
	}, nil
}

// Answers reports whether a answers the newest message, numbered seq. An answer
// to an older one is late, and to be dropped; one to a message that was never
// sent is an error.
func (a Answer) Answers(seq int) (bool, error) {
	if a.Seq > seq {
		return false, fmt.Errorf("the bot answered seq %d, but the last one sent is %d", a.Seq, seq)
	}
	return a.Seq == seq, nil
}

var turns = map[string]arena.Turn{
	"": arena.Straight, "s": arena.Straight, "straight": arena.Straight,
	"l": arena.Left, "left": arena.Left,
	"r": arena.Right, "right": arena.Right,
}

// line returns the next line that is not blank.
func (r *Reader) line() ([]byte, error) {
	for r.lines.Scan() {
		if line := bytes.Trim(r.lines.Bytes(), padding); len(line) > 0 {
			return line, nil
		}
	}
	if errors.Is(r.lines.Err(), bufio.ErrTooLong) {
		return nil, fmt.Errorf("the bot sent a line of over %d KiB", MaxLine>>10)
	}
	return nil, ErrClosed
}

func fold(word string) string { return strings.ToLower(strings.TrimSpace(word)) }

func quote(line []byte) string { return "`" + Printable(fmt.Sprintf("%.80s", line)) + "`" }
