//go:build linux

// Bench reproduces docs/performance.md. Run it from the repository's root:
//
//	go run ./cmd/internal/bench [PART...]
//
// It builds what it needs first, and then runs everything that opens a socket in
// a new network namespace with loopback alone.
package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"tankwar/cmd/internal/cli"
)

type grammar struct {
	Measure measureCmd `cmd:"" default:"withargs" help:"Measure, and print the figures."`
	// Bench starts these itself.
	Hosts      hostsCmd      `cmd:"" name:"watch-hosts" hidden:""`
	Neighbours neighboursCmd `cmd:"" name:"watch-neighbours" hidden:""`
	Loaders    loadersCmd    `cmd:"" hidden:""`
	Soak       soakCmd       `cmd:"" name:"watch-soak" hidden:""`
	Draws      drawsCmd      `cmd:"" name:"watch-draws" hidden:""`
	Floor      floorCmd      `cmd:"" hidden:""`
	Peers      peersCmd      `cmd:"" hidden:""`
}

func main() { cli.Run("bench", "Reproduces docs/performance.md.", new(grammar)) }

// loadFlags shape the comparison of hosts.
type loadFlags struct {
	Window time.Duration `default:"10s" help:"How long each host's CPU is watched."`
	Rounds int           `default:"3" help:"How often each measurement is made."`
	Only   string        `placeholder:"REGEXP" help:"Measure only the hosts, trials or fuzz targets whose names match."`
}

type measureCmd struct {
	Parts    []string      `arg:"" optional:"" enum:"go,hosts,neighbours,draws,trials,soak,fuzz" help:"Any of: go (benchmarks), hosts (beside the floor and Teeworlds), neighbours (a room beside large maps), draws (draw calls), trials (bad networks), soak (a server's memory over time), fuzz. The default is all but soak and fuzz."`
	Load     loadFlags     `embed:""`
	SoakTime time.Duration `default:"30m" help:"How long the soak runs."`
	FuzzTime time.Duration `default:"10m" help:"How long each fuzz target runs."`
}

func (c *measureCmd) Run() error {
	dir, err := os.MkdirTemp("", "tankwar-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	parts := []struct {
		name string
		run  func(dir string) error
	}{{"go", c.goBenchmarks}, {"hosts", c.hosts}, {"neighbours", c.neighbours}, {"draws", c.draws}, {"trials", c.trials}, {"soak", c.soak}, {"fuzz", c.fuzz}}
	for _, part := range parts {
		if slices.Contains(c.Parts, part.name) || len(c.Parts) == 0 && part.name != "soak" && part.name != "fuzz" {
			fmt.Printf("\n## %s\n\n", part.name)
			if err := part.run(dir); err != nil {
				return fmt.Errorf("%s: %w", part.name, err)
			}
		}
	}
	return nil
}

func (c *measureCmd) hosts(dir string) error {
	return watch(dir, c.Load.after("watch-hosts"), build{"tankd", ""}, build{"tankd", "smallbuffer"})
}

func (c *measureCmd) neighbours(dir string) error {
	return watch(dir, c.Load.after("watch-neighbours"), build{"tankd", ""})
}

func (c *measureCmd) soak(dir string) error {
	return watch(dir, []string{"watch-soak", "--duration=" + c.SoakTime.String()}, build{"tankd", ""})
}

func (c *measureCmd) draws(dir string) error {
	return watch(dir, []string{"watch-draws"}, build{"tankwar", "ebitenginedebug"})
}

// after returns a command line that passes the flags on.
func (f loadFlags) after(command string) []string {
	return []string{command, fmt.Sprint("--rounds=", f.Rounds), "--window=" + f.Window.String(), "--only=" + f.Only}
}

// build is one of the game's programs.
type build struct{ program, tag string }

// watch builds programs, and runs a hidden command of bench on them.
func watch(dir string, command []string, builds ...build) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	for _, b := range builds {
		built := filepath.Join(dir, b.program+b.tag)
		if err := run("go", "build", "-tags="+b.tag, "-o", built, "./cmd/"+b.program); err != nil {
			return err
		}
		command = append(command, built)
	}
	return runIsolated(append([]string{self}, command...)...)
}

func (c *measureCmd) trials(dir string) error {
	trials := filepath.Join(dir, "trial.test")
	if err := run("go", "test", "-c", "-o", trials, "./net/internal/trial"); err != nil {
		return err
	}
	return runIsolated(trials, "-full", "-test.v", "-test.parallel=1", "-test.timeout=40m", "-test.run="+c.Load.Only)
}

// run passes a command's output through.
func run(name string, args ...string) error {
	cmd := exec.Command(name, args...)
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// runIsolated needs util-linux and iproute2, and root or user namespaces.
func runIsolated(command ...string) error {
	args := []string{"--net", "sh", "-c", `ip link set lo up && exec "$@"`, "sh"}
	if os.Getuid() != 0 {
		args = append([]string{"--map-root-user"}, args...)
	}
	return run("unshare", append(args, command...)...)
}
