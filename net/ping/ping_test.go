package ping

import (
	"context"
	"net/netip"
	"os"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"tankwar/net/internal/netns"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func TestFigureComesAndGoes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		steps := []struct {
			name        string
			reply, want time.Duration
		}{
			{"no answer yet", 0, 0},
			{"an answer", 7, 7},
			{"one loss", 0, 7},
			{"two losses", 0, 7},
			{"three losses", 0, 0},
			{"back again", 9, 9},
		}
		ctx, cancel := context.WithCancel(t.Context())
		m, start := &Meter{cancel: cancel}, time.Now()
		defer m.Close()
		go m.run(ctx, func(raw bool) (time.Duration, error) {
			if !raw {
				return 0, os.ErrPermission
			}
			return steps[min(int(time.Since(start)/interval), len(steps)-1)].reply, nil
		})
		for _, step := range steps {
			synctest.Wait()
			if rtt, ok := m.RTT(); rtt != step.want || ok != (step.want > 0) {
				t.Errorf("%s: RTT() = %v, %v, want %v", step.name, rtt, ok, step.want)
			}
			time.Sleep(interval)
		}
	})
}

func TestNoAddressHasNoFigure(t *testing.T) {
	m := Start(netip.Addr{})
	defer m.Close()
	if _, ok := m.RTT(); ok {
		t.Error("a figure from nowhere")
	}
}

func TestRealEchoOnLoopback(t *testing.T) {
	if !netns.Isolate(t) {
		return
	}
	// A new namespace grants no datagram socket, so this takes the raw one.
	for _, host := range []string{"127.0.0.1", "::1"} {
		m := Start(netip.MustParseAddr(host))
		defer m.Close()
		for deadline := time.Now().Add(20 * time.Second); ; time.Sleep(5 * time.Millisecond) {
			if _, ok := m.RTT(); ok {
				break
			}
			if time.Now().After(deadline) {
				t.Fatalf("no echo from %s", host)
			}
		}
	}

	// The setting belongs to this namespace alone.
	if err := os.WriteFile("/proc/sys/net/ipv4/ping_group_range", []byte("0 0"), 0); err != nil {
		t.Fatal(err)
	}
	if rtt, err := echo(t.Context(), netip.MustParseAddr("127.0.0.1"), false); rtt <= 0 {
		t.Errorf("no echo on an unprivileged socket: %v", err)
	}
}
