package term

import (
	"bytes"
	"strings"
	"time"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
)

// MaxPaste is how many bytes of a paste reach a model. The rest is discarded.
const MaxPaste = 4 << 10

const (
	esc = 0x1b
	bel = 0x07

	pasteEnd    = "\x1b[201~"
	maxSequence = 64 // longer than any key or mouse report

	escapeWait   = 40 * time.Millisecond  // before a lone ESC is the Esc key
	sequenceWait = 500 * time.Millisecond // for the rest of a sequence
	pasteWait    = 5 * time.Second        // for the rest of a paste
)

// decoderMode says what the next bytes belong to.
type decoderMode uint8

const (
	inKeys      decoderMode = iota
	afterEscape             // Esc was delivered, but may yet prove to have begun a sequence
	inPaste
	inString   // a terminal's reply, to be discarded up to its terminator
	inOverlong // likewise, a control sequence too long to mean anything
)

// decoder turns a terminal's bytes into messages, however they are split into
// packets. It finds where each sequence ends, and leaves its meaning to
// ultraviolet. There are no Alt keys: ESC before a key is Esc, then that key.
type decoder struct {
	mode    decoderMode
	pending []byte // the start of something, shorter than maxSequence
	paste   []byte
	afterCR bool
	msgs    []tea.Msg
}

// feed returns the messages that data completes.
func (d *decoder) feed(data []byte) []tea.Msg {
	if len(d.pending) > 0 {
		data = append(d.pending, data...)
	}
	for len(data) > 0 {
		mode := d.mode
		n := d.consume(data)
		if n == 0 && d.mode == mode {
			break
		}
		data = data[n:]
	}
	d.pending = bytes.Clone(data)
	return d.take()
}

// patience returns how long to wait for more bytes before calling expire, or
// zero if nothing is unfinished.
func (d *decoder) patience() time.Duration {
	switch {
	case d.mode == inPaste:
		return pasteWait
	case d.mode == inKeys && string(d.pending) == "\x1b":
		return escapeWait
	case d.mode != inKeys || len(d.pending) > 0:
		return sequenceWait
	}
	return 0
}

// expire gives up on the rest of whatever is unfinished.
func (d *decoder) expire() []tea.Msg {
	mode, pending := d.mode, d.pending
	d.mode, d.pending = inKeys, nil
	switch {
	case mode == inPaste:
		d.endPaste()
	case mode == afterEscape && len(pending) == 1:
		d.decode(pending)
	case mode == inKeys && len(pending) == 1 && pending[0] == esc:
		d.decode(pending)
		d.mode = afterEscape
	case mode == inKeys && len(pending) == 2 && pending[0] == esc:
		d.decode(pending[:1])
		d.decode(pending[1:])
	}
	return d.take()
}

func (d *decoder) take() []tea.Msg {
	msgs := d.msgs
	d.msgs = nil
	return msgs
}

// consume handles the first thing in data and returns its length. It returns 0
// to be called again, with more bytes unless it has changed the mode.
func (d *decoder) consume(data []byte) int {
	switch d.mode {
	case inPaste:
		return d.consumePaste(data)
	case inString:
		return d.consumeString(data)
	case inOverlong:
		return d.consumeOverlong(data)
	case afterEscape:
		return d.consumeLateSequence(data)
	}
	if data[0] == esc {
		return d.consumeEscape(data)
	}
	if !utf8.FullRune(data) {
		return 0
	}
	r, n := utf8.DecodeRune(data)
	if r != utf8.RuneError && (r != '\n' || !d.afterCR) {
		d.decode(data[:n])
	}
	d.afterCR = r == '\r'
	return n
}

func (d *decoder) consumeEscape(data []byte) int {
	if len(data) == 1 {
		return 0
	}
	switch body := data[1:]; body[0] {
	case '[', 'O':
		n, complete := sequenceLength(body)
		switch {
		case complete:
			d.decode(data[:1+n])
			return 1 + n
		case n >= maxSequence:
			d.mode = inOverlong
			return 1 + n
		case n == len(body):
			return 0
		case n > 1: // broken off by a byte that cannot belong to it
			return 1 + n
		}
	case ']', 'P', '_', '^', 'X':
		if len(body) == 1 {
			return 0
		}
		if opensString(body) {
			d.mode = inString
			return 2
		}
	}
	d.decode(data[:1])
	return 1
}

