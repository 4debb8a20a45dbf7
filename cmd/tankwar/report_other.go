//go:build !windows && !js

package main

import "github.com/alecthomas/kong"

// reportOptions returns what it takes for the player to see a fatal error. Standard error will do.
func reportOptions() []kong.Option { return nil }
