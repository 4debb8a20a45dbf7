//go:build linux

package main

import (
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/netip"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	warmUp        = 5 * time.Second // from when every player is being served
	trafficWindow = 3 * time.Second
	joinTime      = time.Minute
)

// hostsCmd measures every subject in turn, round after round, so that a noisy
// minute falls on all of them alike.
type hostsCmd struct {
	Tankd       string    `arg:""`
	SmallBuffer string    `arg:"" help:"tankd, built with the tag smallbuffer."`
	Load        loadFlags `embed:""`
}

// sample is one measurement of one subject.
type sample struct {
	traffic
	cpu       float64 // percent of one core
	botsCPU   float64 // of all the players together; 0 where it is not known
	mib       float64
	delivered float64 // percent; 0 where it is not known
}

func (c *hostsCmd) Run() error {
	if err := requireIsolation(); err != nil {
		return err
	}
	only, err := regexp.Compile(c.Load.Only)
	if err != nil {
		return err
	}
	subjects, results := c.subjects(), samples{}
	for round := range c.Load.Rounds {
		for _, s := range subjects {
			if !only.MatchString(s.name) {
				continue
			}
			result, err := c.measure(s)
			if errors.Is(err, exec.ErrNotFound) || errors.Is(err, fs.ErrNotExist) {
				fmt.Fprintf(os.Stderr, "%s is left out: %v\n", s.name, err)
				continue
			} else if err != nil {
				return fmt.Errorf("%s: %w", s.name, err)
			}
			fmt.Fprintf(os.Stderr, "round %d, %s: %.2f%% of a core, %.1f MiB\n", round+1, s.name, result.cpu, result.mib)
			results[s.name] = append(results[s.name], result)
		}
	}
	results.print(os.Stdout, subjects)
	return nil
}

func requireIsolation() error {
	devices, err := net.Interfaces()
	if slices.ContainsFunc(devices, func(d net.Interface) bool { return d.Flags&(net.FlagUp|net.FlagLoopback) == net.FlagUp }) {
		return errors.New("hosts are measured only in a network namespace with loopback alone")
	}
	return err
}

func (c *hostsCmd) measure(s subject) (result sample, err error) {
	var r rig
	defer r.stop()
	h, err := s.start(&r, s.players)
	if err != nil {
		return result, err
	}
	address, err := netip.ParseAddrPort(h.address)
	if err != nil {
		return result, err
	}
	if err := awaitPlayers(address.Port(), s.players); err != nil {
		return result, err
	}
	time.Sleep(warmUp)
	var watching errgroup.Group
	watching.Go(func() error { return watchCPU(h.host, c.Load.Window, &result.cpu) })
	if h.bots != nil {
		watching.Go(func() error { return watchCPU(h.bots, c.Load.Window, &result.botsCPU) })
	}
	if err := watching.Wait(); err != nil {
		return result, err
	}
	if result.traffic, err = watchTraffic(address.Port(), s.players, trafficWindow); err != nil {
		return result, err
	}
	if result.players != s.players {
		return result, fmt.Errorf("%d of %d players were still there", result.players, s.players)
	}
	if result.mib, err = h.host.peakMiB(); err != nil || h.bots == nil {
		return result, err
	}
	report, err := readReport(h.bots, s.players)
	result.delivered = 100 * report.SnapshotsPerSecond / float64(h.rate)
	return result, err
}

func awaitPlayers(port uint16, players int) error {
	for deadline := time.Now().Add(joinTime); ; {
		t, err := watchTraffic(port, players, 300*time.Millisecond)
		if err != nil || t.players == players {
			return err
		}
		if time.Now().After(deadline) {
			return fmt.Errorf("%d of %d players joined", t.players, players)
		}
	}
}

func watchCPU(p *process, window time.Duration, percent *float64) error {
	start := time.Now()
	before, err := p.cpuTime()
	if err != nil {
		return err
	}
	time.Sleep(window)
	after, err := p.cpuTime()
	*percent = 100 * float64(after-before) / float64(time.Since(start))
	return err
}
