package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"strings"

	"tankwar/cmd/internal/cli"
	"tankwar/cmd/internal/matchflags"
	"tankwar/cmd/internal/password"
	"tankwar/cmd/internal/relayflags"
	"tankwar/game"
	"tankwar/net/discovery"
	"tankwar/net/host"
	"tankwar/net/logqueue"
	"tankwar/net/protocol"
	"tankwar/net/web"
)

type serveCmd struct {
	Listen string `placeholder:"ADDR" help:"The address for TCP and UDP. The default is port ${port} on every interface."`
	Name   string `placeholder:"NAME" help:"The name in lists of games. The default is the machine's."`

	matchflags.Flags `embed:""`

	Party             bool          `help:"Run parties, one after another: short matches in many modes, with standings and votes."`
	PartyLength       int           `placeholder:"N" help:"The matches in a party, up to 20 (default 6). It implies --party."`
	Rotate            []string      `placeholder:"[MODE:]MAP" help:"The matches that follow the first in turn, separated by commas."`
	Seats             int           `placeholder:"N" help:"The seats in a room: up to 8 against the computer (default 2), and 16 in versus modes (default 8)."`
	StartAt           int           `placeholder:"N" default:"1" help:"How many ready players start a room (default ${default})."`
	Rooms             int           `placeholder:"N" default:"1" help:"How many matches can run at once (default ${default})."`
	NoLeader          bool          `help:"Let no player change the match or kick."`
	SnapshotRate      int           `placeholder:"N" default:"60" help:"Snapshots a second, from 10 to 60 (default ${default})."`
	MaxPerIP          int           `placeholder:"N" default:"32" name:"max-per-ip" help:"Connections from one address; 0 lifts every per-address limit (default ${default})."`
	PasswordFile      password.File `placeholder:"FILE" help:"A file that holds the password for joining."`
	Standby           bool          `help:"Let players carry the match on when this server goes. Those who stand by are told the password."`
	NoDiscovery       bool          `help:"Do not answer searches on the LAN."`
	Metrics           string        `placeholder:"ADDR" help:"Serve /metrics and /healthz over HTTP there. The default port is ${metrics_port}."`
	Web               string        `placeholder:"ADDR" help:"Serve the game to browsers there. The default port is ${web_port}."`
	Record            string        `placeholder:"DIR" help:"Save a replay of every match there."`
	NoLagCompensation bool          `help:"Leave shots as late as their keys, until a leader says otherwise."`
	LogFormat         string        `placeholder:"FORMAT" default:"text" enum:"text,json" help:"text (the default) or json."`

	relayflags.Relay `embed:""`
}

// Run serves until it is asked to stop, and then says goodbye to the players.
func (c *serveCmd) Run() error {
	return c.serve(cli.UntilStopped(), os.Stdout, cli.StartLog(slog.LevelInfo, c.LogFormat == "json"))
}

func (c *serveCmd) serve(ctx context.Context, out io.Writer, queue *logqueue.Handler) error {
	defer queue.Flush()
	log := slog.New(queue)
	config, err := c.config()
	if err != nil {
		return err
	}
	if c.Record != "" {
		if err := prepareFolder(c.Record, log); err != nil {
			return fmt.Errorf("--record: %w", err)
		}
	}
	config.Log = log
	h, err := host.New(config)
	if err != nil {
		return err
	}
	defer h.Close()
	addr, err := h.Listen(c.Listen)
	if err != nil {
		return listenError(err)
	}

	if c.Metrics != "" {
		server, err := serveMetrics(c.Metrics, func(emit emitter) { hostMetrics(emit, h, queue) })
		if err != nil {
			return fmt.Errorf("--metrics: %w", err)
		}
		defer server.Close()
		log.Info("serving metrics", "address", server.Addr)
	}
	if c.Web != "" {
		server, err := web.Listen(c.Web, h.ServeConn)
		if err != nil {
			return fmt.Errorf("--web: %w", err)
		}
		defer server.Close()
		if c.MaxPerIP == 0 {
			server.LiftAddressLimit()
		}
		log.Info("serving browsers", "address", server.Addr().String())
	}
	if bound := addr.(*net.TCPAddr).AddrPort(); !c.NoDiscovery && !bound.Addr().IsLoopback() {
		if announcer, err := (discovery.Network{}).Announce(bound, h.Rooms); err != nil {
			log.Warn("players must type the address: discovery is off", "error", err)
		} else {
			defer announcer.Close()
		}
	}
	ready := fmt.Sprintln("listening on", addr)
	if code, err := c.Invite(ctx, h); err != nil {
		return err
	} else if code != "" {
		ready += fmt.Sprintln("invite", code)
	}

	log.Info("serving", "version", cli.Version(), "address", addr.String(), "rooms", config.Rooms, "mode", config.Setup.Mode)
	stayUp(ctx, out, queue, ready)
	h.Close() // before the web server, which carries the goodbye to browsers
	return nil
}

