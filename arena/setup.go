package arena

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"time"
)

// Rules names a rule set. Beyond their defaults the two differ in one thing:
// Tournament has the home rule.
type Rules uint8

// The rule sets.
const (
	Classic Rules = iota
	Tournament
)

// The limits of a [Setup].
const (
	MinSide  = 3 // least K and H
	MaxK     = 251
	MaxH     = 501
	MaxTurns = 100_000
)

// String returns "classic" or "tournament".
func (r Rules) String() string {
	switch r {
	case Classic:
		return "classic"
	case Tournament:
		return "tournament"
	default:
		return fmt.Sprintf("Rules(%d)", uint8(r))
	}
}

// MarshalText returns the rule set's name.
func (r Rules) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads a rule set's name, in any letter case.
func (r *Rules) UnmarshalText(text []byte) error {
	for _, known := range []Rules{Classic, Tournament} {
		if strings.EqualFold(strings.TrimSpace(string(text)), known.String()) {
			*r = known
			return nil
		}
	}
	return fmt.Errorf("rules must be classic or tournament, not %.40q", text)
}

// HomeRule reports whether heads that meet on owned ground are decided for the
// ground's owner.
func (r Rules) HomeRule() bool { return r == Tournament }

// Defaults returns the rule set's own size and limits.
func (r Rules) Defaults() Options {
	if r == Tournament {
		return Options{Rules: r, K: 51, H: 101, MaxTurn: 2000, MaxTime: 30 * time.Second}
	}
	return Options{Rules: r, K: 9, H: 15, MaxTurn: 50, MaxTime: 5 * time.Second}
}

// Setup is all that fixes a game before its first move.
type Setup struct {
	Rules   Rules   `json:"rules"`
	K       int     `json:"k"` // half the width; odd
	H       int     `json:"h"` // the height; odd
	MaxTurn int     `json:"max_turn"`
	Starts  [2]Head `json:"starts"`
}

// NewSetup returns a valid setup with the rule set's own starts. The seed
// decides those of Tournament; Classic has no use for it.
func NewSetup(rules Rules, k, h, maxTurn int, seed uint64) (Setup, error) {
	s := Setup{Rules: rules, K: k, H: h, MaxTurn: maxTurn}
	s.Starts = [2]Head{{k / 2, h / 2, North}, {k + k/2, h / 2, North}}
	if err := s.Validate(); err != nil {
		return Setup{}, err
	}
	if rules == Tournament {
		s.shiftStarts(rand.New(rand.NewPCG(seed, startsStream)))
	}
	return s, nil
}

const startsStream = 0x9e3779b97f4a7c15

// shiftStarts moves each coordinate by -3..3, or by less where a small board
// would otherwise push a home over the edge or into the other's half.
func (s *Setup) shiftStarts(rng *rand.Rand) {
	shift := func(side int) int {
		reach := min(3, side/2-1)
		return rng.IntN(2*reach+1) - reach
	}
	for i := range s.Starts {
		s.Starts[i].X += shift(s.K)
		s.Starts[i].Y += shift(s.H)
		s.Starts[i].Direction = Direction(rng.IntN(4))
	}
}

// Size returns the board's width and height in cells.
func (s Setup) Size() (width, height int) { return 2 * s.K, s.H }

// Validate returns an error that names the first value that is out of bounds.
func (s Setup) Validate() error {
	switch {
	case s.Rules > Tournament:
		return fmt.Errorf("rules must be classic or tournament, not %v", s.Rules)
	case s.K < MinSide || s.K > MaxK || s.K%2 == 0:
		return fmt.Errorf("k must be an odd number from %d to %d, not %d", MinSide, MaxK, s.K)
	case s.H < MinSide || s.H > MaxH || s.H%2 == 0:
		return fmt.Errorf("h must be an odd number from %d to %d, not %d", MinSide, MaxH, s.H)
	case s.MaxTurn < 1 || s.MaxTurn > MaxTurns:
		return fmt.Errorf("max_turn must be from 1 to %d, not %d", MaxTurns, s.MaxTurn)
	}
	width, height := s.Size()
	for i, start := range s.Starts {
		if start.X < 0 || start.X >= width || start.Y < 0 || start.Y >= height {
			return fmt.Errorf("starts[%d]: (%d, %d) is off the %dx%d board", i, start.X, start.Y, width, height)
		}
		if start.Direction > North {
			return fmt.Errorf("starts[%d]: direction must be from 0 to 3, not %d", i, start.Direction)
		}
	}
	if first := s.Starts[0]; first.Point() == s.Starts[1].Point() {
		return fmt.Errorf("starts: both players are at (%d, %d)", first.X, first.Y)
	}
	return nil
}
