package cli

import (
	"log/slog"
	"os"

	"tankwar/net/logqueue"
)

// StartLog makes the default logger write to standard error, as text or as JSON,
// without ever making its caller wait. Flush the result before the program ends.
func StartLog(level slog.Level, asJSON bool) *logqueue.Handler {
	options := &slog.HandlerOptions{Level: level}
	var handler slog.Handler = slog.NewTextHandler(os.Stderr, options)
	if asJSON {
		handler = slog.NewJSONHandler(os.Stderr, options)
	}
	queue := logqueue.New(handler, level)
	slog.SetDefault(slog.New(queue))
	return queue
}
