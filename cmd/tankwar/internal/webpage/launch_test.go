//go:build !js

package webpage_test

import (
	"bufio"
	"cmp"
	"io"
	"os/exec"
	"strings"
	"sync"
	"testing"
)

// launchBrowser starts a command that ends with the test, and returns the address that it announces.
func launchBrowser(t *testing.T, command *exec.Cmd, announcement string) (address string) {
	t.Helper()
	log, err := command.StderrPipe()
	if err := cmp.Or(err, command.Start()); err != nil {
		t.Fatal(err)
	}
	for lines := bufio.NewScanner(log); address == "" && lines.Scan(); {
		_, address, _ = strings.Cut(lines.Text(), announcement)
	}
	var running sync.WaitGroup
	running.Go(func() {
		_, _ = io.Copy(io.Discard, log) // until its children have ended too, which write in the profile
		_ = command.Wait()              // it was killed
	})
	t.Cleanup(running.Wait)
	return address
}
