package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/alecthomas/kong"

	"tankwar/cmd/internal/bots"
	"tankwar/cmd/internal/cli"
	"tankwar/game"
	"tankwar/net/logqueue"
)

func parse(t *testing.T, args ...string) *commands {
	t.Helper()
	var c commands
	if _, err := kong.Must(&c, cli.HelpVars(), helpVars).Parse(args); err != nil {
		t.Fatal(err)
	}
	return &c
}

func fileWith(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// testServer is tankd serve on a loopback port of its own.
type testServer struct {
	address string
	stop    func()

	mu  sync.Mutex
	log bytes.Buffer
}

func (s *testServer) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.log.Write(p)
}

func startServer(t *testing.T, flags ...string) *testServer {
	t.Helper()
	c := parse(t, append([]string{"serve", "--listen", "127.0.0.1:0"}, flags...)...)
	ctx, cancel := context.WithCancel(t.Context())
	stdout, out := io.Pipe()
	s := &testServer{}
	var running sync.WaitGroup
	running.Go(func() {
		defer out.Close()
		if err := c.Serve.serve(ctx, out, logqueue.New(slog.NewTextHandler(s, nil), slog.LevelInfo)); err != nil {
			t.Error(err)
		}
	})
	s.stop = func() { cancel(); running.Wait() }
	t.Cleanup(s.stop)
	line, _ := bufio.NewReader(stdout).ReadString('\n')
	var ok bool
	if s.address, ok = strings.CutPrefix(strings.TrimSpace(line), "listening on "); !ok {
		t.Fatalf("it printed %q", line)
	}
	return s
}

func (s *testServer) get(t *testing.T, path string) string {
	t.Helper()
	s.mu.Lock()
	address := regexp.MustCompile(`"serving metrics" address=(\S+)`).FindStringSubmatch(s.log.String())[1]
	s.mu.Unlock()
	response, err := http.Get("http://" + address + path)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		t.Fatalf("%s: %s, %v", path, response.Status, err)
	}
	return string(body)
}

func TestBotsPlayOnAServer(t *testing.T) {
	t.Parallel()
	replays := filepath.Join(t.TempDir(), "replays")
	s := startServer(t, "--mode", "teams", "--seats", "2", "--start-at", "2", "--rooms", "2", "--metrics", "127.0.0.1:0",
		"--password-file", fileWith(t, "sesame\n"), "--record", replays)

	var out bytes.Buffer
	if err := parse(t, "bots", s.address).Bots.play(t.Context(), &out); err == nil || !strings.Contains(err.Error(), "--password-file") {
		t.Errorf("without the password: got %v", err)
	}
	c := parse(t, "bots", s.address, "--count", "4", "--duration", "2s", "--json", "--password-file", fileWith(t, "\xef\xbb\xbfsesame\r\n"))
	if err := c.Bots.play(t.Context(), &out); err != nil {
		t.Fatal(err)
	}
	var r bots.Report
	if err := json.Unmarshal(out.Bytes(), &r); err != nil {
		t.Fatal(err)
	}
	if r.Joined != 4 || r.ConnectedAtEnd != 4 || r.Transport != "kcp" || r.Desyncs != 0 || r.SnapshotsPerSecond == 0 ||
		r.SnapshotBytesMin == 0 || r.SnapshotBytesMin != r.SnapshotBytesMax || r.UpBytesPerSecond == 0 || r.InputLatency.P50 == 0 {
		t.Errorf("the bots report %s", &out)
	}
	names := strings.Join(regexp.MustCompile(`\w+":`).FindAllString(out.String(), -1), "")
	if want := "joined connected_at_end rejoins host_changes transport path snapshots_per_s down_bytes_per_s up_bytes_per_s snapshot_bytes_min " +
		"snapshot_bytes_max snapshot_gap_ms p50 p99 max input_latency_ms p50 p99 max desyncs "; strings.ReplaceAll(names, `":`, " ") != want {
		t.Errorf("the fields are %s, want %s", names, want)
	}

	metrics := s.get(t, "/metrics")
	for _, want := range []string{"tankwar_joins_total 4\n", "tankwar_matches_total 2\n", "tankwar_refusals_total 1\n", "go_goroutines "} {
		if !strings.Contains(metrics, want) {
			t.Errorf("/metrics lacks %q", want)
		}
	}
	if health := s.get(t, "/healthz"); health != "ok\n" {
		t.Errorf("/healthz says %q", health)
	}
	s.stop()
	if files, err := os.ReadDir(replays); len(files) != 2 {
		t.Errorf("got the replays %v, %v, want one for each room", files, err)
	}
}

