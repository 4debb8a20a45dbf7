package link

import (
	"net/netip"
	"unsafe"

	"golang.org/x/sys/windows"
)

// SourceControl returns the control message that sends a datagram from local.
func SourceControl(local netip.Addr) []byte {
	if local.Is4() {
		return control(windows.IPPROTO_IP, windows.IP_PKTINFO, windows.IN_PKTINFO{Addr: local.As4()})
	}
	return control(windows.IPPROTO_IPV6, windows.IPV6_PKTINFO, windows.IN6_PKTINFO{Addr: local.As16()})
}

func control[Info windows.IN_PKTINFO | windows.IN6_PKTINFO](level, kind int32, info Info) []byte {
	message := &struct {
		header windows.WSACMSGHDR
		info   Info
	}{windows.WSACMSGHDR{Level: level, Type: kind}, info}
	message.header.Len = unsafe.Sizeof(message.header) + unsafe.Sizeof(info)
	return unsafe.Slice((*byte)(unsafe.Pointer(message)), unsafe.Sizeof(*message))
}
