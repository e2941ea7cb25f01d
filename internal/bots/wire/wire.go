// Package wire is the host's side of the bot protocol: JSON lines, the same
// for a program on this machine and for one at the end of an SSH session.
// docs/bots.md describes it for the authors of bots.
//
// A [Reader] and a [Writer] share nothing, so they may be used by two goroutines.
package wire

import (
	"strings"
	"unicode"
)

// Version is the protocol's version. Keys and message types may be added
// without changing it.
const Version = 1

// MaxLine is the longest line, in bytes, that a bot may send.
const MaxLine = 64 << 10

// Printable makes a bot's text safe to show on one line: every control
// character but the tab, and every invalid byte, becomes U+FFFD.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r == '\t' || unicode.IsGraphic(r) {
			return r
		}
		return unicode.ReplacementChar
	}, text)
}
