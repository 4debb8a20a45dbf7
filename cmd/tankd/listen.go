package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"

	"tankwar/net/host"
	"tankwar/net/logqueue"
)

// listenError words a server's or a relay's failure to listen. The two share ErrPortInUse.
func listenError(err error) error {
	if errors.Is(err, host.ErrPortInUse) {
		return fmt.Errorf("%w: stop the program that has it, or choose another with --listen", err)
	}
	return fmt.Errorf("--listen: %w", err)
}

// stayUp prints that a server or a relay is ready, and returns when it is asked to stop.
func stayUp(ctx context.Context, out io.Writer, queue *logqueue.Handler, ready string) {
	go func() { // out may be blocked
		queue.Flush() // whoever waits for this line finds the other addresses in the log
		fmt.Fprint(out, ready)
	}()
	<-ctx.Done()
	slog.New(queue).Info("shutting down")
}
