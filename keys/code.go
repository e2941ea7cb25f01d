package keys

import (
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"log/slog"
	"strings"
	"unicode"
)

// Code is a secret of 80 random bits, written like "7KQ2-M9XD-04RT-HB6W".
// Get one from NewCode or ParseCode, and store only its Hash.
type Code string

// codeAlphabet is Crockford's base 32, which leaves out I, L, O and U.
const (
	codeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	codeLength   = 16
	codeGroup    = 4
)

var errNotACode = errors.New("that is not a code: a code has 16 letters and digits, like 7KQ2-M9XD-04RT-HB6W")

// NewCode returns a fresh random code.
func NewCode() Code {
	symbols := make([]byte, codeLength)
	rand.Read(symbols)
	for i, random := range symbols {
		symbols[i] = codeAlphabet[int(random)%len(codeAlphabet)]
	}
	return grouped(symbols)
}

// ParseCode reads a code as a person typed it: in either case, with any spaces
// and dashes, and with O for 0 and I or L for 1.
func ParseCode(typed string) (Code, error) {
	var symbols []byte
	for _, r := range strings.ToUpper(typed) {
		switch {
		case unicode.In(r, unicode.White_Space, unicode.Dash, unicode.Cf):
			continue
		case r == 'O':
			r = '0'
		case r == 'I', r == 'L':
			r = '1'
		case !strings.ContainsRune(codeAlphabet, r):
			return "", errNotACode
		}
		symbols = append(symbols, byte(r))
	}
	if len(symbols) != codeLength {
		return "", errNotACode
	}
	return grouped(symbols), nil
}

func grouped(symbols []byte) Code {
	var groups []string
	for i := 0; i < len(symbols); i += codeGroup {
		groups = append(groups, string(symbols[i:i+codeGroup]))
	}
	return Code(strings.Join(groups, "-"))
}

// Hash returns the form in which a code is stored.
func (c Code) Hash() []byte {
	sum := sha256.Sum256([]byte(c))
	return sum[:]
}

// LogValue keeps codes out of structured logs.
func (Code) LogValue() slog.Value { return slog.StringValue("(secret)") }