// consumeLateSequence reads the rest of a sequence whose ESC came so long
// before that it was taken for a key. An arrow's "[A" must not become a move.
func (d *decoder) consumeLateSequence(data []byte) int {
	switch data[0] {
	case '[', 'O':
		n, complete := sequenceLength(data)
		if complete {
			d.mode = inKeys
			d.decode(append([]byte{esc}, data[:n]...))
			return n
		}
		if n == len(data) && n < maxSequence {
			return 0
		}
	case ']', 'P', '_':
		if len(data) > 1 && opensString(data) {
			d.mode = inString
			return 1
		}
	}
	d.mode = inKeys
	return 0
}

// sequenceLength measures the CSI or SS3 sequence whose ESC comes before body.
func sequenceLength(body []byte) (n int, complete bool) {
	for prefix, length := range fixedSequences {
		if bytes.HasPrefix(body, []byte(prefix)) {
			return min(length, len(body)), len(body) >= length
		}
	}
	for n = 1; n < min(len(body), maxSequence); n++ {
		switch b := body[n]; {
		case b >= '@' && b <= '~':
			return n + 1, true
		case b == '$' && n > 1 && n <= 3 && !bytes.ContainsAny(body[:n], "?;"): // rxvt's shifted keys
			return n + 1, true
		case b < ' ' || b > '~':
			return n, false
		}
	}
	return n, false
}

// fixedSequences go on past their final byte: old mouse reports, and the
// function keys of the Linux console.
var fixedSequences = map[string]int{"[M": 5, "[[": 3}

// opensString tells the start of an OSC, DCS or like reply from Esc and two keys.
func opensString(body []byte) bool {
	switch intro, next := body[0], body[1]; {
	case intro == ']' && strings.IndexByte("0123456789lL", next) >= 0,
		intro == 'P' && strings.IndexByte("01>!", next) >= 0,
		intro == '_' && next == 'G':
		return true
	}
	end := bytes.IndexByte(body, esc)
	return end >= 0 && bytes.HasPrefix(body[end:], []byte("\x1b\\"))
}

func (d *decoder) consumeString(data []byte) int {
	for i, b := range data {
		switch {
		case b == bel:
			d.mode = inKeys
			return i + 1
		case b == esc && i+1 == len(data):
			return i
		case b == esc:
			d.mode = inKeys
			if data[i+1] == '\\' {
				return i + 2
			}
			return i
		}
	}
	return len(data)
}

func (d *decoder) consumeOverlong(data []byte) int {
	for i, b := range data {
		if b < ' ' || b >= '@' {
			d.mode = inKeys
			if b == esc {
				return i
			}
			return i + 1
		}
	}
	return len(data)
}

func (d *decoder) consumePaste(data []byte) int {
	text, _, ended := bytes.Cut(data, []byte(pasteEnd))
	if i := bytes.LastIndexByte(text, esc); !ended && i >= 0 && bytes.HasPrefix([]byte(pasteEnd), text[i:]) {
		text = text[:i]
	}
	d.paste = append(d.paste, text[:min(len(text), MaxPaste-len(d.paste))]...)
	if !ended {
		return len(text)
	}
	d.endPaste()
	return len(text) + len(pasteEnd)
}

func (d *decoder) endPaste() {
	d.msgs = append(d.msgs, tea.PasteMsg{Content: strings.ToValidUTF8(string(d.paste), "")})
	d.mode, d.paste = inKeys, nil
}

// decode adds the message for one whole key or sequence, if it has one.
func (d *decoder) decode(sequence []byte) {
	if code, ok := otherKeys[string(sequence)]; ok {
		d.msgs = append(d.msgs, tea.KeyPressMsg{Code: code})
		return
	}
	_, event := new(uv.EventDecoder).Decode(sequence)
	switch event := event.(type) {
	case uv.KeyPressEvent:
		d.msgs = append(d.msgs, keyMsg(event))
	case uv.PasteStartEvent:
		d.mode = inPaste
	case uv.MouseClickEvent:
		d.msgs = append(d.msgs, tea.MouseClickMsg(event))
	case uv.MouseWheelEvent:
		d.msgs = append(d.msgs, tea.MouseWheelMsg(event))
	case uv.MouseMotionEvent:
		if last := len(d.msgs) - 1; last >= 0 {
			if _, superseded := d.msgs[last].(tea.MouseMotionMsg); superseded {
				d.msgs = d.msgs[:last]
			}
		}
		d.msgs = append(d.msgs, tea.MouseMotionMsg(event))
	}
}
