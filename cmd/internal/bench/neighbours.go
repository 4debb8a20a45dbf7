//go:build linux

package main

import (
	"fmt"
	"os"
	"time"

	"tankwar/game"
	"tankwar/maps"
	"tankwar/net/client"
	"tankwar/net/protocol"
)

const (
	// noisyRooms is enough to share the watched room's loop, and to fill another.
	noisyRooms = 15
	// loadPace is the time between a loader's requests, which is more often than the host grants them.
	loadPace = 200 * time.Millisecond
)

// neighboursCmd watches the gaps between one room's snapshots, while the leaders of the
// other rooms rest, and while they load the largest maps.
type neighboursCmd struct {
	Tankd string    `arg:""`
	Load  loadFlags `embed:""`
}

func (c *neighboursCmd) Run() error {
	if err := requireIsolation(); err != nil {
		return err
	}
	fmt.Println("| rooms that load 255×255 maps | loads a second | gap in another room: p50, p99, max (ms) |\n| --- | --- | --- |")
	for range c.Load.Rounds {
		for _, rooms := range []int{0, noisyRooms} {
			if err := c.measure(rooms); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *neighboursCmd) measure(rooms int) error {
	var r rig
	defer r.stop()
	h, err := startServer(&r, c.Tankd, fmt.Sprint("--rooms=", 1+noisyRooms))
	if err != nil {
		return err
	}
	duration := 3 * c.Load.Window
	watched, err := startBots(&r, c.Tankd, h.address, roomSize, duration, "--room=1")
	if err != nil {
		return err
	}
	loaders, err := r.start(true, os.Args[0], "loaders", h.address, fmt.Sprint(rooms), duration.String())
	if err != nil {
		return err
	}
	loads, err := loaders.readyWord()
	if err != nil {
		return err
	}
	report, err := readReport(watched, roomSize)
	if err != nil {
		return err
	}
	gap := report.SnapshotGap
	fmt.Printf("| %d | %s | %.1f, %.1f, %.1f |\n", rooms, loads, gap.P50, gap.P99, gap.Max)
	return nil
}

// loadersCmd leads the rooms from the second on. In each it chooses a map, starts the match
// and goes back to the lobby, over and over. It prints how many maps came to it in a second.
type loadersCmd struct {
	Address  string        `arg:""`
	Count    int           `arg:""`
	Duration time.Duration `arg:""`
}

func (c *loadersCmd) Run() error {
	var large [2]*maps.Map
	for i := range large {
		var err error
		large[i], err = maps.Generate(maps.Recipe{Seed: uint64(i), Width: maps.MaxSide, Height: maps.MaxSide, Purpose: maps.Arena})
		if err != nil {
			return err
		}
	}
	loaders := make([]loader, c.Count)
	for i := range loaders {
		loaders[i] = loader{Client: client.Dial(c.Address, client.Config{Room: 2 + i}), maps: large}
	}
	loads := 0
	for end, ticks := time.Now().Add(c.Duration), time.Tick(time.Second/game.TicksPerSecond); time.Now().Before(end); <-ticks {
		for i := range loaders {
			if err := loaders[i].Err(); err != nil {
				return err
			}
			loads += loaders[i].step()
		}
	}
	fmt.Printf("%.1f\n", float64(loads)/c.Duration.Seconds())
	return nil
}

type loader struct {
	*client.Client
	maps    [2]*maps.Map
	asks    int
	askedAt time.Time
	preview *maps.Map
	match   *client.Match
}

// step returns how many maps have come since the last: previews and matches.
func (l *loader) step() (loads int) {
	l.Update()
	if p := l.Preview(); p != l.preview && p != nil && p.Width == maps.MaxSide {
		l.preview = p
		loads++
	}
	if m := l.Match(); m != l.match && m != nil && m.Map.Width == maps.MaxSide {
		l.match = m
		loads++
	}
	if l.Lobby() == nil || time.Since(l.askedAt) < loadPace {
		return loads
	}
	l.asks, l.askedAt = l.asks+1, time.Now()
	switch {
	case l.Lobby().Phase != protocol.InLobby:
		l.ToLobby()
	case l.asks%3 == 0:
		l.Start()
	default:
		l.ChooseMap(l.maps[l.asks%2])
	}
	return loads
}
