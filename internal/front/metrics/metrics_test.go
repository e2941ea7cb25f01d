package metrics

import (
	"net/http"
	"net/http/httptest"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/store"
)

// released are the series that operators' dashboards may name.
var released = strings.Fields(`
	ashen_connections ashen_sessions ashen_players ashen_runs ashen_matches
	ashen_connections_total ashen_ticks_total ashen_late_ticks_total
	ashen_panics_total ashen_received_bytes_total ashen_sent_bytes_total
	ashen_sessions_total{kind="terminal"} ashen_sessions_total{kind="command"}
	ashen_refusals_total{limit="sessions"} ashen_refusals_total{limit="sessions_per_address"}
	ashen_refusals_total{limit="sessions_per_connection"} ashen_refusals_total{limit="connections_per_minute"}
	ashen_refusals_total{limit="command_line"} ashen_refusals_total{limit="account"}
	ashen_drops_total{reason="idle"} ashen_drops_total{reason="silent"} ashen_drops_total{reason="stalled"}
	ashen_drops_total{reason="flood"} ashen_drops_total{reason="unused"}
	go_memstats_alloc_bytes go_memstats_alloc_bytes_total`)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newMetrics(t *testing.T) *Metrics {
	records, err := store.Open(t.TempDir(), store.Options{NoSync: true})
	check(t, err)
	t.Cleanup(func() { check(t, records.Close()) })
	h, err := hub.New(records, hub.Config{})
	check(t, err)
	t.Cleanup(func() { check(t, h.Shutdown()) })
	return New(h)
}

type family struct{ name, kind string }

// exposition is one scrape. It is parsed here since Prometheus's own parser
// reads no OpenMetrics, and does not mind a clash.
type exposition struct {
	families []family
	values   map[string]float64 // by name with labels
}

func inBothFormats(t *testing.T, m *Metrics, test func(*testing.T, exposition)) {
	for name, format := range map[string]string{"Prometheus": "text/plain", "OpenMetrics": "application/openmetrics-text"} {
		t.Run(name, func(t *testing.T) {
			request, response := httptest.NewRequest(http.MethodGet, "/metrics", nil), httptest.NewRecorder()
			request.Header.Set("Accept", format)
			m.Handler().ServeHTTP(response, request)
			if got := response.Header().Get("Content-Type"); response.Code != http.StatusOK || !strings.HasPrefix(got, format) {
				t.Fatalf("status %d, in %s", response.Code, got)
			}
			test(t, parse(t, response.Body.String()))
		})
	}
}

func parse(t *testing.T, text string) exposition {
	scrape := exposition{values: map[string]float64{}}
	for line := range strings.Lines(text) {
		if fields := strings.Fields(line); strings.HasPrefix(line, "# TYPE ") {
			scrape.families = append(scrape.families, family{fields[2], fields[3]})
		} else if fields[0] != "#" {
			value, err := strconv.ParseFloat(fields[len(fields)-1], 64)
			check(t, err)
			scrape.values[strings.Join(fields[:len(fields)-1], " ")] = value
		}
	}
	if len(scrape.families) == 0 {
		t.Fatalf("no family in %q", text)
	}
	return scrape
}

func TestNoTwoFamiliesClaimOneName(t *testing.T) {
	suffixes := map[string][]string{ // that OpenMetrics reserves for each type
		"counter":   {"_total", "_created"},
		"summary":   {"_count", "_sum", "_created"},
		"histogram": {"_count", "_sum", "_created", "_bucket"},
	}
	inBothFormats(t, newMetrics(t), func(t *testing.T, scrape exposition) {
		claims := map[string]family{}
		for _, f := range scrape.families {
			stem := f.name
			if f.kind == "counter" {
				stem = strings.TrimSuffix(stem, "_total")
			}
			for _, suffix := range append(suffixes[f.kind], "") {
				if other, taken := claims[stem+suffix]; taken {
					t.Errorf("%v and %v both claim %s", other, f, stem+suffix)
				}
				claims[stem+suffix] = f
			}
		}
	})
}

func TestReleasedSeriesAreThereBeforeAnyEvent(t *testing.T) {
	inBothFormats(t, newMetrics(t), func(t *testing.T, scrape exposition) {
		for _, series := range released {
			if value, present := scrape.values[series]; !present || value != 0 && strings.HasPrefix(series, "ashen_") {
				t.Errorf("%s: present is %t, and the value %v", series, present, value)
			}
		}
	})
}

func TestReleasedNamesCountWithTheirCounters(t *testing.T) {
	m := newMetrics(t)
	m.Admitted.Add(3)
	m.Started[Command].Add(2)
	inBothFormats(t, m, func(t *testing.T, scrape exposition) {
		for series, want := range map[string]float64{
			`ashen_connections_total`: 3, `ashen_connections_admitted_total`: 3,
			`ashen_sessions_total{kind="command"}`: 2, `ashen_sessions_started_total{kind="command"}`: 2,
		} {
			if got := scrape.values[series]; got != want {
				t.Errorf("%s is %v, want %v", series, got, want)
			}
		}
	})
}

func TestTheHostingPageNamesEverySeries(t *testing.T) {
	page, err := os.ReadFile("../../../docs/hosting.md")
	check(t, err)
	_, table, _ := strings.Cut(string(page), "| Metric |")
	families, err := newMetrics(t).gather()
	check(t, err)
	for _, f := range families {
		if !strings.HasPrefix(f.GetName(), "ashen_") {
			continue
		}
		names := []string{f.GetName()}
		for _, series := range f.Metric {
			for _, label := range series.Label {
				names = append(names, label.GetName(), label.GetValue())
			}
		}
		for _, name := range names {
			if !strings.Contains(table, "`"+name+"`") {
				t.Errorf("%s: the page lacks %q", f.GetName(), name)
			}
		}
	}
}
