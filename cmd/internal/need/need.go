// Package need lets a test ask for something that a machine with only Go may
// lack. The test skips where it is missing, and fails instead when CI=true, so
// that CI never passes by skipping.
package need

import (
	"os"
	"os/exec"
	"testing"
)

// Missing ends the test because the machine lacks what reason names.
func Missing(tb testing.TB, reason string) {
	tb.Helper()
	if os.Getenv("CI") == "true" {
		tb.Fatal(reason)
	}
	tb.Skip(reason)
}

// Program returns the path of a program on PATH.
func Program(tb testing.TB, name string) string {
	tb.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		Missing(tb, "needs "+name+" on PATH")
	}
	return path
}
