//go:build linux

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"tankwar/cmd/internal/bots"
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
	bots    *process // nil unless the players are tankd's
	rate    int      // of the snapshots that are due to them
}

// The subjects' names.
const (
	empty       = "Tank War, empty"
	oneRoom     = "Tank War, 1 room"
	withStandby = "Tank War, 1 room with standbys"
	fewRooms    = "Tank War, 6 rooms"
	manyRooms   = "Tank War, 60 rooms"
	fullHost    = "Tank War, 64 rooms"
	fastHost    = "Tank War, 64 rooms at 60 a second"
	hugeHost    = "Tank War, 128 rooms"
	crampedHost = "Tank War, 128 rooms, small buffer"
	floorSmall  = "floor, 8 peers"
	floorLarge  = "floor, 512 peers"
	floorHuge   = "floor, 1,024 peers"
	peer25      = "Teeworlds, 25 a second"
	peer50      = "Teeworlds, 50 a second"
)

func (c *hostsCmd) subjects() []subject {
	usual := c.tankWar(c.Tankd, snapshotRate)
	return []subject{
		{empty, 0, usual},
		{oneRoom, roomSize, usual},
		{withStandby, roomSize, c.tankWar(c.Tankd, snapshotRate, "--standby")},
		{peer25, roomSize, c.teeworlds("sv_high_bandwidth 0")},
		{peer50, roomSize, c.teeworlds("sv_high_bandwidth 1")},
		{floorSmall, roomSize, startFloor},
		{fewRooms, 6 * roomSize, usual},
		{manyRooms, 60 * roomSize, usual},
		{fullHost, 64 * roomSize, usual},
		{fastHost, 64 * roomSize, c.tankWar(c.Tankd, 2*snapshotRate)},
		{floorLarge, 64 * roomSize, startFloor},
		{hugeHost, 128 * roomSize, usual},
		{crampedHost, 128 * roomSize, c.tankWar(c.SmallBuffer, snapshotRate)},
		{floorHuge, 128 * roomSize, startFloor},
	}
}

// tankWar starts a server and its bots, and gives the flags to both.
func (c *hostsCmd) tankWar(tankd string, rate int, flags ...string) func(*rig, int) (running, error) {
	return func(r *rig, players int) (running, error) {
		h, err := startServer(r, tankd, append(flags, fmt.Sprint("--start-at=", roomSize), fmt.Sprint("--rooms=", max(players/roomSize, 1)), fmt.Sprint("--snapshot-rate=", rate))...)
		if h.rate = rate; err == nil && players > 0 {
			joining := 3*time.Second + time.Duration(players)*10*time.Millisecond
			h.bots, err = startBots(r, tankd, h.address, players, joining+warmUp+c.Load.Window+trafficWindow, flags...)
		}
		return h, err
	}
}

func startServer(r *rig, tankd string, flags ...string) (h running, err error) {
	h.host, err = r.start(true, tankd, append([]string{
		"serve", "--listen=127.0.0.1:0", "--mode=deathmatch", "--max-per-ip=0", fmt.Sprint("--seats=", roomSize),
		"--score-limit=99", // no match may end while it is watched
	}, flags...)...)
	if err == nil {
		h.address, err = h.host.readyWord()
	}
	return h, err
}

func startBots(r *rig, tankd, address string, count int, duration time.Duration, flags ...string) (*process, error) {
	return r.start(true, tankd, append([]string{"bots", address, "--json", fmt.Sprint("--count=", count), fmt.Sprint("--duration=", duration)}, flags...)...)
}

// readReport waits for the bots to finish.
func readReport(p *process, count int) (report bots.Report, err error) {
	if err := json.NewDecoder(p.stdout).Decode(&report); err != nil {
		return report, fmt.Errorf("read the bots' report: %w", err)
	}
	if report.ConnectedAtEnd != count {
		return report, fmt.Errorf("%d of %d bots stayed", report.ConnectedAtEnd, count)
	}
	return report, nil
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
