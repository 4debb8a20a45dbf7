package link

import (
	"net"
	"sync/atomic"
)

// A browser has no UDP. Leaving KCP out of its build also keeps the download small.

type hub struct{ rejected atomic.Uint64 }

func newHub([]net.PacketConn) *hub                   { return new(hub) }
func (*hub) open(*Conn, uint32) datagramPath         { return nil }
func (*hub) poll()                                   {}
func (*hub) close()                                  {}
func (Path) openUDP(*Conn, uint32) datagramPath      { return nil }
func (*scouting) openUDP(*Conn, uint32) datagramPath { return nil }
