//go:build unix

package main

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"syscall"
	"testing"
	"time"

	"tankwar/cmd/internal/need"
	"tankwar/net/client"
	"tankwar/net/protocol"
	"tankwar/net/replay"
)

// Programs inherit a signal that is ignored, as SIGHUP is where the tests run under
// nohup, but not one that is caught.
func init() {
	if os.Getenv(runAsTankd) == "" && signal.Ignored(syscall.SIGHUP) {
		signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP)
	}
}

// unreadPipe returns the writing end of a pipe that is full, or whose reader has gone.
func unreadPipe(t *testing.T, readerGone bool) *os.File {
	r, w, err := os.Pipe()
	check(t, err)
	t.Cleanup(func() { r.Close(); w.Close() })
	if readerGone {
		r.Close()
		return w
	}
	check(t, w.SetWriteDeadline(time.Now().Add(time.Second)))
	if n, err := w.Write(make([]byte, 2<<20)); n == 0 || !errors.Is(err, os.ErrDeadlineExceeded) {
		t.Fatalf("the pipe took %d bytes and did not fill: %v", n, err)
	}
	return w
}

// player is a client that is always ready to play.
type player struct {
	*client.Client
	t *testing.T
}

func join(t *testing.T, address string) player {
	p := player{client.Dial(address, client.Config{}), t}
	t.Cleanup(p.Close)
	p.until("the lobby", func() bool { return p.Lobby() != nil })
	p.SetReady(true)
	return p
}

func (p player) until(what string, done func() bool) {
	p.t.Helper()
	for end := time.Now().Add(time.Minute); !done(); p.Update() {
		if time.Now().After(end) {
			p.t.Fatalf("waited in vain for %s; the client's error is %v", what, p.Err())
		}
		time.Sleep(10 * time.Millisecond)
	}
}

func (p player) untilTick(tick uint32) {
	p.t.Helper()
	p.until("the match to run", func() bool { m := p.Match(); return m != nil && m.View != nil && m.View.Tick >= tick })
}

func TestEverySignalEndsTheServerCleanlyWhateverItsOutputDoes(t *testing.T) {
	t.Parallel()
	tests := map[string]func(*testing.T){}
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		for _, fault := range []string{"log blocked", "log closed", "output blocked", "output closed"} {
			tests[signal.String()+", "+fault] = func(t *testing.T) {
				store := replay.Store{Dir: t.TempDir()}
				server := thisBuild.command(t, "serve", "--listen", "127.0.0.1:0", "--record", store.Dir)
				unread, working := unreadPipe(t, strings.HasSuffix(fault, "closed")), server.StdoutPipe
				if strings.HasPrefix(fault, "log") {
					server.Stderr = unread
				} else {
					server.Stdout, working = unread, server.StderrPipe
				}
				p := join(t, launch(t, server, working))
				p.untilTick(30)

				check(t, server.Process.Signal(signal))
				p.until("the goodbye", func() bool { return p.Err() != nil })
				if err := server.Wait(); err != nil || p.Err().Code != protocol.HostClosed {
					t.Errorf("the server ended with %v, and the player with %v", err, p.Err())
				}
				entries, err := store.List()
				if err != nil || len(entries) != 1 {
					t.Fatalf("got the replays %v, %v", entries, err)
				}
				if r, err := replay.Open(entries[0].Path); err != nil || !r.Complete {
					t.Errorf("the replay is unfinished: %v", err)
				}
			}
		}
	}
	allAtOnce(t, tests)
}

func TestAServerUnderNohupOutlivesItsTerminal(t *testing.T) {
	t.Parallel()
	server := append(program{need.Program(t, "nohup")}, thisBuild...).command(t, "serve", "--listen", "127.0.0.1:0")
	address := launch(t, server, server.StdoutPipe)
	check(t, server.Process.Signal(syscall.SIGHUP))
	join(t, address).untilTick(30)
}

func TestBotsLeaveAndEndOnASignal(t *testing.T) {
	t.Parallel()
	// stop sends SIGHUP to a bot in a match, sees it say goodbye, and waits for its end.
	stop := func(t *testing.T, prepare func(bots *exec.Cmd)) error {
		s := startServer(t, "--start-at", "2")
		bots := thisBuild.command(t, "bots", s.address, "--duration", "1h")
		prepare(bots)
		check(t, bots.Start())
		p := join(t, s.address)
		p.untilTick(120)
		check(t, bots.Process.Signal(syscall.SIGHUP))
		p.until("the bot's goodbye", func() bool {
			s.mu.Lock()
			defer s.mu.Unlock()
			return strings.Contains(s.log.String(), "msg="+string(protocol.Left))
		})
		return bots.Wait()
	}
	allAtOnce(t, map[string]func(*testing.T){
		"with a report": func(t *testing.T) {
			var out bytes.Buffer
			if err := stop(t, func(bots *exec.Cmd) { bots.Stdout = &out }); err != nil || !strings.Contains(out.String(), "1 joined") {
				t.Errorf("got %v and %q", err, &out)
			}
		},
		"with the output blocked": func(t *testing.T) {
			err := stop(t, func(bots *exec.Cmd) { bots.Stdout = unreadPipe(t, false) })
			if exit, ok := errors.AsType[*exec.ExitError](err); !ok || exit.ExitCode() != 1 {
				t.Errorf("got %v, want status 1 for the lost report", err)
			}
		},
	})
}
