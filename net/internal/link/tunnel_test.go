package link

import (
	"bytes"
	"encoding/binary"
	"net"
	"testing"

	"github.com/xtaci/kcp-go/v5"
)

// tap is a tunnel that shows what kcp-go writes, before anything is done to it.
type tap struct {
	tunnel
	packets chan []byte
}

func (t *tap) WriteTo(packet []byte, _ net.Addr) (int, error) {
	select {
	case t.packets <- bytes.Clone(packet):
	default:
	}
	return len(packet), nil
}

func tappedSession(t *testing.T) (*kcp.UDPSession, *tap) {
	wire := &tap{packets: make(chan []byte, 64)}
	session := must(kcp.NewConn3(0x01020304, stableAddress{}, nil, fecDataShards, fecParityShards, wire))
	session.SetNoDelay(kcpNoDelay, kcpInterval, kcpFastResend, kcpNoCongest)
	t.Cleanup(func() { session.Close() })
	return session, wire
}

// None of this is in kcp-go's documented interface, so an upgrade may break it.
func TestWhatTheTunnelAssumesOfKCPsPackets(t *testing.T) {
	const conversation = "\x04\x03\x02\x01"
	session, wire := tappedSession(t)

	if err := session.SendOOB([]byte("state")); err != nil {
		t.Fatal(err)
	}
	state := <-wire.packets
	if fecKind(state) != fecOutOfBand || string(state[fecHeader:]) != conversation+"state" {
		t.Errorf("out of band: %x", state)
	}

	// With no acknowledgement it goes on sending, and parity follows a run of data.
	var data []byte
	for parity := false; !parity; {
		must(session.Write([]byte("event")))
		switch packet := <-wire.packets; fecKind(packet) {
		case fecParity:
			parity = true
		case fecData:
			if data == nil {
				data = packet
			}
		default:
			t.Fatalf("a packet of an unknown kind: %x", packet)
		}
	}
	segment := data[fecHeader:]
	if string(segment[:4]) != conversation || fecKind(segment) != kcp.IKCP_CMD_PUSH ||
		binary.LittleEndian.Uint32(segment[segmentLengthOffset:]) != 5 || string(segment[kcp.IKCP_OVERHEAD:]) != "event" {
		t.Errorf("data: %x", data)
	}

	// A session with FEC on takes a segment without the header, and delivers at once.
	receiver, in := tappedSession(t)
	var gotState string
	if err := receiver.SetOOBHandler(func(body []byte) { gotState = string(body) }); err != nil {
		t.Fatal(err)
	}
	in.push(state, stableAddress{}, nil)
	in.push(segment, stableAddress{}, nil)
	buf := make([]byte, 16)
	if n, err := receiver.TryRead(buf); string(buf[:n]) != "event" || gotState != "state" {
		t.Errorf("received the event %q (%v) and the state %q", buf[:n], err, gotState)
	}
}
