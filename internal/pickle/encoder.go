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
// refer to an earlier value, and a log needs both. Errors wait for Flush.
type encoder struct {
	*bufio.Writer
	remembered reference
}

func (e *encoder) pickle(v any) {
	e.Write([]byte{opProtocol, 2})
	e.value(v)
	e.WriteByte(opStop)
}

// value writes v. A func() is called to write one value by itself.
func (e *encoder) value(v any) {
	switch v := v.(type) {
	case nil:
		e.WriteByte(opNone)
	case bool:
		if v {
			e.WriteByte(opTrue)
		} else {
			e.WriteByte(opFalse)
		}
	case int:
		if v >= 0 && v <= math.MaxUint8 {
			e.Write(append(e.AvailableBuffer(), opByte, byte(v)))
		} else {
			e.word(opInt, uint32(v))
		}
	case float64:
		e.Write(binary.BigEndian.AppendUint64(append(e.AvailableBuffer(), opFloat), math.Float64bits(v)))
	case string:
		v = strings.ToValidUTF8(v, "\ufffd")
		e.word(opString, uint32(len(v)))
		e.WriteString(v)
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
	e.WriteByte(opMark)
	for _, item := range items {
		e.value(item)
	}
	e.WriteByte(op)
}

// remember returns a reference to the value just written.
func (e *encoder) remember() reference {
	e.word(opRemember, uint32(e.remembered))
	e.remembered++
	return e.remembered - 1
}

func (e *encoder) word(op byte, argument uint32) {
	e.Write(binary.LittleEndian.AppendUint32(append(e.AvailableBuffer(), op), argument))
}
