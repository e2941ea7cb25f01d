// Package glicko implements Mark Glickman's Glicko-2 rating system.
package glicko

import "math"

const (
	// scale converts between ratings as shown and the system's own units.
	scale = 173.7178
	// tau limits how fast volatility changes.
	tau       = 0.5
	tolerance = 1e-6

	initialValue      = 1500
	initialDeviation  = 350
	initialVolatility = 0.06

	provisionalDeviation = 110
)

// Rating is a player's strength, and how sure and how steady that figure is.
type Rating struct {
	Value, Deviation, Volatility float64
}

// Initial returns the rating of a player about whom nothing is known.
func Initial() Rating { return Rating{initialValue, initialDeviation, initialVolatility} }

// Provisional reports whether a rating with this deviation is still little more than a guess.
func Provisional(deviation float64) bool { return deviation > provisionalDeviation }

// Result is one game of a rating period.
type Result struct {
	Opponent Rating
	Score    float64 // 1 for a win, 0.5 for a draw, 0 for a loss
}

// Idle returns r after some periods without a game, which make it less sure.
func (r Rating) Idle(periods float64) Rating {
	drift := r.Volatility * scale * math.Sqrt(max(periods, 0))
	r.Deviation = min(math.Hypot(r.Deviation, drift), initialDeviation)
	return r
}

// After returns r at the end of a period with these results.
func (r Rating) After(results ...Result) Rating {
	if len(results) == 0 {
		return r.Idle(1)
	}
	var information, surprise float64
	for _, result := range results {
		phi := result.Opponent.Deviation / scale
		weight := 1 / math.Sqrt(1+3*phi*phi/(math.Pi*math.Pi))
		expected := 1 / (1 + math.Exp(-weight*(r.Value-result.Opponent.Value)/scale))
		information += weight * weight * expected * (1 - expected)
		surprise += weight * (result.Score - expected)
	}
	phi := r.Deviation / scale
	volatility := nextVolatility(r.Volatility, phi*phi+1/information, surprise/information)
	variance := 1 / (1/(phi*phi+volatility*volatility) + information)
	return Rating{
		Value:      r.Value + scale*variance*surprise,
		Deviation:  min(scale*math.Sqrt(variance), initialDeviation),
		Volatility: volatility,
	}
}

// nextVolatility is step 5 of Glickman's description: it finds the root of f by
// the Illinois method. Spread is the sum of the rating's and the results' variances.
func nextVolatility(volatility, spread, delta float64) float64 {
	start := math.Log(volatility * volatility)
	f := func(x float64) float64 {
		total := spread + math.Exp(x)
		return math.Exp(x)*(delta*delta-total)/(2*total*total) - (x-start)/(tau*tau)
	}
	a, b := start, start-tau
	if delta*delta > spread {
		b = math.Log(delta*delta - spread)
	} else {
		for f(b) < 0 {
			b -= tau
		}
	}
	for fa, fb := f(a), f(b); math.Abs(b-a) > tolerance; {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}
