//go:build !windows

package direct

import "syscall"

const (
	errnoRefused   = syscall.ECONNREFUSED
	errnoInUse     = syscall.EADDRINUSE
	errnoNoNetwork = syscall.ENETUNREACH
	errnoForbidden = syscall.EACCES
)
