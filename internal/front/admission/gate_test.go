package admission

import (
	"bytes"
	"log/slog"
	"net/netip"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	dto "github.com/prometheus/client_model/go"

	"github.com/ashen-depths/ashen-ssh/internal/front/metrics"
	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
)

// fixture is a gate before a real hub. The addresses in these tests are only
// names: nothing is dialled.
type fixture struct {
	*Gate
	t       *testing.T
	records *store.Store
	metrics *metrics.Metrics
	log     bytes.Buffer
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newFixture(t *testing.T, limits Limits) *fixture {
	records, err := store.Open(t.TempDir(), store.Options{NoSync: true})
	check(t, err)
	t.Cleanup(func() { check(t, records.Close()) })
	h, err := hub.New(records, hub.Config{})
	check(t, err)
	t.Cleanup(func() { check(t, h.Shutdown()) })
	f := &fixture{t: t, records: records, metrics: metrics.New(h)}
	f.Gate = New(h, Config{Limits: limits, Metrics: f.metrics, Log: slog.New(slog.NewTextHandler(&f.log, nil))})
	return f
}

func guest(addr string) hub.Visitor { return hub.Visitor{Addr: netip.MustParseAddr(addr)} }

func admin(addr string) hub.Visitor { return hub.Visitor{Addr: netip.MustParseAddr(addr), Admin: true} }

func (f *fixture) enter(visitor hub.Visitor) *Pass {
	f.t.Helper()
	pass, err := f.Enter(visitor)
	check(f.t, err)
	return pass
}

func (f *fixture) connect(addr netip.Addr) (disconnect func()) {
	f.t.Helper()
	disconnect, err := f.Connect(addr)
	check(f.t, err)
	return disconnect
}

func (f *fixture) value(series prometheus.Metric) float64 {
	var sample dto.Metric
	check(f.t, series.Write(&sample))
	return sample.GetCounter().GetValue() + sample.GetGauge().GetValue()
}

// wantRefusal checks that err is the first refusal for limit, and is worded, counted and logged.
func (f *fixture) wantRefusal(err error, limit metrics.Limit, words string) {
	f.t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		f.t.Fatalf("got %v, want a refusal that says %q", err, words)
	}
	if i18n.Pseudo().Explain(err) == err.Error() {
		f.t.Errorf("%q is not from the catalogue", err)
	}
	if count := f.value(f.metrics.Refused[limit]); count != 1 || !strings.Contains(f.log.String(), "limit="+limit.String()+" ") {
		f.t.Errorf("%s is counted %v times, and the log is %q", limit, count, &f.log)
	}
}

func TestAFullServerTakesOnlyAdmins(t *testing.T) {
	f := newFixture(t, Limits{Sessions: 2})
	first := f.enter(guest("192.0.2.1"))
	f.enter(guest("192.0.2.2"))
	_, err := f.Enter(guest("192.0.2.3"))
	f.wantRefusal(err, metrics.Sessions, "full")
	f.enter(admin("192.0.2.3")).Close()
	first.Close()
	f.enter(guest("192.0.2.3"))
}

func TestAnAddressIsAnIPv4AddressOrAnIPv6Network(t *testing.T) {
	for _, c := range []struct{ first, same, other string }{
		{"192.0.2.1", "192.0.2.1", "192.0.2.2"},
		{"192.0.2.1", "::ffff:192.0.2.1", "::ffff:192.0.2.2"},
		{"2001:db8:0:1::1", "2001:db8:0:1::2", "2001:db8:0:2::1"},
	} {
		f := newFixture(t, Limits{SessionsPerAddress: 1})
		first := f.enter(guest(c.first))
		_, err := f.Enter(guest(c.same))
		f.wantRefusal(err, metrics.SessionsPerAddress, "your address")
		if input := first.Input(); input == nil || input != f.enter(admin(c.same)).Input() || input == f.enter(guest(c.other)).Input() {
			t.Errorf("%+v: the limit on input does not go by address", c)
		}
	}
}

