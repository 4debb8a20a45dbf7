package logqueue

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"strings"
	"testing"
	"testing/slogtest"
	"testing/synctest"
	"time"
)

// gated is a handler whose every method waits until open is closed.
type gated struct {
	next slog.Handler
	open chan struct{}
}

func (g gated) Enabled(ctx context.Context, level slog.Level) bool {
	<-g.open
	return g.next.Enabled(ctx, level)
}

func (g gated) Handle(ctx context.Context, r slog.Record) error {
	<-g.open
	return g.next.Handle(ctx, r)
}

func (g gated) WithAttrs(attrs []slog.Attr) slog.Handler {
	<-g.open
	return g.next.WithAttrs(attrs)
}

func (g gated) WithGroup(name string) slog.Handler {
	<-g.open
	return g.next.WithGroup(name)
}

func TestABlockedLogHoldsNobodyUpAndCountsWhatItLoses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out bytes.Buffer
		blocked := gated{slog.NewTextHandler(&out, nil), make(chan struct{})}
		h := New(blocked, slog.LevelInfo)
		log := slog.New(h).With("room", 1).WithGroup("line")
		log.Info("first")
		synctest.Wait()
		for n := range maxWaiting + 7 {
			log.Info("next", "n", n)
		}
		began := time.Now()
		h.Flush()
		if h.Flush(); time.Since(began) != flushLimit || h.Lost() != 7 {
			t.Errorf("waited %v and lost %d", time.Since(began), h.Lost())
		}
		close(blocked.open)
		synctest.Wait()
		last := fmt.Sprintf("room=1 line.n=%d\n", maxWaiting-1)
		if text := out.String(); strings.Count(text, "\n") != maxWaiting+2 || strings.Count(text, " lost=7\n") != 1 || !strings.HasSuffix(text, last) {
			t.Errorf("got %d lines, which begin %.300q", strings.Count(text, "\n"), text)
		}
	})
}

// flaky fails while it is broken.
type flaky struct {
	bytes.Buffer
	broken bool
}

func (f *flaky) Write(p []byte) (int, error) {
	if f.broken {
		return 0, io.ErrClosedPipe
	}
	return f.Buffer.Write(p)
}

func TestLinesThatCouldNotBeWrittenAreReportedLater(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		out := &flaky{broken: true}
		h := New(slog.NewTextHandler(out, nil), slog.LevelDebug)
		log := slog.New(New(h, slog.LevelDebug))
		log.Info("one")
		log.Debug("declined, and so not lost")
		log.Info("two")
		h.Flush()
		out.broken = false
		log.Info("three")
		h.Flush()
		if text := out.String(); h.Lost() != 2 || !strings.Contains(text, "three") || !strings.HasSuffix(text, " lost=2\n") {
			t.Errorf("lost %d, and wrote %q", h.Lost(), text)
		}
	})
}

func TestItKeepsTheRulesOfAHandler(t *testing.T) {
	var out bytes.Buffer
	var h *Handler
	slogtest.Run(t, func(*testing.T) slog.Handler {
		out.Reset()
		h = New(slog.NewJSONHandler(&out, nil), slog.LevelInfo)
		return h
	}, func(t *testing.T) (line map[string]any) { // the type that slogtest asks for
		h.Flush()
		if err := json.Unmarshal(out.Bytes(), &line); err != nil {
			t.Fatal(err)
		}
		return line
	})
}
