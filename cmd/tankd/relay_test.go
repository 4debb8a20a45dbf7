package main

import (
	"bufio"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"tankwar/cmd/internal/bots"
)

// awaitLine starts a server, and returns a function that waits for a line of its output.
func awaitLine(t *testing.T, server *exec.Cmd) func(pattern string) string {
	output, err := server.StdoutPipe()
	check(t, err)
	server.Stderr = server.Stdout
	check(t, server.Start())
	t.Cleanup(func() { _ = server.Wait() })
	lines := bufio.NewScanner(output)
	return func(pattern string) string {
		t.Helper()
		for wanted := regexp.MustCompile(pattern); lines.Scan(); {
			if found := wanted.FindStringSubmatch(lines.Text()); found != nil {
				return found[1]
			}
		}
		t.Fatalf("the server ended with no line like %s", pattern)
		return ""
	}
}

func TestPlayingByInvite(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	key, sameKey := filepath.Join(dir, "key"), filepath.Join(dir, "as saved by Notepad")
	check(t, os.WriteFile(key, []byte("sesame"), 0o600))
	check(t, os.WriteFile(sameKey, []byte("\ufeffsesame \r\n"), 0o600))
	relay := thisBuild.command(t, "relay", "--listen", "127.0.0.1:0", "--metrics", "127.0.0.1:0", "--host-key-file", key, "--state-dir", dir)
	fromRelay := awaitLine(t, relay)
	metrics, address := fromRelay(`serving metrics.*address=(\S+)`), fromRelay(`^listening on (\S+)$`)
	serve := []string{"serve", "--listen", "127.0.0.1:0", "--mode", "deathmatch", "--relay", address}
	code := awaitLine(t, thisBuild.command(t, append(serve, "--relay-key-file", sameKey)...))(`^invite (\S+)$`)

	out, err := thisBuild.command(t, "bots", strings.ToLower(strings.ReplaceAll(code, "-", " ")), "--duration", "300ms", "--json").Output()
	check(t, err)
	var report bots.Report
	if check(t, json.Unmarshal(out, &report)); report.ConnectedAtEnd != 1 || report.Path != "direct" && report.Path != "relay" {
		t.Errorf("%s", out)
	}
	for path, want := range map[string]string{"/healthz": "ok\n", "/metrics": "\ntankwar_relay_joins_total 1\n"} {
		response, err := http.Get("http://" + metrics + path)
		check(t, err)
		body, _ := io.ReadAll(response.Body)
		if response.Body.Close(); !strings.Contains(string(body), want) {
			t.Errorf("%s says %s", path, body)
		}
	}

	fails := func(remedy string, args ...string) {
		t.Helper()
		if out, err := thisBuild.command(t, args...).CombinedOutput(); err == nil || !strings.Contains(string(out), remedy) {
			t.Errorf("%v: %v, %s", args, err, out)
		}
	}
	fails("give it with --relay-key-file", serve...)
	fails("name it with --relay", "serve", "--listen", "127.0.0.1:0", "--relay-key-file", key)
	fails("choose another with --listen", "relay", "--listen", address, "--state-dir", dir)
	fails("at least 1", "relay", "--max-hosts", "0")
	fails("has a typo", "bots", code[1:])
}
