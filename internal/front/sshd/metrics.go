package sshd

import (
	"net/http"
	"net/http/pprof"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// metrics name no player and no address.
type metrics struct {
	registry *prometheus.Registry

	connections, panics, received, sent prometheus.Counter
	sessions, refusals, drops           *prometheus.CounterVec
}

func newMetrics(s *Server) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	factory := promauto.With(registry)
	counter := func(name, help string) prometheus.Counter {
		return factory.NewCounter(prometheus.CounterOpts{Name: name, Help: help})
	}
	counterBy := func(label, name, help string) *prometheus.CounterVec {
		return factory.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, []string{label})
	}
	gauge := func(name, help string, read func() int) {
		factory.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
	}

	gauge("ashen_connections", "Open connections.", func() int { return s.gate.usage().connections })
	gauge("ashen_sessions", "Open sessions.", func() int { return s.gate.usage().sessions })
	gauge("ashen_players", "Players shown in the lobby.", func() int { return s.hub.Stats().Players })
	gauge("ashen_runs", "Runs held in memory.", func() int { return s.hub.Stats().Runs })
	gauge("ashen_matches", "Matches being played.", func() int { return s.hub.Stats().Matches })
	total := func(name, help string, read func() uint64) {
		factory.NewCounterFunc(prometheus.CounterOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
	}
	total("ashen_ticks_total", "Ticks of real-time matches.", func() uint64 { all, _ := s.hub.Ticks(); return all })
	total("ashen_late_ticks_total", "Ticks more than 10 ms late.", func() uint64 { _, late := s.hub.Ticks(); return late })
	return &metrics{
		registry:    registry,
		connections: counter("ashen_connections_total", "Connections admitted."),
		sessions:    counterBy("kind", "ashen_sessions_total", "Sessions started."),
		refusals:    counterBy("limit", "ashen_refusals_total", "Connections and sessions refused."),
		drops:       counterBy("reason", "ashen_drops_total", "Connections and sessions ended by a limit."),
		panics:      counter("ashen_panics_total", "Sessions ended by a bug."),
		received:    counter("ashen_received_bytes_total", "Bytes read from clients."),
		sent:        counter("ashen_sent_bytes_total", "Bytes written to clients."),
	}
}

// MetricsHandler serves Prometheus metrics at /metrics and Go's profiles under
// /debug/pprof/. It asks for no password.
func (s *Server) MetricsHandler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(s.metrics.registry, promhttp.HandlerOpts{}))
	mux.HandleFunc("GET /debug/pprof/", pprof.Index)
	mux.HandleFunc("GET /debug/pprof/profile", pprof.Profile)
	mux.HandleFunc("GET /debug/pprof/trace", pprof.Trace)
	return mux
}
