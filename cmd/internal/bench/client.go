//go:build linux

package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
)

// playTime is how long the client plays before its memory is read.
const playTime = 20 * time.Second

// clientCmd measures the real window, on a virtual screen that it fills.
type clientCmd struct {
	Tankwar string `arg:""`
	Rounds  int    `default:"3"`
}

func (c *clientCmd) Run() error {
	var starts []time.Duration
	for range c.Rounds {
		err := c.withWindow(func(_ *process, toPicture time.Duration) error {
			starts = append(starts, toPicture.Round(time.Millisecond))
			return nil
		})
		if err != nil {
			return err
		}
	}
	slices.Sort(starts)
	fmt.Println("from launch to the title on the screen:", starts)

	for _, mode := range []string{"classic", "raid", "deathmatch"} {
		err := c.withWindow(func(p *process, _ time.Duration) error {
			time.Sleep(playTime)
			all, driver, err := p.residentMiB()
			fmt.Printf("%s: %.0f MiB resident, %.0f MiB without the graphics driver's code\n", mode, all, all-driver)
			return err
		}, "solo", "--mode", mode)
		if err != nil {
			return err
		}
	}
	return nil
}

// withWindow starts the game with no settings, and calls use once it shows a picture.
func (c *clientCmd) withWindow(use func(p *process, toPicture time.Duration) error, args ...string) error {
	home, err := os.MkdirTemp(filepath.Dir(c.Tankwar), "home")
	if err != nil {
		return err
	}
	var r rig
	defer r.stop()
	if err := r.startScreen("-screen", "0", "960x600x24", "-fbdir", home); err != nil {
		return err
	}
	r.env = append(r.env, "TANKWAR_HOME="+home)
	start := time.Now()
	p, err := r.start(false, c.Tankwar, args...)
	for ; err == nil && time.Since(start) < joinTime; time.Sleep(10 * time.Millisecond) {
		var pixels []byte
		pixels, err = os.ReadFile(filepath.Join(home, "Xvfb_screen0"))
		if err == nil && bytes.Count(pixels, []byte{0}) < len(pixels)/2 { // mostly not black
			return use(p, time.Since(start))
		}
	}
	return errors.Join(errors.New("the window showed nothing"), err)
}

// residentMiB returns all that the process has resident, and the part of it that is
// mapped from the files of Mesa's software driver.
func (p *process) residentMiB() (all, driver float64, err error) {
	mappings, err := os.ReadFile(fmt.Sprintf("/proc/%d/smaps", p.cmd.Process.Pid))
	driverFile, inDriver := regexp.MustCompile(`libLLVM|_dri\.so|libgallium`), false
	for line := range strings.Lines(string(mappings)) {
		var kib float64
		if field, _, _ := strings.Cut(line, " "); !strings.HasSuffix(field, ":") {
			inDriver = driverFile.MatchString(line)
		} else if _, err := fmt.Sscanf(line, "Rss: %f", &kib); err == nil {
			if all += kib / 1024; inDriver {
				driver += kib / 1024
			}
		}
	}
	if err == nil && all == 0 {
		err = fmt.Errorf("%s has ended", p.cmd.Path)
	}
	return all, driver, err
}
