package screen

import (
	"context"
	"io"
	"net"
	"slices"
	"strings"
	"testing"

	"tankwar/cmd/tankwar/internal/hud"
	"tankwar/cmd/tankwar/internal/playtest"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/net/host"
)

// serve runs a server on loopback until the test ends.
func serve(t *testing.T, config host.Config) net.Addr {
	t.Helper()
	server, err := host.New(config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { server.Close() })
	addr, err := server.Listen("127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	return addr
}

// mortalHost passes TCP on to a host until kill is called. From then on its port
// refuses connections, as that of a killed program does.
func mortalHost(t *testing.T, to string) (address string, kill func()) {
	t.Helper()
	l, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	alive, end := context.WithCancel(t.Context())
	kill = func() { l.Close(); end() }
	t.Cleanup(kill)
	go func() {
		for in, err := l.Accept(); err == nil; in, err = l.Accept() {
			context.AfterFunc(alive, func() { in.Close() })
			if out, err := net.Dial("tcp", to); err == nil {
				go func() { _, _ = io.Copy(out, in); out.Close() }()
				go io.Copy(in, out) //nolint:errcheck // it ends with either side
			}
		}
	}()
	return l.Addr().String(), kill
}

func TestAKilledHostGetsACountdownAButtonAndANextStep(t *testing.T) {
	t.Parallel()
	addr := serve(t, host.Config{})
	address, kill := mortalHost(t, addr.String())
	_, guest := atTitle(t, playtest.NewApp(t, "en"))
	joinAt(guest, address)
	guest.WaitPage("lobby")
	kill()
	guest.Wait("a countdown and a way out", func(s playtest.Screen) bool {
		var counts, leaves bool
		for _, i := range s.Items {
			counts = counts || strings.HasSuffix(i.Text, "Reconnecting… 2:00") || strings.Contains(i.Text, "Reconnecting… 1:")
			leaves = leaves || i.Target && i.Text == "Leave"
		}
		return counts && leaves
	})
	guest.WaitText("outage.next_step")
	guest.Choose("outage.again")
	guest.WaitText("code.refused")
}

func TestTheOutageBannerLeavesABattlesTopBarInView(t *testing.T) {
	t.Parallel()
	addr := serve(t, host.Config{})
	address, kill := mortalHost(t, addr.String())
	a := playtest.NewApp(t, "en")
	_, guest := atTitle(t, a)
	joinAt(guest, address)
	guest.Choose("lobby.start")
	guest.WaitPage("battle")
	kill()
	guest.WaitText("outage.advice")
	for _, shape := range playtest.Shapes() {
		guest.Resize(shape.Window)
		items := guest.Screen().Items
		banner := items[slices.IndexFunc(items, func(i ui.Item) bool { return strings.Contains(i.Text, "Reconnecting") })]
		if bar := hud.Arrange(a.Metrics(), game.Classic).Clear.Min.Y; banner.Rect.Min.Y < bar {
			t.Errorf("at %s the banner is at %v, and the bar ends at %d", shape.Name, banner.Rect, bar)
		}
	}
}