// config loads the files that the flags name.
func (c *serveCmd) config() (config host.Config, err error) {
	switch {
	case c.StartAt < 1 || c.Rooms < 1 || c.SnapshotRate < 1:
		return config, errors.New("--start-at, --rooms and --snapshot-rate must each be at least 1")
	case c.MaxPerIP < 0:
		return config, errors.New("--max-per-ip cannot be negative: 0 lifts the limit")
	}
	machine, _ := os.Hostname() // without one, the host has a name of its own
	config = host.Config{
		Name: cmp.Or(c.Name, machine), Seats: c.Seats, Rooms: c.Rooms, StartAt: c.StartAt, NoLeader: c.NoLeader, Standby: c.Standby,
		NoLagCompensation: c.NoLagCompensation,
		SnapshotRate:      c.SnapshotRate, MaxPerIP: cmp.Or(c.MaxPerIP, -1), RecordDir: c.Record, Arsenal: c.ArsenalChoice(),
	}
	if config.Password, err = c.PasswordFile.Read(); err != nil {
		return config, err
	}
	if c.Party || c.PartyLength != 0 {
		config.Party = cmp.Or(c.PartyLength, protocol.UsualParty)
		config.Setup, err = c.PartySetup()
		if len(c.Rotate) > 0 {
			err = errors.New("a party chooses its own matches: leave out --rotate")
		}
		return config, err
	}
	if config.Setup, err = setupOf(c.Flags); err != nil {
		return config, err
	}
	for _, entry := range c.Rotate {
		setup, err := setupOf(rotated(c.Flags, entry))
		if err != nil {
			return config, fmt.Errorf("--rotate %s: %w", entry, err)
		}
		config.Rotation = append(config.Rotation, setup)
	}
	return config, nil
}

// prepareFolder makes a folder and tries writing to it, so that a server which could
// save nothing says so as it starts. A full disk is only a warning: it may not stay full.
func prepareFolder(dir string, log *slog.Logger) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	probe, err := os.CreateTemp(dir, "probe")
	if err != nil {
		return fmt.Errorf("cannot write to %s: %w", dir, errors.Unwrap(err))
	}
	_, err = probe.WriteString("probe")
	if err = cmp.Or(err, probe.Close()); err != nil {
		log.Warn("no replay can be saved for now", "folder", dir, "error", errors.Unwrap(err))
	}
	return os.Remove(probe.Name())
}

func setupOf(flags matchflags.Flags) (game.Setup, error) {
	fewest, _, _ := flags.Mode.Seats()
	setup, err := flags.Setup(fewest)
	if flags.Seed == nil {
		setup.Seed = 0 // each match draws its own
	}
	return setup, err
}

// rotated returns the flags for an entry of --rotate: "MAP" in the first match's
// mode, "MODE:MAP", or "MODE:" on that mode's default map.
func rotated(flags matchflags.Flags, entry string) matchflags.Flags {
	flags.Map, flags.Script, flags.Campaign, flags.Stage = strings.TrimSpace(entry), "", "", 0
	var mode game.Mode
	if name, rest, ok := strings.Cut(flags.Map, ":"); ok && mode.UnmarshalText([]byte(name)) == nil {
		flags.Mode, flags.Map = mode, rest
	}
	return flags
}
