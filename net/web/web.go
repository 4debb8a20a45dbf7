// Package web lets a player join from a browser. It serves a page and the game's
// client built for WebAssembly, and turns the page's WebSocket into a net.Conn
// for a host to treat like any other TCP connection: the same TLS, password and
// limits apply inside it.
//
// The client is large and is not kept in the repository. Running
//
//	go generate ./net/web
//
// builds it, and programs built after that carry it inside them.
package web

//go:generate go run ./internal/build

import "errors"

// DefaultPort is where the page is served unless an address says otherwise.
const DefaultPort = 21442

// SocketPath is where the WebSocket is, relative to the page.
const SocketPath = "play"

// ErrNoClient reports a program that was built without the web client.
var ErrNoClient = errors.New(`this build has no web client: run "go generate ./net/web" in the source folder, then build again`)
