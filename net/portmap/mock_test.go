package portmap

import (
	"cmp"
	"encoding/binary"
	"encoding/xml"
	"fmt"
	"maps"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"testing"
)

// mock is a router that only keeps a list of its mappings, in either protocol.
type mock struct {
	outside       string
	refuses       bool
	onlyPermanent bool   // UPnP
	describedAt   string // UPnP: another address than its own
	taken         entry  // by another machine

	mu      sync.Mutex
	entries map[entry]uint16 // to inside ports
}

type entry struct {
	transport string
	port      uint16
}

// pmpLease, in seconds, is short so that a test sees it renewed.
const pmpLease = 2

func (m *mock) list() map[entry]uint16 {
	m.mu.Lock()
	defer m.mu.Unlock()
	return maps.Clone(m.entries)
}

// restart forgets every mapping, and comes back with another address.
func (m *mock) restart(outside string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.outside = outside
	clear(m.entries)
}

// answerEach serves a socket until the test ends.
func (m *mock) answerEach(t *testing.T, socket *net.UDPConn, answer func(request []byte) []byte) {
	m.entries = map[entry]uint16{}
	t.Cleanup(func() { socket.Close() })
	go func() {
		for buf := make([]byte, 1500); ; {
			n, from, err := socket.ReadFromUDP(buf)
			if err != nil {
				return
			}
			m.mu.Lock()
			_, _ = socket.WriteToUDP(answer(buf[:n]), from)
			m.mu.Unlock()
		}
	}()
}

func (m *mock) servePMP(t *testing.T) (switchOff func()) {
	socket, err := net.ListenUDP("udp4", &net.UDPAddr{IP: net.ParseIP(routerIP), Port: pmpPort})
	check(t, err)
	m.answerEach(t, socket, func(request []byte) []byte {
		answer := []byte{0, 128 + request[1], 0, 0, 0, 0, 0, 1}
		if request[1] == 0 {
			return append(answer, netip.MustParseAddr(m.outside).AsSlice()...)
		}
		inside := binary.BigEndian.Uint16(request[4:])
		e := entry{[]string{1: "UDP", 2: "TCP"}[request[1]], binary.BigEndian.Uint16(request[6:])}
		switch {
		case m.refuses:
			answer[3] = 2
		case binary.BigEndian.Uint32(request[8:]) == 0:
			maps.DeleteFunc(m.entries, func(old entry, to uint16) bool { return old.transport == e.transport && to == inside })
		default:
			if e == m.taken {
				e.port++
			}
			m.entries[e] = inside
		}
		answer = binary.BigEndian.AppendUint16(binary.BigEndian.AppendUint16(answer, inside), e.port)
		return binary.BigEndian.AppendUint32(answer, pmpLease)
	})
	return func() { socket.Close() }
}

const (
	description = `<?xml version="1.0" encoding="ISO-8859-1"?><root xmlns="urn:schemas-upnp-org:device-1-0"><device><serviceList>
<service><serviceType>urn:schemas-upnp-org:service:WANIPConnection:1</serviceType><controlURL>/idle</controlURL></service>
<service><serviceType>urn:schemas-upnp-org:service:WANPPPConnection:1</serviceType><controlURL>/control</controlURL></service>
</serviceList></device></root>`
	envelope = `<s:Envelope xmlns:s="http://schemas.xmlsoap.org/soap/envelope/"><s:Body>%s</s:Body></s:Envelope>`
	fault    = `<s:Fault><detail><UPnPError><errorCode>%d</errorCode></UPnPError></detail></s:Fault>`
)

func (m *mock) serveUPnP(t *testing.T) {
	listener, err := net.Listen("tcp", cmp.Or(m.describedAt, routerIP)+":0")
	check(t, err)
	lan, err := net.InterfaceByName("lan")
	check(t, err)
	socket, err := net.ListenMulticastUDP("udp4", lan, &net.UDPAddr{IP: net.IPv4(239, 255, 255, 250), Port: 1900})
	check(t, err)
	m.answerEach(t, socket, func([]byte) []byte {
		return fmt.Appendf(nil, "HTTP/1.1 200 OK\r\nST: upnp:rootdevice\r\nUSN: mock\r\nLOCATION: http://%s/\r\n\r\n", listener.Addr())
	})
	server := &http.Server{Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/":
			fmt.Fprint(w, description)
		case "/idle":
			fmt.Fprintf(w, envelope, "<r><NewExternalIPAddress/></r>")
		default:
			fmt.Fprintf(w, envelope, m.control(r))
		}
	})}
	go server.Serve(listener) //nolint:errcheck // it ends at Close
	t.Cleanup(func() { server.Close() })
}

func (m *mock) control(r *http.Request) (answer string) {
	var request struct {
		Body struct {
			Action struct {
				XMLName                          xml.Name
				NewProtocol, NewInternalClient   string
				NewExternalPort, NewInternalPort uint16
				NewLeaseDuration                 int
			} `xml:",any"`
		}
	}
	_ = xml.NewDecoder(r.Body).Decode(&request) // else it is refused below
	m.mu.Lock()
	defer m.mu.Unlock()
	a := request.Body.Action
	switch e := (entry{a.NewProtocol, a.NewExternalPort}); {
	case a.XMLName.Local == "GetExternalIPAddress":
		return "<r><NewExternalIPAddress>" + m.outside + "</NewExternalIPAddress></r>"
	case a.XMLName.Local == "DeletePortMapping":
		delete(m.entries, e)
	case m.refuses || !strings.HasPrefix(r.RemoteAddr, a.NewInternalClient+":"):
		return fmt.Sprintf(fault, 606)
	case e == m.taken:
		return fmt.Sprintf(fault, portConflict)
	case m.onlyPermanent && a.NewLeaseDuration != 0:
		return fmt.Sprintf(fault, onlyPermanentLeases)
	default:
		m.entries[e] = a.NewInternalPort
	}
	return "<r/>"
}
