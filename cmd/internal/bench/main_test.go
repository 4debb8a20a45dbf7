//go:build linux

package main

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
)

func TestEveryDocumentedCommandLineIsAccepted(t *testing.T) {
	page, err := os.ReadFile("../../../docs/performance.md")
	if err != nil {
		t.Fatal(err)
	}
	lines := regexp.MustCompile("go run ./cmd/internal/bench([^#`\n]*)").FindAllStringSubmatch(string(page), -1)
	if len(lines) == 0 {
		t.Fatal("the page has no command")
	}
	for _, line := range lines {
		if _, err := kong.Must(new(grammar)).Parse(strings.Fields(line[1])); err != nil {
			t.Errorf("%s: %v", line[0], err)
		}
	}
}
