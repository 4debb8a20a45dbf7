package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"tankwar/cmd/internal/bots"
	"tankwar/cmd/internal/cli"
	"tankwar/cmd/internal/password"
	"tankwar/game"
	"tankwar/net/protocol"
)

// maxBots is enough to fill the largest server.
const maxBots = protocol.MaxRooms * game.MaxPlayers

type botsCmd struct {
	Addr         string          `arg:"" help:"The host: a name or an IP address, with or without a port, or an invite code."`
	Count        int             `placeholder:"N" default:"1" help:"How many bots join (default ${default})."`
	Duration     time.Duration   `placeholder:"TIME" default:"10s" help:"How long they play, from the first snapshot (default ${default})."`
	Wait         time.Duration   `placeholder:"TIME" default:"1m" help:"How long they wait for a match to start; 0 is for ever (default ${default})."`
	Room         int             `placeholder:"N" help:"The room to join. The default is the first with space."`
	Skill        game.Difficulty `placeholder:"LEVEL" help:"easy, normal (the default) or hard."`
	PasswordFile password.File   `placeholder:"FILE" help:"A file that holds the game's password."`
	Standby      bool            `help:"Offer to take over when the host goes."`
	JSON         bool            `help:"Print one JSON object."`
}

// Run plays until the time is up or a signal comes, and prints what the bots measured.
func (c *botsCmd) Run() error { return c.play(cli.UntilStopped(), os.Stdout) }

func (c *botsCmd) play(ctx context.Context, out io.Writer) error {
	if c.Count < 1 || c.Count > maxBots {
		return fmt.Errorf("--count must be from 1 to %d, not %d", maxBots, c.Count)
	}
	if c.Duration <= 0 {
		return errors.New("--duration must be more than 0, such as 30s or 5m")
	}
	if c.Wait < 0 || c.Room < 0 {
		return errors.New("--wait and --room cannot be negative")
	}
	secret, err := c.PasswordFile.Read()
	if err != nil {
		return err
	}
	report, err := bots.Run(ctx, bots.Config{
		Address: c.Addr, Count: c.Count, Duration: c.Duration, Wait: c.Wait,
		Room: c.Room, Password: secret, Skill: c.Skill, Standby: c.Standby,
	})
	if refusal, ok := errors.AsType[*protocol.Error](err); ok && refusal.Code == protocol.NeedPassword {
		err = errors.New("the game needs a password: give it with --password-file")
	}
	if report.Joined > 0 {
		err = errors.Join(err, c.print(out, report))
	}
	if err != nil {
		return fmt.Errorf("%s: %w", c.Addr, err)
	}
	return nil
}

func (c *botsCmd) print(out io.Writer, r bots.Report) error {
	if c.JSON {
		return json.NewEncoder(out).Encode(r)
	}
	spread := func(s bots.Spread) string {
		return fmt.Sprintf("p50 %.1f ms, p99 %.1f ms, max %.1f ms", s.P50, s.P99, s.Max)
	}
	_, err := fmt.Fprintf(out, `bots           %d joined, %d connected at the end, %d rejoins, over %s
path           %s
snapshots      %.1f a second, of %d to %d bytes
traffic        %.0f bytes a second down, %.0f up
snapshot gap   %s
input latency  %s
desyncs        %d
host changes   %d
`, r.Joined, r.ConnectedAtEnd, r.Rejoins, r.Transport, r.Path, r.SnapshotsPerSecond, r.SnapshotBytesMin, r.SnapshotBytesMax,
		r.DownBytesPerSecond, r.UpBytesPerSecond, spread(r.SnapshotGap), spread(r.InputLatency), r.Desyncs, r.HostChanges)
	return err
}
