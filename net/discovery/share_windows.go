package discovery

import (
	"errors"
	"syscall"
)

// sharePort lets several hosts on one machine each hear every broadcast.
func sharePort(_, _ string, conn syscall.RawConn) error {
	var failure error
	err := conn.Control(func(fd uintptr) {
		failure = syscall.SetsockoptInt(syscall.Handle(fd), syscall.SOL_SOCKET, syscall.SO_REUSEADDR, 1)
	})
	return errors.Join(err, failure)
}
