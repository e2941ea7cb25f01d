package game

import "testing"

func TestWhatGoesWithWhat(t *testing.T) {
	for _, test := range []struct {
		offered, held Noun
		want          bool
	}{
		{"relic.funeral_urn", "ability.flare", true},
		{"relic.tinderbox", "relic.funeral_urn", true},
		{"relic.millstone", Smash.Noun(), true},
		{"relic.millstone", Stab.Noun(), false},
		{"relic.funeral_urn", "ability.stamp", false},
		{"gain.power", "ability.flare", false},
	} {
		if got := SecondEdition.GoesWith(test.offered, test.held); got != test.want {
			t.Errorf("%s goes with %s: %t", test.offered, test.held, got)
		}
	}
}

func TestALairIsInTheViewOnlyOnceItsGateIsSeen(t *testing.T) {
	w := onBranch(1, 3, "")
	if lair := w.view().Lair; lair != (Lair{}) {
		t.Errorf("%+v is known on arrival", lair)
	}
	gate := w.floor.Lair.gate()
	w.Hero.At = gate.Sub(Point{1, 0})
	w.look()
	if lair := w.view().Lair; lair.Noun != w.floor.Lair.Noun || !lair.Contains(gate) || lair.Contains(w.Hero.At) || lair.Shut {
		t.Errorf("before the gate at %v it is %+v", gate, lair)
	}
}
