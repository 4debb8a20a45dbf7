package main

import (
	"fmt"
	"net"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"tankwar/net/host"
	"tankwar/net/logqueue"
)

const (
	defaultMetricsPort = 21443

	// healthTimeout is how long a server may take to answer before /healthz fails.
	healthTimeout = 2 * time.Second
	httpTimeout   = 10 * time.Second
)

// serveMetrics serves /metrics and /healthz until the server is closed. It is healthy
// for as long as the collector answers.
func serveMetrics(address string, collector collector) (*http.Server, error) {
	listener, err := net.Listen("tcp", withPort(address, defaultMetricsPort))
	if err != nil {
		return nil, err
	}
	registry := prometheus.NewRegistry()
	registry.MustRegister(collector, collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	health := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		collector(func(prometheus.Metric) {})
		fmt.Fprintln(w, "ok")
	})

	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{}))
	mux.Handle("GET /healthz", http.TimeoutHandler(health, healthTimeout, "no answer\n"))
	server := &http.Server{Addr: listener.Addr().String(), Handler: mux, ReadTimeout: httpTimeout, WriteTimeout: httpTimeout}
	go server.Serve(listener) //nolint:errcheck // it returns only when closed
	return server, nil
}

// collector gives Prometheus a server's figures as they are now.
type collector func(emit emitter)

func (c collector) Describe(descs chan<- *prometheus.Desc) { prometheus.DescribeByCollect(c, descs) }

func (c collector) Collect(metrics chan<- prometheus.Metric) {
	c(func(m prometheus.Metric) { metrics <- m })
}

// emitter takes a collector's figures.
type emitter func(prometheus.Metric)

func (e emitter) value(kind prometheus.ValueType, name, help string, value float64) {
	e(prometheus.MustNewConstMetric(prometheus.NewDesc("tankwar_"+name, help, nil, nil), kind, value))
}

func (e emitter) gauge(name, help string, n int) {
	e.value(prometheus.GaugeValue, name, help, float64(n))
}

func (e emitter) counter(name, help string, n uint64) {
	e.value(prometheus.CounterValue, name+"_total", help, float64(n))
}

// hostMetrics takes a turn at every room.
func hostMetrics(emit emitter, h *host.Host, log *logqueue.Handler) {
	s, gauge, counter := h.Stats(), emit.gauge, emit.counter
	gauge("rooms_playing", "Rooms with a match under way.", s.RoomsPlaying)
	gauge("players", "People who are connected and not watching.", s.Players)
	gauge("players_away", "People whose seats are being kept.", s.Away)
	gauge("bots", "Bots in seats.", s.Bots)
	gauge("spectators", "People who are watching.", s.Watchers)
	counter("joins", "Clients admitted.", s.Joins)
	counter("rejoins", "Clients that got their seats back.", s.Rejoins)
	counter("refusals", "Clients sent away with an error.", s.Refusals)
	counter("matches", "Matches started.", s.Matches)
	counter("ticks", "Ticks simulated, over all rooms.", s.Ticks)
	counter("snapshots", "Snapshots sent, over all clients.", s.Snapshots)
	counter("panics", "Rooms ended by a fault.", s.Panics)
	counter("frames", "Wake-ups that ran the rooms.", s.Frames)
	counter("rejected_connections", "Connections over a limit or with no TLS handshake.", s.RejectedConnections)
	counter("rejected_datagrams", "Datagrams from strangers, forged or repeated.", s.RejectedDatagrams)
	counter("log_lines_lost", "Log lines dropped because the log was blocked or failed.", log.Lost())
	emit.value(prometheus.CounterValue, "frame_seconds_total", "Time spent running the rooms.", s.FrameTime.Seconds())
}

// withPort adds a port to a name or an IP address that has none.
func withPort(address string, port int) string {
	if _, _, err := net.SplitHostPort(address); err == nil {
		return address
	}
	return net.JoinHostPort(strings.Trim(address, "[]"), strconv.Itoa(port))
}
