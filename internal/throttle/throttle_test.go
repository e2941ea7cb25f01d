package throttle

import (
	"net/netip"
	"testing"
	"testing/synctest"
	"time"
)

func TestAllowanceIsPerKeyAndComesBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limiter := PerMinute[string](2)
		if first, second, third := limiter.Allow("a"), limiter.Allow("a"), limiter.Allow("a"); !first || !second || third {
			t.Fatalf("three tries at two a minute gave %v, %v, %v", first, second, third)
		}
		if !limiter.Allow("b") {
			t.Error("one key spent another's allowance")
		}
		for range 2 {
			time.Sleep(time.Minute)
			if !limiter.Allow("a") {
				t.Error("the allowance did not come back")
			}
		}
		if kept := len(limiter.recent) + len(limiter.ageing); kept != 2 || limiter.ageing["b"] != nil {
			t.Errorf("an idle key is still remembered, among %d entries", kept)
		}
	})
}

func TestNetwork(t *testing.T) {
	for addr, want := range map[string]string{
		"192.0.2.7":            "192.0.2.7/32",
		"::ffff:192.0.2.7":     "192.0.2.7/32",
		"2001:db8:1:2:3:4:5:6": "2001:db8:1:2::/64",
	} {
		if got := Network(netip.MustParseAddr(addr)).String(); got != want {
			t.Errorf("Network(%s) = %s, want %s", addr, got, want)
		}
	}
}
