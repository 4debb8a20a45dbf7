package discovery

import (
	"errors"
	"syscall"
)

// sharePort fails, because a browser has no sockets.
func sharePort(_, _ string, _ syscall.RawConn) error { return errors.ErrUnsupported }
