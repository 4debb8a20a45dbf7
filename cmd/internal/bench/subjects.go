//go:build linux

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

const (
	snapshotRate = 30
	roomSize     = 8
)

// subject is one kind of host under one load.
type subject struct {
	name    string
	players int
	start   func(r *rig, players int) (running, error)
}

// running is a host whose players have been started.
type running struct {
	host    *process
	address string
	// delivered, if set, waits for the players to finish and returns the share of
	// the snapshots due that they received.
	delivered func() (float64, error)
}

// The subjects' names.
const (
	empty      = "Tank War, empty"
	oneRoom    = "Tank War, 1 room"
	fewRooms   = "Tank War, 6 rooms"
	manyRooms  = "Tank War, 60 rooms"
	fullHost   = "Tank War, 64 rooms"
	fastHost   = "Tank War, 64 rooms at 60 a second"
	floorSmall = "floor, 8 peers"
	floorLarge = "floor, 512 peers"
	peer25     = "Teeworlds, 25 a second"
	peer50     = "Teeworlds, 50 a second"
)

func (c *hostsCmd) subjects() []subject {
	return []subject{
		{empty, 0, c.tankWar(snapshotRate)},
		{oneRoom, roomSize, c.tankWar(snapshotRate)},
		{peer25, roomSize, c.teeworlds("sv_high_bandwidth 0")},
		{peer50, roomSize, c.teeworlds("sv_high_bandwidth 1")},
		{floorSmall, roomSize, startFloor},
		{fewRooms, 6 * roomSize, c.tankWar(snapshotRate)},
		{manyRooms, 60 * roomSize, c.tankWar(snapshotRate)},
		{fullHost, 64 * roomSize, c.tankWar(snapshotRate)},
		{fastHost, 64 * roomSize, c.tankWar(2 * snapshotRate)},
		{floorLarge, 64 * roomSize, startFloor},
	}
}

func (c *hostsCmd) tankWar(rate int) func(*rig, int) (running, error) {
	return func(r *rig, players int) (running, error) { return c.startTankWar(r, players, rate) }
}

func (c *hostsCmd) startTankWar(r *rig, players, rate int) (h running, err error) {
	h.host, err = r.start(true, c.Tankd, "serve", "--listen=127.0.0.1:0", "--mode=deathmatch", "--max-per-ip=0",
		"--score-limit=99", // no match may end while it is watched
		fmt.Sprint("--rooms=", max(players/roomSize, 1)), fmt.Sprint("--seats=", roomSize),
		fmt.Sprint("--start-at=", roomSize), fmt.Sprint("--snapshot-rate=", rate))
	if err != nil {
		return h, err
	}
	if h.address, err = h.host.readyWord(); err != nil || players == 0 {
		return h, err
	}
	duration := warmUp + c.Load.Window + trafficWindow + 3*time.Second
	bots, err := r.start(true, c.Tankd, "bots", h.address, "--json", fmt.Sprint("--count=", players), fmt.Sprint("--duration=", duration))
	h.delivered = func() (float64, error) {
		var report struct {
			Connected int     `json:"connected_at_end"`
			Rate      float64 `json:"snapshots_per_s"`
		}
		if err := json.NewDecoder(bots.stdout).Decode(&report); err != nil {
			return 0, fmt.Errorf("read the bots' report: %w", err)
		}
		if report.Connected != players {
			return 0, fmt.Errorf("%d of %d bots stayed", report.Connected, players)
		}
		return report.Rate / float64(rate), nil
	}
	return h, err
}

func startFloor(r *rig, players int) (h running, err error) {
	if h.host, err = r.start(true, os.Args[0], "floor"); err != nil {
		return h, err
	}
	if h.address, err = h.host.readyWord(); err != nil {
		return h, err
	}
	_, err = r.start(false, os.Args[0], "peers", h.address, fmt.Sprint(players))
	return h, err
}

// teeworlds starts Debian's server, and real clients that play by themselves.
func (c *hostsCmd) teeworlds(rate string) func(*rig, int) (running, error) {
	return func(r *rig, players int) (h running, err error) {
		if err := r.startScreen("320x240"); err != nil {
			return h, err
		}
		home := filepath.Dir(c.Tankd)
		r.env = append(r.env, "HOME="+home, "XDG_DATA_HOME="+home)
		h.address = "127.0.0.1:8303"
		h.host, err = r.start(false, "/usr/games/teeworlds-server", "sv_register 0", "bindaddr 127.0.0.1",
			"sv_map dm1", "sv_scorelimit 0", "sv_max_clients_per_ip 8", rate)
		for i := 0; i < players && err == nil; i++ {
			// The number after dbg_stress is how many seconds a client stays.
			_, err = r.start(false, "/usr/games/teeworlds", "dbg_stress 1000", "dbg_stress_server "+h.address,
				"snd_enable 0", "gfx_fullscreen 0", "gfx_screen_width 320", "gfx_screen_height 240",
				"cl_cpu_throttle 5", "cl_show_welcome 0")
		}
		return h, err
	}
}
