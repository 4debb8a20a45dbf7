//go:build !js

package main

import (
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	_ "net/http/pprof"
	"os"
	"regexp"
	"runtime"
	"runtime/pprof"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/playtest"
	"tankwar/cmd/tankwar/internal/render"
	"tankwar/game"
)

// With profiledVariable in its environment, the tests' executable is the game, and serves
// its profiles on loopback. So the real window can be profiled, and players' programs carry no profiler.
const profiledVariable = "TANKWAR_PROFILED"

// profiled makes a launch run this executable as the game.
func profiled(l playtest.Launch) playtest.Launch {
	l.Executable, l.Env = os.Args[0], append(l.Env, profiledVariable+"=1")
	return l
}

// fetch returns a page of a window that was launched profiled.
func fetch(tb testing.TB, w *playtest.Window, path string) []byte {
	tb.Helper()
	response, err := http.Get(regexp.MustCompile(`profiles at (\S+)`).FindStringSubmatch(w.Log())[1] + path)
	if err != nil {
		tb.Fatal(err)
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

// watch returns what the page of that name finds in a window's next ticks.
func watch[T any](tb testing.TB, w *playtest.Window, name string, ticks int) (found T) {
	tb.Helper()
	if err := json.Unmarshal(fetch(tb, w, fmt.Sprintf("/%s/%d", name, ticks)), &found); err != nil {
		tb.Fatal(err)
	}
	return found
}

func runProfiled() {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	var camera film
	render.OnDraw = camera.expose
	serveWatch("allocations", allocationsDuring)
	serveWatch("frames", camera.during)
	fmt.Fprintf(os.Stderr, "profiles at http://%v\n", listener.Addr())
	go func() { log.Fatal(http.Serve(listener, nil)) }()
	main()
}

// serveWatch adds a page for watch.
func serveWatch[T any](name string, during func(wait func()) T) {
	http.HandleFunc("/"+name+"/{ticks}", func(w http.ResponseWriter, r *http.Request) {
		ticks, _ := strconv.ParseInt(r.PathValue("ticks"), 10, 64) // watch wrote it
		found := during(func() {
			for end := ebiten.Tick() + ticks; ebiten.Tick() < end; {
				time.Sleep(time.Duration(end-ebiten.Tick()) * time.Second / game.TicksPerSecond)
			}
		})
		if err := json.NewEncoder(w).Encode(found); err != nil {
			log.Fatal(err)
		}
	})
}

// allocationsDuring records every allocation until wait returns, and none while it reads the profiles.
func allocationsDuring(wait func()) playtest.Allocations {
	read := func() playtest.Allocations {
		runtime.MemProfileRate = 0
		runtime.GC() // which publishes the counts
		var text strings.Builder
		_ = pprof.Lookup("heap").WriteTo(&text, 1) // a Builder does not fail
		return playtest.ReadAllocations(text.String())
	}
	before := read()
	runtime.MemProfileRate = 1
	wait()
	return read().Since(before)
}

// drawnFrame is where a frame showed the tanks and the shots.
type drawnFrame struct {
	At    time.Time
	Tanks []game.Tank
	Shots []game.Shot
}

// film keeps the frames that are drawn while it runs.
type film struct {
	mu      sync.Mutex
	running bool
	frames  []drawnFrame
}

func (f *film) expose(v *game.View) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.running {
		f.frames = append(f.frames, drawnFrame{time.Now(), slices.Clone(v.Tanks), slices.Clone(v.Shots)})
	}
}

func (f *film) during(wait func()) []drawnFrame {
	f.run(true)
	wait()
	return f.run(false)
}

// run starts or stops the film, and takes its frames.
func (f *film) run(running bool) (frames []drawnFrame) {
	f.mu.Lock()
	defer f.mu.Unlock()
	frames, f.frames, f.running = f.frames, nil, running
	return frames
}
