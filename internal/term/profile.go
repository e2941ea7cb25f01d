package term

import (
	"cmp"
	"slices"
	"strings"
)

// Depth is how many colours a terminal shows.
type Depth uint8

// The colour depths, poorest first.
const (
	NoColor Depth = iota
	Colors16
	Colors256
	TrueColor
)

// Profile is what a client's terminal can show.
type Profile struct {
	Depth Depth
	ASCII bool // nothing beyond ASCII
}

var (
	// monochromeTerms have neither colour nor Unicode.
	monochromeTerms = []string{"dumb", "unknown", "vt52", "vt100", "vt102", "vt220", "vt320", "vt420"}
	// basicTerms are consoles with sixteen colours.
	basicTerms = []string{"linux", "ansi", "cons25", "cygwin", "pcansi", "sun", "wsvt25"}
	// trueColorTerms show true colour whether or not COLORTERM arrives.
	trueColorTerms = []string{"alacritty", "contour", "direct", "foot", "ghostty", "kitty", "rio", "truecolor", "wezterm"}
)

// DetectProfile judges a terminal by its TERM, COLORTERM, NO_COLOR and locale.
// SSH clients seldom send more than TERM, so a terminal is taken to have 256
// colours and Unicode unless something says otherwise.
func DetectProfile(getenv func(name string) string) Profile {
	parts := strings.FieldsFunc(strings.ToLower(getenv("TERM")), func(r rune) bool { return r == '-' || r == '.' })
	named := func(names ...string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return slices.Contains(names, part) })
	}
	colorterm := strings.ToLower(getenv("COLORTERM"))

	profile := Profile{Depth: Colors256, ASCII: named(monochromeTerms...)}
	switch {
	case getenv("NO_COLOR") != "", named(monochromeTerms...), named("mono", "m"):
		profile.Depth = NoColor
	case colorterm == "truecolor", colorterm == "24bit", named(trueColorTerms...):
		profile.Depth = TrueColor
	case named("256color"):
	case named(basicTerms...), named("color", "8color", "16color"):
		profile.Depth = Colors16
	}

	if locale := strings.ToLower(cmp.Or(getenv("LC_ALL"), getenv("LC_CTYPE"), getenv("LANG"))); locale != "" {
		_, charset, hasCharset := strings.Cut(locale, ".")
		profile.ASCII = locale == "c" || locale == "posix" || hasCharset && !strings.HasPrefix(charset, "utf")
	}
	return profile
}
