package trial

import (
	"bytes"
	"encoding/binary"
	"os"
	"sync"
	"testing"

	"golang.org/x/sys/unix"
)

// wiretap reads all that crosses the test's own namespace until the test ends, and fails it
// if any of that is plain text.
func wiretap(t *testing.T) {
	everything := binary.NativeEndian.Uint16([]byte{0, unix.ETH_P_ALL})
	tap := os.NewFile(uintptr(must(unix.Socket(unix.AF_PACKET, unix.SOCK_DGRAM|unix.SOCK_NONBLOCK|unix.SOCK_CLOEXEC, int(everything)))), "tap")
	plain := map[string]string{
		"a name or chat": marker, "a control line": "VK_CONN", "a signal": "typ host", "a request to the relay": `"role"`,
		"a KCP header": "\xff\xff\xff\xff\xf3\x00",
	}
	datagrams := 0
	var reader sync.WaitGroup
	reader.Go(func() {
		for packet := make([]byte, 1<<16); ; {
			n, err := tap.Read(packet)
			if err != nil {
				return
			}
			if isUDP := packet[0]>>4 == 4 && packet[9] == unix.IPPROTO_UDP; isUDP {
				datagrams++
			}
			for what, text := range plain {
				if bytes.Contains(packet[:n], []byte(text)) {
					t.Errorf("%s crossed the network in the clear: %q", what, packet[:n])
					return
				}
			}
		}
	})
	t.Cleanup(func() {
		tap.Close()
		if reader.Wait(); datagrams == 0 {
			t.Error("the wiretap saw no datagram")
		}
	})
}
