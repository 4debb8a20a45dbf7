//go:build unix

package host

import (
	"errors"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"tankwar/net/replay"
)

func TestALogThatNobodyReadsStopsNeitherPlayNorClose(t *testing.T) {
	unread, log := io.Pipe()
	defer unread.Close()
	p := newGathering(t, Config{Log: slog.New(slog.NewTextHandler(log, nil))})
	ada := p.join("Ada")
	ada.Start()
	p.until("some ticks", func() bool { return p.host.Stats().Ticks > 10 })
	p.host.Close()
}

func TestADiskThatHangsStopsNeitherPlayNorClose(t *testing.T) {
	// A named pipe that is full stands for the disk.
	path := filepath.Join(t.TempDir(), "disk")
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	disk, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer disk.Close()
	if err := disk.SetWriteDeadline(time.Now().Add(time.Second)); err != nil {
		t.Skip("it needs a named pipe that takes deadlines:", err)
	}
	if _, err := disk.Write(make([]byte, 2<<20)); !errors.Is(err, os.ErrDeadlineExceeded) {
		t.Fatal(err)
	}

	p := newGathering(t, Config{RecordDir: t.TempDir()})
	p.join("Ada").Start()
	p.until("some ticks", func() bool { return p.host.Stats().Ticks > 10 })
	r := p.host.rooms[0]
	r.call(func() {
		for range maxUnsaved {
			r.stopRecording(nil)
			r.match.recorder, err = replay.Create(path, r.match.replayHeader())
		}
		r.stopRecording(nil)
		if r.startRecording(); r.match.recorder != nil {
			t.Error("replays pile up without a limit")
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	ticks := p.host.Stats().Ticks
	p.until("more ticks", func() bool { return p.host.Stats().Ticks > ticks+10 })
	p.host.Close()
}
