// Package metrics holds the server's figures for Prometheus, which every way in
// shares. They name no player and no address.
package metrics

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/ashen-depths/ashen-ssh/internal/hub"
)

// Metrics are one server's series. All of them exist from the start, so that
// the first event of a kind shows as a rise from zero.
type Metrics struct {
	Connections, Sessions prometheus.Gauge // open now

	Admitted       prometheus.Counter // connections
	Started        [len(kindLabels)]prometheus.Counter
	Refused        [len(limitLabels)]prometheus.Counter
	Dropped        [len(dropLabels)]prometheus.Counter
	Panics         prometheus.Counter
	Received, Sent prometheus.Counter // bytes

	registry *prometheus.Registry
}

// New returns the metrics of a server, with those of its hub and its process.
func New(h *hub.Hub) *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	factory := promauto.With(registry)
	observe(factory, h)

	counter := func(name, help string) prometheus.Counter {
		return factory.NewCounter(prometheus.CounterOpts{Name: name, Help: help})
	}
	m := &Metrics{
		Connections: factory.NewGauge(prometheus.GaugeOpts{Name: "ashen_connections", Help: "Open connections."}),
		Sessions:    factory.NewGauge(prometheus.GaugeOpts{Name: "ashen_sessions", Help: "Open sessions."}),
		Admitted:    counter("ashen_connections_admitted_total", "Connections admitted."),
		Panics:      counter("ashen_panics_total", "Sessions ended by a bug."),
		Received:    counter("ashen_received_bytes_total", "Bytes read from clients."),
		Sent:        counter("ashen_sent_bytes_total", "Bytes written to clients."),
		registry:    registry,
	}
	fill := func(counters []prometheus.Counter, label string, values []string, name, help string) {
		family := factory.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, []string{label})
		for i, value := range values {
			counters[i] = family.WithLabelValues(value)
		}
	}
	fill(m.Started[:], "kind", kindLabels[:], "ashen_sessions_started_total", "Sessions started.")
	fill(m.Refused[:], "limit", limitLabels[:], "ashen_refusals_total", "Connections and sessions refused.")
	fill(m.Dropped[:], "reason", dropLabels[:], "ashen_drops_total", "Connections and sessions ended by a limit.")
	return m
}

// observe adds the series that are read from the hub at each scrape.
func observe(factory promauto.Factory, h *hub.Hub) {
	gauge := func(name, help string, read func() int) {
		factory.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
	}
	gauge("ashen_players", "Players shown in the lobby.", func() int { return h.Stats().Players })
	gauge("ashen_runs", "Runs held in memory.", func() int { return h.Stats().Runs })
	gauge("ashen_matches", "Matches being played.", func() int { return h.Stats().Matches })

	total := func(name, help string, read func() uint64) {
		factory.NewCounterFunc(prometheus.CounterOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
	}
	total("ashen_ticks_total", "Ticks of real-time matches.", func() uint64 { all, _ := h.Ticks(); return all })
	total("ashen_late_ticks_total", "Ticks more than 10 ms late.", func() uint64 { _, late := h.Ticks(); return late })
}
