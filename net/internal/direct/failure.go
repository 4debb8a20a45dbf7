package direct

import (
	"context"
	"errors"
	"net"
	"runtime"
	"slices"
	"syscall"
)

// Why a socket could not be opened. Errors from this package wrap these.
var (
	ErrBadAddress  = errors.New("not a host name or IP address with an optional port")
	ErrUnknownHost = errors.New("no such host")
	ErrRefused     = errors.New("nobody is hosting there")
	ErrNoAnswer    = errors.New("no answer from that address")
	ErrNoRoute     = errors.New("this machine has no route to that address, or forbids it")
	ErrLANDenied   = errors.New("macOS keeps this program off the local network: " +
		"allow it, or the terminal that started it, in System Settings > Privacy & Security > Local Network")
	ErrPortInUse = errors.New("the port is in use")
)

// machine is what the meaning of an error depends on.
type machine struct {
	os        string
	addresses func() ([]net.Addr, error)
}

var thisMachine = machine{runtime.GOOS, net.InterfaceAddrs}

// LANDenied reports whether err, from a connect or a send, is how macOS refuses a
// program that lacks its Local Network permission. That has no error number of its
// own: it is "no route to host" for a host on one of the machine's own subnets.
func LANDenied(err error) bool { return thisMachine.lanDenied(err) }

func (m machine) lanDenied(err error) bool {
	op, ok := errors.AsType[*net.OpError](err)
	if m.os != "darwin" || !ok || !errors.Is(err, syscall.EHOSTUNREACH) {
		return false
	}
	var target net.IP
	switch address := op.Addr.(type) {
	case *net.TCPAddr:
		target = address.IP
	case *net.UDPAddr:
		target = address.IP
	}
	own, _ := m.addresses() // with none, nothing is on the LAN
	return slices.ContainsFunc(own, func(address net.Addr) bool {
		subnet, ok := address.(*net.IPNet)
		return ok && subnet.Contains(target)
	})
}

func (m machine) dialFailure(err error) error {
	_, lookup := errors.AsType[*net.DNSError](err)
	switch {
	case errors.Is(err, context.Canceled):
		return context.Canceled
	case lookup:
		return ErrUnknownHost
	case errors.Is(err, errnoRefused):
		return ErrRefused
	case m.lanDenied(err):
		return ErrLANDenied
	case errors.Is(err, errnoNoNetwork), errors.Is(err, errnoForbidden), errors.Is(err, syscall.EPERM):
		return ErrNoRoute
	}
	return ErrNoAnswer
}
