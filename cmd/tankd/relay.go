package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"

	"tankwar/cmd/internal/certificate"
	"tankwar/cmd/internal/cli"
	"tankwar/cmd/internal/password"
	"tankwar/net/logqueue"
	"tankwar/net/relay"
	"tankwar/net/web"
)

// megabyte is the unit of --max-rate.
const megabyte = 1_000_000

type relayCmd struct {
	Listen      string        `placeholder:"ADDR" help:"The address for TCP and UDP. The default is port ${relay_port} on every interface."`
	HostKeyFile password.File `placeholder:"FILE" help:"A file that holds a key, which hosts must then have. Guests need only a code."`
	MaxHosts    int           `placeholder:"N" default:"${max_hosts}" help:"Invites at one time, a quarter of them from one address (default ${default})."`
	MaxGuests   int           `placeholder:"N" default:"${max_guests}" help:"Guests' connections at one time (default ${default})."`
	MaxPerIP    int           `placeholder:"N" default:"${max_per_ip}" name:"max-per-ip" help:"Connections from one address; 0 lifts every per-address limit (default ${default})."`
	MaxRate     float64       `placeholder:"MB" default:"${max_rate}" help:"Megabytes a second that the relay carries in all (default ${default})."`
	Metrics     string        `placeholder:"ADDR" help:"Serve /metrics and /healthz over HTTP there. The default port is ${metrics_port}."`
	LogFormat   string        `placeholder:"FORMAT" default:"text" enum:"text,json" help:"text (the default) or json."`

	Certificate certificate.Flags `embed:"" group:"The page for browsers"`
}

// Run relays until it is asked to stop.
func (c *relayCmd) Run() error {
	return c.relay(cli.UntilStopped(), os.Stdout, cli.StartLog(slog.LevelInfo, c.LogFormat == "json"))
}

func (c *relayCmd) relay(ctx context.Context, out io.Writer, queue *logqueue.Handler) error {
	defer queue.Flush()
	log := slog.New(queue)
	config, err := c.config()
	if err != nil {
		return err
	}
	config.Log = log
	if config.Certificate, err = c.Certificate.Open(ctx, log); err != nil {
		return err
	}
	server, err := relay.Listen(c.Listen, config)
	if err != nil {
		return listenError(err)
	}
	defer server.Close()
	page := web.ServeRelay(server.Browsers(), server.ServeGuest)
	defer page.Close()
	if c.MaxPerIP == 0 {
		page.LiftAddressLimit()
	}
	if !web.HasClient() {
		log.Warn("codes will work, but not links", "error", web.ErrNoClient)
	}
	if c.Metrics != "" {
		metrics, err := serveMetrics(c.Metrics, func(emit emitter) { relayMetrics(emit, server, queue) })
		if err != nil {
			return fmt.Errorf("--metrics: %w", err)
		}
		defer metrics.Close()
		log.Info("serving metrics", "address", metrics.Addr)
	}

	log.Info("relaying", "version", cli.Version(), "address", server.Addr().String(), "host_key", config.HostKey != "")
	stayUp(ctx, out, queue, fmt.Sprintln("listening on", server.Addr()))
	return nil
}

func (c *relayCmd) config() (config relay.Config, err error) {
	switch {
	case c.MaxHosts < 1 || c.MaxGuests < 1:
		return config, errors.New("--max-hosts and --max-guests must each be at least 1")
	case c.MaxPerIP < 0:
		return config, errors.New("--max-per-ip cannot be negative: 0 lifts the limit")
	case !(c.MaxRate >= 0.1 && c.MaxRate <= 2000): // so that NaN fails too
		return config, errors.New("--max-rate must be from 0.1 to 2000 megabytes a second")
	}
	config = relay.Config{MaxHosts: c.MaxHosts, MaxGuests: c.MaxGuests, MaxPerIP: cmp.Or(c.MaxPerIP, -1), MaxRate: int(c.MaxRate * megabyte)}
	if config.HostKey, err = c.HostKeyFile.Read(); err != nil {
		return config, fmt.Errorf("--host-key-file: %w", err)
	}
	return config, nil
}

func relayMetrics(emit emitter, server *relay.Server, log *logqueue.Handler) {
	s := server.Stats()
	emit.gauge("relay_hosts", "Invites that are registered.", s.Hosts)
	emit.gauge("relay_guests", "Guests' connections.", s.Guests)
	emit.counter("relay_joins", "Guests joined to their host.", s.Joins)
	emit.counter("relay_refusals", "Requests answered with an error.", s.Refusals)
	emit.counter("relay_stream_bytes", "Bytes carried on streams.", s.StreamBytes)
	emit.counter("relay_datagram_bytes", "Bytes carried in datagrams.", s.DatagramBytes)
	emit.counter("relay_rejected_connections", "Connections with no valid request.", s.RejectedConnections)
	emit.counter("relay_rejected_datagrams", "Datagrams from strangers, for strangers or over a limit.", s.RejectedDatagrams)
	emit.counter("log_lines_lost", "Log lines dropped because the log was blocked or failed.", log.Lost())
}
