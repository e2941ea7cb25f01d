package pickle

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"math"
	"strings"
)

// The opcodes in use, of protocol 2. Python's pickletools documents them.
const (
	opProtocol  = 0x80
	opStop      = '.'
	opNone      = 'N'
	opTrue      = 0x88
	opFalse     = 0x89
	opByte      = 'K'
	opInt       = 'J'
	opFloat     = 'G'
	opString    = 'X'
	opMark      = '('
	opTuple     = 't'
	opList      = 'l'
	opDict      = 'd'
	opEmptyList = ']'
	opAppend    = 'a'
	opRemember  = 'r'
	opRecall    = 'j'
)

type (
	tuple     []any
	list      []any
	dict      []any  // keys and values in turn
	reference uint32 // to a value written earlier
)

// encoder streams a pickle. The Go libraries for pickles can neither stream nor
// refer to an earlier value, and a log needs both.
type encoder struct {
	out        *bufio.Writer
	remembered reference
}

func (e *encoder) pickle(v any) {
	e.write(opProtocol, 2)
	e.value(v)
	e.write(opStop)
}

// value writes v. A func() is called to write one value by itself.
func (e *encoder) value(v any) {
	switch v := v.(type) {
	case nil:
		e.write(opNone)
	case bool:
		if v {
			e.write(opTrue)
		} else {
			e.write(opFalse)
		}
	case int:
		if v >= 0 && v <= math.MaxUint8 {
			e.write(opByte, byte(v))
		} else {
			e.word(opInt, uint32(v))
		}
	case float64:
		e.write(binary.BigEndian.AppendUint64([]byte{opFloat}, math.Float64bits(v))...)
	case string:
		v = strings.ToValidUTF8(v, "\ufffd")
		e.word(opString, uint32(len(v)))
		e.write([]byte(v)...)
	case tuple:
		e.collection(opTuple, v)
	case list:
		e.collection(opList, v)
	case dict:
		e.collection(opDict, v)
	case reference:
		e.word(opRecall, uint32(v))
	case func():
		v()
	default:
		panic(fmt.Sprintf("pickle: no encoding for %T", v))
	}
}

func (e *encoder) collection(op byte, items []any) {
	e.write(opMark)
	for _, item := range items {
		e.value(item)
	}
	e.write(op)
}

// remember returns a reference to the value just written.
func (e *encoder) remember() reference {
	e.word(opRemember, uint32(e.remembered))
	e.remembered++
	return e.remembered - 1
}

func (e *encoder) word(op byte, argument uint32) {
	e.write(binary.LittleEndian.AppendUint32([]byte{op}, argument)...)
}

func (e *encoder) write(data ...byte) {
	_, _ = e.out.Write(append(e.out.AvailableBuffer(), data...)) // Flush returns the first error
}
