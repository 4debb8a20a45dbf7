package link

import "golang.org/x/sys/windows"

const (
	errnoRefused = windows.WSAECONNREFUSED
	errnoInUse   = windows.WSAEADDRINUSE
)
