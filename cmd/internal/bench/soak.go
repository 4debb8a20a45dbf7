//go:build linux

package main

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strconv"
	"strings"
	"time"
)

const (
	soakRooms   = 4
	soakMetrics = "127.0.0.1:21443" // free, in a new namespace
	soakLoss    = 5                 // percent of all packets, TCP's too
	soakReports = 10

	// A group of one to four bots comes this often, and stays for up to longestVisit.
	visitPace    = 5 * time.Second
	longestVisit = 90 * time.Second
)

// soakCmd runs a server of parties, which bots keep joining and leaving over a lossy link, and
// prints its memory as time goes by. One group in four is killed, and so says no goodbye.
type soakCmd struct {
	Tankd    string        `arg:""`
	Duration time.Duration `required:""`
}

func (c *soakCmd) Run() error {
	if err := requireIsolation(); err != nil {
		return err
	}
	const lossy = "table inet soak { chain in { type filter hook input priority 0; numgen random mod 100 < %d drop; }; }"
	if err := run("nft", fmt.Sprintf(lossy, soakLoss)); err != nil {
		return err
	}
	var r rig
	defer r.stop()
	server, err := r.start(true, c.Tankd, "serve", "--listen=127.0.0.1:0", "--party", "--max-per-ip=0",
		fmt.Sprint("--rooms=", soakRooms), fmt.Sprint("--seats=", roomSize), "--metrics="+soakMetrics)
	if err != nil {
		return err
	}
	address, err := server.readyWord()
	if err != nil {
		return err
	}
	fmt.Println("| after | joins | matches | players | panics | goroutines | open files | heap goal, MiB | resident, MiB |\n|" + strings.Repeat(" --- |", 9))
	dice, visits, reports := rand.New(rand.NewPCG(1, 1)), time.Tick(visitPace), time.Tick(c.Duration/soakReports)
	for reported := 0; reported < soakReports && err == nil; {
		select {
		case <-visits:
			err = c.visit(&r, address, dice)
		case <-reports:
			reported++
			err = printMemory(c.Duration / soakReports * time.Duration(reported))
		}
	}
	return err
}

func (c *soakCmd) visit(r *rig, address string, dice *rand.Rand) error {
	stay := visitPace + time.Duration(dice.Int64N(int64(longestVisit-visitPace)))
	group, err := r.start(false, c.Tankd, "bots", address, fmt.Sprint("--count=", 1+dice.IntN(4)), fmt.Sprint("--duration=", stay))
	if err == nil && dice.IntN(4) == 0 {
		time.AfterFunc(stay/2, func() { _ = group.cmd.Process.Kill() })
	}
	return err
}

func printMemory(after time.Duration) error {
	response, err := http.Get("http://" + soakMetrics + "/metrics")
	if err != nil {
		return err
	}
	defer response.Body.Close()
	m, lines := map[string]float64{}, bufio.NewScanner(response.Body)
	for lines.Scan() {
		name, value, _ := strings.Cut(lines.Text(), " ")
		m[name], _ = strconv.ParseFloat(value, 64) // not on a comment's line
	}
	const mib = 1 << 20
	fmt.Printf("| %v | %.0f | %.0f | %.0f | %.0f | %.0f | %.0f | %.1f | %.1f |\n", after,
		m["tankwar_joins_total"], m["tankwar_matches_total"], m["tankwar_players"], m["tankwar_panics_total"],
		m["go_goroutines"], m["process_open_fds"], m["go_memstats_next_gc_bytes"]/mib, m["process_resident_memory_bytes"]/mib)
	return lines.Err()
}
