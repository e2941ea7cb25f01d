package e2e

import (
	"flag"
	"testing"
)

var long = flag.Bool("long", false, "run the hardening tests at full length")

func TestMain(m *testing.M) { Main(m) }

// rounds picks how often to repeat something: by default, or with -long.
func rounds(quick, full int) int {
	if *long {
		return full
	}
	return quick
}