func TestConnectionsHaveRoomBeyondSessions(t *testing.T) {
	f := newFixture(t, Limits{Sessions: 1, SessionsPerAddress: 1})
	addr := netip.MustParseAddr("198.18.0.0")
	for range 1 + SparePerAddress {
		f.connect(addr)
	}
	_, err := f.Connect(addr)
	f.wantRefusal(err, metrics.SessionsPerAddress, "your address")

	var disconnect func()
	for range SpareConnections - SparePerAddress {
		addr = addr.Next()
		disconnect = f.connect(addr)
	}
	disconnect()
	disconnect() // frees no second place
	f.connect(addr)
	_, err = f.Connect(addr.Next())
	f.wantRefusal(err, metrics.Sessions, "full")
}

func TestArrivalsAreLimitedByTheMinute(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f, visitor := newFixture(t, Limits{ConnectionsPerMinute: 2}), guest("192.0.2.1")
		f.connect(visitor.Addr)()
		check(t, f.Reuse(visitor))
		_, err := f.Connect(visitor.Addr)
		f.wantRefusal(err, metrics.ConnectionsPerMinute, "Wait a minute")
		if f.Reuse(visitor) == nil {
			t.Error("a further session got round the limit")
		}
		check(t, f.Reuse(admin("192.0.2.1")))
		f.connect(visitor.Addr.Next())
		time.Sleep(time.Minute)
		f.connect(visitor.Addr)
	})
}

func TestTheBannedAreToldWhyAndTakeNoPlace(t *testing.T) {
	f := newFixture(t, Limits{Sessions: 1})
	check(t, f.records.AddBan(store.Ban{Prefix: netip.MustParsePrefix("192.0.2.0/24"), Reason: "spam"}))
	_, err := f.Enter(guest("192.0.2.7"))
	f.wantRefusal(err, metrics.Account, "Sorry, you are banned from this server: spam.")
	f.enter(guest("198.51.100.1"))
	f.enter(admin("192.0.2.7"))
}

func TestZeroLiftsEveryLimit(t *testing.T) {
	f, visitor := newFixture(t, Limits{}), guest("192.0.2.1")
	for range SpareConnections + 1 {
		f.connect(visitor.Addr)
	}
	f.enter(visitor)
	pass := f.enter(visitor)
	pass.CheckIdle(1000 * time.Hour)
	if pass.Input() != nil || f.value(f.metrics.Dropped[metrics.Idle]) != 0 {
		t.Error("input or idleness is limited")
	}
}

func TestACrowdKeepsToTheLimitAndLeavesNothingBehind(t *testing.T) {
	const limit = 3
	f := newFixture(t, Limits{Sessions: limit, SessionsPerAddress: 2})
	var inside atomic.Int32
	var crowd sync.WaitGroup
	for i := range byte(16) {
		crowd.Go(func() {
			visitor := hub.Visitor{Addr: netip.AddrFrom4([4]byte{192, 0, 2, i % 4})}
			for range 50 {
				disconnect, _ := f.Connect(visitor.Addr)
				if pass, err := f.Enter(visitor); err == nil {
					if n := inside.Add(1); n > limit {
						t.Errorf("%d sessions are open", n)
					}
					pass.Input()
					inside.Add(-1)
					pass.Close()
				}
				disconnect()
			}
		})
	}
	crowd.Wait()
	if open := f.value(f.metrics.Connections) + f.value(f.metrics.Sessions); open != 0 || len(f.open.networks)+len(f.open.inputs) != 0 {
		t.Errorf("%v are open, from %v, with the inputs %v", open, f.open.networks, f.open.inputs)
	}
}

func TestAFloodOfRefusalsIsCountedButHardlyLogged(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t, Limits{})
		for range 1000 {
			_ = f.Refuse(metrics.CommandLine, netip.MustParseAddr("192.0.2.1"))
		}
		if count, lines := f.value(f.metrics.Refused[metrics.CommandLine]), strings.Count(f.log.String(), "\n"); count != 1000 || lines != 20 {
			t.Errorf("%v are counted, and %d logged", count, lines)
		}
	})
}

func TestEveryLimitHasASentence(t *testing.T) {
	f := newFixture(t, Limits{})
	for i := range f.metrics.Refused {
		if limit := metrics.Limit(i); limit != metrics.Account && strings.Contains(f.Refuse(limit, netip.Addr{}).Error(), "‹") {
			t.Errorf("%s has none", limit)
		}
	}
}
