package link

import (
	"encoding/binary"
	"net/netip"
	"strconv"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// The socket never blocks, so these calls can go unannounced to Go's scheduler.
// An announced one restarts its monitor thread, which then wakes every 20 µs.

// batchSize is how many datagrams one system call reads.
const batchSize = 32

// batch is the memory that recvmmsg(2) fills.
type batch struct {
	headers [batchSize]struct {
		unix.Msghdr
		size uint32
	}
	slots [batchSize]struct {
		vector  unix.Iovec
		from    socketAddress
		control struct {
			unix.Cmsghdr
			arrived unix.Timespec
		}
		data [readSize]byte
	}
}

// receive delivers the datagrams that are waiting, up to batchSize, and counts them.
func (b *batch) receive(s *batchSocket) int {
	for i := range b.headers {
		header, slot := &b.headers[i], &b.slots[i]
		slot.vector.Base = &slot.data[0]
		slot.vector.SetLen(len(slot.data))
		header.Msghdr = unix.Msghdr{
			Name: &slot.from[0], Namelen: uint32(len(slot.from)),
			Iov: &slot.vector, Iovlen: 1,
			Control: (*byte)(unsafe.Pointer(&slot.control)),
		}
		header.SetControllen(int(unsafe.Sizeof(slot.control)))
	}
	n, _, errno := unix.RawSyscall6(unix.SYS_RECVMMSG, uintptr(s.fd),
		uintptr(unsafe.Pointer(&b.headers)), batchSize, unix.MSG_DONTWAIT, 0, 0)
	if errno != 0 {
		return 0
	}
	now := time.Now()
	for i := range n {
		header, slot := &b.headers[i], &b.slots[i]
		a := arrival{datagram: slot.data[:header.size], from: endpoint{via: s, ip: slot.from.get()}}
		if header.Controllen != 0 { // the bounds are for a wall clock that has been set
			a.waited = min(max(now.Sub(time.Unix(slot.control.arrived.Unix())), 0), pollLease)
		}
		s.receive(a)
	}
	return int(n)
}

// sendMessage reports whether the system took the datagram.
func sendMessage(fd int, datagram []byte, to netip.AddrPort, source []byte) bool {
	var address socketAddress
	vector := unix.Iovec{Base: &datagram[0]}
	vector.SetLen(len(datagram))
	header := unix.Msghdr{
		Name: &address[0], Namelen: address.set(to),
		Iov: &vector, Iovlen: 1,
		Control: unsafe.SliceData(source),
	}
	header.SetControllen(len(source))
	_, _, errno := unix.RawSyscall(unix.SYS_SENDMSG, uintptr(fd), uintptr(unsafe.Pointer(&header)), unix.MSG_DONTWAIT)
	return errno == 0
}

// socketAddress is a sockaddr_in or a sockaddr_in6:
//
//	family (2) | port (2) | IPv4 address (4)
//	family (2) | port (2) | flow (4) | IPv6 address (16) | interface (4)
//
// The interface of a link-local address becomes its zone, as a number.
type socketAddress [unix.SizeofSockaddrInet6]byte

func (a *socketAddress) get() netip.AddrPort {
	port := binary.BigEndian.Uint16(a[2:])
	if binary.NativeEndian.Uint16(a[:]) == unix.AF_INET {
		return netip.AddrPortFrom(netip.AddrFrom4([4]byte(a[4:])), port)
	}
	ip := netip.AddrFrom16([16]byte(a[8:]))
	if index := binary.NativeEndian.Uint32(a[24:]); index != 0 {
		ip = ip.WithZone(strconv.Itoa(int(index)))
	}
	return netip.AddrPortFrom(ip, port)
}

// set takes an address that came from get, and returns the size that it fills.
func (a *socketAddress) set(to netip.AddrPort) uint32 {
	binary.BigEndian.PutUint16(a[2:], to.Port())
	ip := to.Addr()
	if ip.Is4() {
		binary.NativeEndian.PutUint16(a[:], unix.AF_INET)
		*(*[4]byte)(a[4:]) = ip.As4()
		return unix.SizeofSockaddrInet4
	}
	binary.NativeEndian.PutUint16(a[:], unix.AF_INET6)
	*(*[16]byte)(a[8:]) = ip.As16()
	if ip.Zone() != "" {
		index, _ := strconv.Atoi(ip.Zone())
		binary.NativeEndian.PutUint32(a[24:], uint32(index))
	}
	return unix.SizeofSockaddrInet6
}