func TestBotsSayWhyTheyDidNotPlay(t *testing.T) {
	t.Parallel()
	for want, flags := range map[string][]string{
		"no match started":     {"--wait", "300ms"},
		"1 of 3 bots":          {"--count", "3", "--duration", "1s"},
		"There is no room 2":   {"--room", "2"},
		"--count must be from": {"--count", "0"},
		"--duration must be":   {"--duration", "0s"},
		"cannot be negative":   {"--wait=-1s"},
	} {
		s := startServer(t, "--start-at", "2") // an earlier one may not yet have seen its bots leave
		err := parse(t, append([]string{"bots", s.address}, flags...)...).Bots.play(t.Context(), io.Discard)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", flags, err, want)
		}
	}
}

func TestServeSaysWhatIsWrong(t *testing.T) {
	taken := startServer(t).address
	for want, flags := range map[string][]string{
		"choose another with --listen": {"--listen", taken},
		"--listen: ":                   {"--listen", "two words"},
		"--metrics: ":                  {"--metrics", taken},
		"classic has 1 to 8 seats":     {"--seats", "9"},
		"cannot wait for 9":            {"--start-at", "9"},
		"at least 1":                   {"--rooms", "0"},
		"from 10 to 60":                {"--snapshot-rate", "120"},
		"cannot be negative":           {"--max-per-ip=-1"},
		"nowhere":                      {"--map", "nowhere"},
		"--rotate teams:nowhere: ":     {"--rotate", "outpost,teams:nowhere"},
		"cannot read the password":     {"--password-file", filepath.Join(t.TempDir(), "missing")},
		"must hold a password":         {"--password-file", fileWith(t, " \n")},
		"--record: ":                   {"--record", fileWith(t, "")},
	} {
		c := parse(t, append([]string{"serve", "--listen", "127.0.0.1:0"}, flags...)...)
		ended, cancel := context.WithCancel(t.Context())
		cancel()
		if err := c.Serve.serve(ended, io.Discard, logqueue.New(slog.DiscardHandler, slog.LevelInfo)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", flags, err, want)
		}
	}
}

func TestRotationNamesMapsAndModes(t *testing.T) {
	config, err := parse(t, "serve", "--mode", "deathmatch", "--rotate", "rink, teams:pit,bases:").Serve.config()
	if err != nil {
		t.Fatal(err)
	}
	r := config.Rotation
	if len(r) != 3 || r[0].Mode != game.Deathmatch || r[0].Map == nil || r[1].Mode != game.Teams || r[1].Map == nil || r[2].Mode != game.Bases || r[2].Map != nil {
		t.Errorf("got %+v", r)
	}
}

func TestAnAddressMayLeaveOutItsPort(t *testing.T) {
	for typed, want := range map[string]string{
		"127.0.0.1": "127.0.0.1:7", "localhost": "localhost:7", "::1": "[::1]:7", "[::1]": "[::1]:7",
		"127.0.0.1:8": "127.0.0.1:8", "[::1]:8": "[::1]:8", ":8": ":8",
	} {
		if got := withPort(typed, 7); got != want {
			t.Errorf("%s: got %s, want %s", typed, got, want)
		}
	}
}

func TestAFolderThatTakesNoReplaysIsRefusedAtTheStart(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("it needs /proc, which even root cannot write to")
	}
	if err := prepareFolder("/proc", slog.Default()); err == nil || !strings.Contains(err.Error(), "cannot write to /proc") {
		t.Errorf("got %v", err)
	}
}
