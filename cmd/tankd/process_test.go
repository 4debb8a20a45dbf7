package main

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"sync"
	"testing"
)

// runAsTankd, in the environment, makes the test binary be the program itself.
const runAsTankd = "TANKD_TEST_RUN_MAIN"

func TestMain(m *testing.M) {
	if os.Getenv(runAsTankd) != "" {
		main()
		return
	}
	m.Run()
}

// program is the words that start some build of tankd.
type program []string

var thisBuild = program{os.Args[0]}

// command is killed when the test ends, if it is still running.
func (p program) command(t *testing.T, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), p[0], slices.Concat(p[1:], args)...)
	cmd.Env = append(os.Environ(), runAsTankd+"=1")
	return cmd
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

var addressLine = regexp.MustCompile(`(?:listening on |msg=serving .*address=)(\S+)`)

// launch starts a server, and returns the address that it gives on its standard
// output or in its log, whichever pipe is.
func launch(t *testing.T, server *exec.Cmd, pipe func() (io.ReadCloser, error)) string {
	t.Helper()
	output, err := pipe()
	check(t, err)
	check(t, server.Start())
	t.Cleanup(func() { _ = server.Wait() })
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if found := addressLine.FindStringSubmatch(lines.Text()); found != nil {
			return found[1]
		}
	}
	t.Fatal("the server ended without an address")
	return ""
}

// allAtOnce runs subtests that mostly wait, of which t.Parallel would run one a core.
func allAtOnce(t *testing.T, tests map[string]func(*testing.T)) {
	var running sync.WaitGroup
	for name, test := range tests {
		running.Go(func() { t.Run(name, test) })
	}
	running.Wait()
}
