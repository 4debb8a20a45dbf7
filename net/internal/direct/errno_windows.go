package direct

import "golang.org/x/sys/windows"

const (
	errnoRefused   = windows.WSAECONNREFUSED
	errnoInUse     = windows.WSAEADDRINUSE
	errnoNoNetwork = windows.WSAENETUNREACH
	errnoForbidden = windows.WSAEACCES
)
