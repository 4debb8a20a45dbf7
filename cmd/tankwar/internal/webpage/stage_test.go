//go:build !js

package webpage_test

import (
	"bufio"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"tankwar/game"
	"tankwar/net/client"
)

const (
	password = "open sesame"
	patience = 60 * time.Second // for any one thing, on a busy machine that draws in software
)

func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting for", what)
		}
	}
}

func goCommand(t *testing.T, args ...string) {
	t.Helper()
	if out, err := exec.CommandContext(t.Context(), "go", args...).CombinedOutput(); err != nil {
		t.Fatalf("go %s: %v\n%s", args, err, out)
	}
}

// buildServer builds the web client and a tankd that carries it, as a release
// does, but through an overlay, so that nothing is written among the sources.
func buildServer(t *testing.T) (program string) {
	t.Helper()
	dir := t.TempDir()
	goCommand(t, "run", "tankwar/net/web/internal/build", "-out", dir)
	embedded, err := filepath.Abs("../../../../net/web/client")
	if err != nil {
		t.Fatal(err)
	}
	replace := map[string]string{}
	for _, name := range []string{"tankwar.wasm.gz", "wasm_exec.js"} {
		replace[filepath.Join(embedded, name)] = filepath.Join(dir, name)
	}
	overlay, _ := json.Marshal(map[string]map[string]string{"Replace": replace})
	program = filepath.Join(dir, "tankd.exe")
	goCommand(t, "build", "-overlay", write(t, overlay), "-o", program, "tankwar/cmd/tankd")

	if info, err := os.Stat(filepath.Join(dir, "tankwar.wasm.gz")); err != nil || info.Size() > 9e6 {
		t.Errorf("the web client is missing or over 9 MB: %+v, %v", info, err)
	}
	return program
}

func write(t *testing.T, content []byte) (path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// serve starts a server whose match begins with two players, and returns its two addresses.
func serve(t *testing.T, program string) (gameAddress, webAddress string) {
	t.Helper()
	server := exec.CommandContext(t.Context(), program, "serve", "--listen", "127.0.0.1:0", "--web", "127.0.0.1:0",
		"--mode", "deathmatch", "--map", "testdata/yard.txt", "--seats", "2", "--start-at", "2", "--time-limit", "3600",
		"--password-file", write(t, []byte(password)))
	log, err := server.StderrPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() }) // the test's context has killed it
	lines := bufio.NewScanner(log)
	address := func(message string) string {
		for pattern := regexp.MustCompile(`msg="?` + message + `"? .*address=(\S+)`); lines.Scan(); {
			if found := pattern.FindStringSubmatch(lines.Text()); found != nil {
				return found[1]
			}
			t.Log(lines.Text())
		}
		t.Fatal("tankd stopped")
		return ""
	}
	webAddress = address("serving browsers")
	return address("serving"), webAddress
}

// witness is a bot that joins as a desktop does, patrols, and watches the other tank.
type witness struct {
	mu     sync.Mutex
	client *client.Client
	other  game.Tank
	driven [4]int // px that the other tank has gone, by game.Direction
	fired  bool
}

func newWitness(t *testing.T, address string) *witness {
	w := &witness{client: client.Dial(address, client.Config{Names: []string{"Desktop"}, Password: password})}
	w.client.SetReady(true)
	var running sync.WaitGroup
	running.Go(func() {
		defer w.client.Close()
		for ticks := time.Tick(time.Second / game.TicksPerSecond); t.Context().Err() == nil; <-ticks {
			w.tick()
		}
	})
	t.Cleanup(running.Wait)
	return w
}

func (w *witness) tick() {
	w.mu.Lock()
	defer w.mu.Unlock()
	m := w.client.Match()
	if m == nil || m.View == nil || len(m.Seats) == 0 {
		w.client.Update()
		return
	}
	now := m.View.Tanks[1-m.Seats[0]]
	if w.other.Life == game.Alive {
		w.driven[now.Facing] += max(now.Pos.Sub(w.other.Pos).Dot(now.Facing.Step(1)), 0)
	}
	w.other, w.fired = now, w.fired || now.Firing
	w.client.Update([]game.Input{game.KeyUp, game.KeyDown}[m.View.Tick/60%2])
}

// sees waits until the witness has seen something.
func (w *witness) sees(t *testing.T, what string, done func() bool) {
	t.Helper()
	eventually(t, what, func() bool {
		w.mu.Lock()
		defer w.mu.Unlock()
		return done()
	})
}

// seesDriving waits until the other tank has gone half a cell that way, since the match began.
func (w *witness) seesDriving(t *testing.T, d game.Direction) {
	t.Helper()
	w.sees(t, "the browser's tank to drive", func() bool { return w.driven[d] >= game.CellSize/2 })
}

func (w *witness) hears(t *testing.T, name, text string) {
	t.Helper()
	w.sees(t, name+" to say "+text, func() bool {
		for _, line := range w.client.Log() {
			if line.Name == name && strings.Contains(line.Text, text) {
				return true
			}
		}
		return false
	})
}

func (w *witness) say(text string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.client.Say(text)
}
