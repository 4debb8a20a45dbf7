package trial

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net"
	"runtime"
	"sync"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"tankwar/game"
	"tankwar/net/client"
	"tankwar/net/host"
	"tankwar/net/internal/impair"
)

// The tests in this file measure the whole process, so none is parallel.

const mib = 1 << 20

// memoryInUse returns the live heap and the stacks, in bytes.
func memoryInUse() (heap, stacks int64) {
	runtime.GC()
	runtime.GC() // pools empty over two cycles
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc), int64(stats.StackInuse)
}

func TestJunkReplaysAndIdleConnections(t *testing.T) {
	a := newArena(t, game.Deathmatch, impair.Conditions{})
	heapBefore, stacksBefore := memoryInUse()

	udp := must(net.Dial("udp", a.address.String()))
	defer udp.Close()
	a.relay.SetTap(func(network string, way impair.Direction, datagram []byte) {
		if network == "udp" && way == impair.Up {
			time.AfterFunc(100*ms, func() { _, _ = udp.Write(datagram) })
		}
	})
	ctx, stop := context.WithCancel(t.Context())
	var nuisances sync.WaitGroup
	defer nuisances.Wait()
	defer stop()
	nuisances.Go(func() { sendJunk(ctx, udp, a.address.String()) })
	idle := pick(200, 1000) // a short trial must fit a small limit on open files
	for range idle {
		conn := must(net.Dial("tcp", a.address.String()))
		nuisances.Go(func() { stayIdle(ctx, conn) })
	}

	r := a.play(pick(500*ms, 40*time.Second))
	heap, stacks := memoryInUse()
	grown, s := heap+stacks-heapBefore-stacksBefore, a.host.Stats()
	t.Logf("%d idle connections; %d datagrams and %d connections rejected; memory, with the sender's own, up %.1f MiB",
		idle, s.RejectedDatagrams, s.RejectedConnections, float64(grown)/mib)
	if grown > 48*mib || s.RejectedDatagrams == 0 || s.RejectedConnections == 0 {
		t.Error("memory must stay bounded, and the junk must have arrived")
	}
	if *full {
		checkTime(t, "p99 of the gap between snapshots", percentile(r.gaps, 99), 55*ms)
	}
	a.checkUnharmed(0)
}

// sendJunk sends about 5,000 datagrams and 100 connections of noise a second.
func sendJunk(ctx context.Context, udp net.Conn, address string) {
	source, noise := rand.NewChaCha8([32]byte{seed}), make([]byte, 1500)
	dice := rand.New(source)
	for ticks := time.Tick(10 * ms); ctx.Err() == nil; <-ticks {
		for range 50 {
			_, _ = source.Read(noise)
			_, _ = udp.Write(noise[:dice.IntN(len(noise))])
		}
		if conn, err := net.Dial("tcp", address); err == nil {
			_, _ = conn.Write(noise)
			conn.Close()
		}
	}
}

// stayIdle says nothing, and connects again whenever the host hangs up.
func stayIdle(ctx context.Context, conn net.Conn) {
	for err := error(nil); err == nil; conn, err = new(net.Dialer).DialContext(ctx, "tcp", conn.RemoteAddr().String()) {
		held := conn
		release := context.AfterFunc(ctx, func() { held.Close() })
		_, _ = held.Read(make([]byte, 1))
		release()
		held.Close()
	}
}

func TestJoinsAndLeavesLeaveNothing(t *testing.T) {
	const atOnce = 8
	h, address := startHost(t, host.Config{Setup: game.Setup{Mode: game.Deathmatch, Seed: seed}, Rooms: 4, StartAt: 1, MaxPerIP: -1})
	churn := func(visits int) {
		var visitors errgroup.Group
		visitors.SetLimit(atOnce)
		for range visits {
			visitors.Go(func() error { return visit(address.String()) })
		}
		if err := visitors.Wait(); err != nil {
			t.Fatal(err)
		}
		eventually(t, "an empty host", func() bool { s := h.Stats(); return s.Players+s.Away == 0 })
	}
	churn(atOnce) // some things are made on first use
	time.Sleep(pick(300*ms, time.Second))
	goroutinesBefore := runtime.NumGoroutine()
	heapBefore, _ := memoryInUse()

	visits := pick(150, 10_000)
	churn(visits)
	var heap int64
	eventually(t, "goroutines and heap back where they began", func() bool {
		heap, _ = memoryInUse()
		return runtime.NumGoroutine() <= goroutinesBefore && heap-heapBefore < mib/2
	})
	t.Logf("%d visits: goroutines from %d to %d, heap from %d KiB to %d KiB",
		visits, goroutinesBefore, runtime.NumGoroutine(), heapBefore>>10, heap>>10)
}

// visit joins, plays until its first snapshot, and leaves.
func visit(address string) error {
	c := client.Dial(address, client.Config{})
	defer func() {
		c.Close()
		<-c.Done()
	}()
	c.SetReady(true)
	for deadline := time.Now().Add(time.Minute); c.Match() == nil || c.Match().View == nil; time.Sleep(2 * ms) {
		if c.Update(); c.State() == client.Closed || time.Now().After(deadline) {
			return fmt.Errorf("a visitor saw no match: %w", c.Err())
		}
	}
	return nil
}
