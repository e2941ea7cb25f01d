package glicko

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestGlickmansWorkedExample(t *testing.T) {
	got := Rating{1500, 200, 0.06}.After(
		Result{Rating{Value: 1400, Deviation: 30}, 1},
		Result{Rating{Value: 1550, Deviation: 100}, 0},
		Result{Rating{Value: 1700, Deviation: 300}, 0},
	)
	if math.Abs(got.Value-1464.06) > 0.01 || math.Abs(got.Deviation-151.52) > 0.01 || math.Abs(got.Volatility-0.05999) > 0.00001 {
		t.Errorf("got %+v, want 1464.06, 151.52, 0.05999", got)
	}
}

func TestPlayMakesARatingSureAndAbsenceUnsure(t *testing.T) {
	r := Initial()
	for i := range 20 {
		r = r.After(Result{Rating{1500, 80, 0.06}, float64(i % 2)})
	}
	if Provisional(r.Deviation) || !Provisional(Initial().Deviation) {
		t.Errorf("the deviation went from %v to %v", Initial().Deviation, r.Deviation)
	}
	if idle := r.Idle(1e6); idle.Value != r.Value || idle.Deviation != Initial().Deviation {
		t.Errorf("after an age away: %+v", idle)
	}
}

func TestWinsRaiseAndLossesLower(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	random := func() Rating { return Rating{rng.Float64() * 3500, 30 + rng.Float64()*320, 0.04 + rng.Float64()*0.05} }
	for range 2000 {
		r, opponent := random(), random()
		won, lost := r.After(Result{opponent, 1}), r.After(Result{opponent, 0})
		if ordered := lost.Value < r.Value && r.Value < won.Value; !ordered {
			t.Fatalf("%+v against %+v: %+v after a win, %+v after a loss", r, opponent, won, lost)
		}
	}
}
