//go:build !js

package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// stopLimit is how long a program has to end once it is asked to. It is longer
// than the limits on goodbyes, replays and the log taken together.
const stopLimit = 6 * time.Second

// UntilStopped returns a context that ends when the program is asked to stop: by
// Ctrl+C, SIGTERM, or the closing of its terminal or Windows console. If the program
// is still there after stopLimit, blocked on its output perhaps, it ends with status 1.
// From the call on, a write to a closed pipe is an error and kills nothing.
func UntilStopped() context.Context {
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) // Ignore would pass to child processes

	requests := make(chan os.Signal, 1)
	signal.Notify(requests, os.Interrupt, syscall.SIGTERM) // on Windows, a closed console is SIGTERM
	// Under nohup, the user wants it to outlive the terminal.
	if !signal.Ignored(syscall.SIGHUP) {
		signal.Notify(requests, syscall.SIGHUP)
	}
	ctx, cancel := context.WithCancel(context.Background())
	go func() {
		<-requests // later ones change nothing: a terminal that closes sends two
		cancel()
		time.Sleep(stopLimit)
		os.Exit(1)
	}()
	return ctx
}
