//go:build !js

package webpage_test

import (
	"bytes"
	"flag"
	"math/rand/v2"
	"net"
	"slices"
	"testing"
	"time"

	"github.com/ysmood/gson"
)

var lossTrial = flag.Duration("loss-trial", 0, "how long to measure a browser's snapshots on a bad link")

// detour makes the page reach the host's first IPv4 candidate through lossyPort, and no other way.
const detour = `window.RTCPeerConnection = class extends RTCPeerConnection {
		set onicecandidate(_) {}
		async addIceCandidate(c) {
			const fields = c.candidate.split(" ");
			if (fields[4] != "127.0.0.1") return;
			fields[5] = await lossyPort(+fields[5]);
			return super.addIceCandidate({ ...c, candidate: fields.join(" ") });
		}
	};`

// lossyPort returns a port on loopback that leads to another, with a round trip of 100 ms
// and a tenth of the datagrams lost each way.
func lossyPort(t *testing.T, to int) (int, error) {
	host := &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1), Port: to}
	socket, err := net.ListenUDP("udp", &net.UDPAddr{IP: host.IP})
	if err != nil {
		return 0, err
	}
	t.Cleanup(func() { socket.Close() })
	go func() {
		var browser *net.UDPAddr
		dice := rand.New(rand.NewPCG(1, 2))
		for buf := make([]byte, 2048); ; {
			n, from, err := socket.ReadFromUDP(buf)
			if err != nil {
				return
			}
			datagram, onward := bytes.Clone(buf[:n]), host
			if from.Port == host.Port {
				onward = browser
			} else {
				browser = from
			}
			if dice.Float64() >= 0.1 {
				time.AfterFunc(50*time.Millisecond, func() { _, _ = socket.WriteToUDP(datagram, onward) })
			}
		}
	}()
	return socket.LocalAddr().(*net.UDPAddr).Port, nil
}

func TestSnapshotGapsOnABadLink(t *testing.T) {
	if *lossTrial == 0 {
		t.Skip("a measurement: give -loss-trial 60s")
	}
	s, b := serve(t), openBrowser(t, phone)
	b.MustExpose("lossyPort", func(to gson.JSON) (any, error) { return lossyPort(t, to.Int()) })
	b.MustEvalOnNewDocument(detour)
	b.open(s.link())
	b.join()
	b.press("lobby", "Ready")
	b.shows("battle", "")
	b.await(`document.body.dataset.path == "direct webrtc"`)
	b.MustEval(`() => { window.snapshotGaps = [] }`)
	time.Sleep(*lossTrial)
	var gaps []float64
	for _, gap := range b.MustEval(`() => snapshotGaps`).Arr() {
		gaps = append(gaps, gap.Num())
	}
	slices.Sort(gaps)
	p99 := gaps[len(gaps)*99/100]
	t.Logf("%.1f snapshots a second; gaps: median %.0f ms, p99 %.0f ms, longest %.0f ms",
		float64(len(gaps))/lossTrial.Seconds(), gaps[len(gaps)/2], p99, gaps[len(gaps)-1])
	if p99 > 70 {
		t.Error("the p99 is over 70 ms")
	}
}
