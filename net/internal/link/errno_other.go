//go:build !windows

package link

import "syscall"

const (
	errnoRefused = syscall.ECONNREFUSED
	errnoInUse   = syscall.EADDRINUSE
)
