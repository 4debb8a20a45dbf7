//go:build !js

package webpage_test

import (
	"bufio"
	"cmp"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"

	"tankwar/net/client"
	"tankwar/net/protocol"
)

const password = "open sesame"

// siteName is the only name that Chromium can resolve, and it leads to
// loopback. Browsers trust 127.0.0.1 more than they do a LAN's addresses; under a
// name the page gets no such favours.
const siteName = "tankwar.test"

func byName(url string) string { return strings.Replace(url, "127.0.0.1", siteName, 1) }

// server is a tankd that plays deathmatch and serves browsers.
type server struct {
	game, web string // its addresses
	kill      func() // with no goodbye

	mu  sync.Mutex
	log []logLine
}

type logLine struct{ Msg, Address, whole string }

// serve starts a server. The flags come after its usual ones, and so overrule them.
func serve(t *testing.T, flags ...string) *server {
	t.Helper()
	s := start(t, append([]string{
		"serve", "--listen", "127.0.0.1:0", "--web", "127.0.0.1:0", "--no-discovery",
		"--mode", "deathmatch", "--map", "testdata/yard.txt", "--seats", "2", "--time-limit", "3600",
	}, flags...)...)
	s.web, s.game = s.await(t, "serving browsers", 1).Address, s.await(t, "serving", 1).Address
	return s
}

// start runs tankd, and follows its log and its output.
func start(t *testing.T, args ...string) *server {
	t.Helper()
	command := exec.Command(built(t, "tankd.exe"), append(args, "--log-format", "json")...)
	log, err := command.StderrPipe()
	command.Stdout = command.Stderr
	if err := cmp.Or(err, command.Start()); err != nil {
		t.Fatal(err)
	}
	s := &server{kill: sync.OnceFunc(func() {
		_ = command.Process.Kill() // it may have ended
		_ = command.Wait()
	})}
	t.Cleanup(s.kill)
	go func() {
		for lines := bufio.NewScanner(log); lines.Scan(); {
			line := logLine{Msg: lines.Text(), whole: lines.Text()}
			_ = json.Unmarshal(lines.Bytes(), &line) // a complaint stays as it is
			s.mu.Lock()
			s.log = append(s.log, line)
			s.mu.Unlock()
		}
	}()
	t.Cleanup(func() {
		if s.mu.Lock(); t.Failed() {
			t.Logf("the server logged %+v", s.log)
		}
		s.mu.Unlock()
	})
	return s
}

// locked returns the flags for a password.
func locked(t *testing.T) []string {
	return []string{"--password-file", write(t, "password", password)}
}

func (s *server) link() string { return byName("http://" + s.web + "/") }

// logged returns the lines of the log that have a message.
func (s *server) logged(message string) []logLine {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(s.log), func(l logLine) bool { return l.Msg != message })
}

// saying returns the first line of the log or the output that holds a text, or "".
func (s *server) saying(text string) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, l := range s.log {
		if strings.Contains(l.whole, text) {
			return l.whole
		}
	}
	return ""
}

// await waits until a message has been logged so many times, and returns the last of those lines.
func (s *server) await(t *testing.T, message string, times int) logLine {
	t.Helper()
	eventually(t, "the server to log "+message, func() bool { return len(s.logged(message)) >= times })
	return s.logged(message)[times-1]
}

// serveStatic serves the static site from a plain file server, deep in its paths, and returns the link.
func serveStatic(t *testing.T) string {
	t.Helper()
	const folder = "/some/one/games/"
	files := httptest.NewServer(http.StripPrefix(folder, http.FileServer(http.Dir(built(t, "site")))))
	t.Cleanup(files.Close)
	return byName(files.URL) + folder
}

func (s *server) rooms(t *testing.T) []protocol.RoomInfo {
	t.Helper()
	list, err := client.ListRooms(t.Context(), s.game, client.Config{})
	if err != nil {
		t.Fatal(err)
	}
	return list.Rooms
}
