package metrics

import (
	"net/http"
	"net/http/pprof"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	dto "github.com/prometheus/client_model/go"
)

// Handler serves the metrics at /metrics, in Prometheus's formats or as
// OpenMetrics, and Go's profiles under /debug/pprof/. It asks for no password.
func (m *Metrics) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(prometheus.GathererFunc(m.gather), promhttp.HandlerOpts{EnableOpenMetrics: true}))
	mux.HandleFunc("GET /debug/pprof/", pprof.Index)
	mux.HandleFunc("GET /debug/pprof/profile", pprof.Profile)
	mux.HandleFunc("GET /debug/pprof/trace", pprof.Trace)
	return mux
}

// gather serves three released names without a type. OpenMetrics names a
// counter's family without its _total, so as counters they would clash with the
// gauges beside them; an untyped family keeps its whole name.
func (m *Metrics) gather() ([]*dto.MetricFamily, error) {
	families, err := m.registry.Gather()
	for i, family := range families {
		switch name := family.GetName(); name {
		case "ashen_connections_admitted_total":
			families = append(families, untyped("ashen_connections_total", family))
		case "ashen_sessions_started_total":
			families = append(families, untyped("ashen_sessions_total", family))
		case "go_memstats_alloc_bytes_total":
			families[i] = untyped(name, family)
		}
	}
	return families, err
}

// untyped returns the values of a family of counters, under name and with no type.
func untyped(name string, counters *dto.MetricFamily) *dto.MetricFamily {
	family := &dto.MetricFamily{Name: &name, Help: counters.Help, Type: dto.MetricType_UNTYPED.Enum()}
	for _, series := range counters.Metric {
		family.Metric = append(family.Metric, &dto.Metric{Label: series.Label, Untyped: &dto.Untyped{Value: series.Counter.Value}})
	}
	return family
}
