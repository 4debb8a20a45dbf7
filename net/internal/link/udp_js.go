package link

import (
	"errors"
	"net/netip"
	"sync/atomic"
)

// A browser has no UDP. Leaving KCP out of its build also keeps the download small.

type hub struct{ rejected atomic.Uint64 }

func listenUDP(netip.AddrPort) (*hub, error)          { return new(hub), nil }
func (*hub) open(*Conn, uint32) (datagramPath, error) { return nil, errors.ErrUnsupported }
func (*hub) poll()                                    {}
func (*hub) close()                                   {}
func dialUDP(*Conn, uint32) (datagramPath, error)     { return nil, errors.ErrUnsupported }
