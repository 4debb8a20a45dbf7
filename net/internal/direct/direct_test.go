package direct

import (
	"errors"
	"net"
	"os"
	"syscall"
	"testing"
)

func TestWithPort(t *testing.T) {
	for typed, want := range map[string]string{
		"": ":21441", ":80": ":80", "tank": "tank:21441", " tank.lan:7 \n": "tank.lan:7", "tank:": "tank:21441",
		"10.0.0.2": "10.0.0.2:21441", "::1": "[::1]:21441", "[::1]": "[::1]:21441", "[::1]:7": "[::1]:7",
		"fe80::1%eth0": "[fe80::1%eth0]:21441",
		"tank:65536":   "", "tank:http": "", "http://tank": "", "two words": "", "[::1": "", "1:2:3": "",
	} {
		if got, err := WithPort(typed, 21441); got != want || errors.Is(err, ErrBadAddress) != (want == "") {
			t.Errorf("WithPort(%q) = %q, %v, want %q", typed, got, err, want)
		}
	}
}

func TestFailuresSayWhy(t *testing.T) {
	streams, datagrams, err := Listen("127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer datagrams[0].Close()
	address := streams.Addr().String()
	// The port of an open connection's near end is taken, and has no listener.
	held, err := net.Dial("tcp", address)
	if err != nil {
		t.Fatal(err)
	}
	defer held.Close()
	for address, want := range map[string]error{held.LocalAddr().String(): ErrRefused, "": ErrBadAddress, ":21441": ErrBadAddress} {
		if _, _, err := Dial(t.Context(), address); !errors.Is(err, want) {
			t.Errorf("Dial(%q) = %v, want %v", address, err, want)
		}
	}
	for _, taken := range []string{"TCP and UDP", "UDP alone"} {
		if _, _, err := Listen(address); !errors.Is(err, ErrPortInUse) {
			t.Errorf("a port that is taken for %s: %v", taken, err)
		}
		streams.Close()
	}
}

func TestTheBlameGoesToTheRightMachine(t *testing.T) {
	onLAN := func() ([]net.Addr, error) {
		return []net.Addr{&net.IPNet{IP: net.IPv4(198, 18, 0, 1), Mask: net.CIDRMask(24, 32)}}, nil
	}
	connect := func(host string, errno syscall.Errno) error {
		return &net.OpError{Op: "dial", Addr: &net.TCPAddr{IP: net.ParseIP(host)}, Err: os.NewSyscallError("connect", errno)}
	}
	for _, test := range []struct {
		os        string
		err, want error
	}{
		{"darwin", connect("198.18.0.2", syscall.EHOSTUNREACH), ErrLANDenied},
		{"darwin", &net.OpError{Op: "write", Addr: &net.UDPAddr{IP: net.IPv4(198, 18, 0, 255)}, Err: syscall.EHOSTUNREACH}, ErrLANDenied},
		{"darwin", connect("198.18.9.2", syscall.EHOSTUNREACH), ErrNoAnswer}, // a router says so
		{"darwin", connect("198.18.0.2", syscall.ETIMEDOUT), ErrNoAnswer},
		{"linux", connect("198.18.0.2", syscall.EHOSTUNREACH), ErrNoAnswer}, // nobody has that address
		{"linux", connect("198.18.9.2", errnoNoNetwork), ErrNoRoute},
		{"windows", connect("198.18.0.2", errnoForbidden), ErrNoRoute},
		{"linux", &net.OpError{Err: &net.DNSError{IsNotFound: true}}, ErrUnknownHost},
	} {
		if got := (machine{test.os, onLAN}).dialFailure(test.err); !errors.Is(got, test.want) {
			t.Errorf("on %s, %q became %q, want %q", test.os, test.err, got, test.want)
		}
	}
}
