//go:build linux

package main

import (
	"fmt"
	"os/exec"
	"regexp"
	"strings"
)

func (c *measureCmd) goBenchmarks(string) error {
	return run("go", "test", "-run=^$", "-bench=.", "-benchmem", fmt.Sprint("-count=", c.Load.Rounds), "./...")
}

// fuzz runs every target in turn, since the go command takes one at a time.
func (c *measureCmd) fuzz(string) error {
	only, err := regexp.Compile(c.Load.Only)
	if err != nil {
		return err
	}
	listing, err := exec.Command("go", "test", "-list=^Fuzz", "./...").Output()
	if err != nil {
		return fmt.Errorf("list the targets: %w", err)
	}
	var targets []string // each package's come before its "ok" line
	for line := range strings.Lines(string(listing)) {
		switch words := strings.Fields(line); {
		case len(words) == 1 && only.MatchString(words[0]):
			targets = append(targets, words[0])
		case len(words) > 1 && words[0] == "ok":
			for _, target := range targets {
				fmt.Println(words[1], target)
				// Left to shrink each new input for a minute, the slower targets would do little else.
				if err := run("go", "test", "-run=^$", "-fuzz=^"+target+"$", "-fuzztime="+c.FuzzTime.String(), "-fuzzminimizetime=1x", words[1]); err != nil {
					return err
				}
			}
			targets = nil
		}
	}
	return nil
}
