// Package cli gives tankwar and tankd the same manners on the command line:
// --help, --version, and one sentence on standard error when something fails.
package cli

import "runtime/debug"

// version is set by the release build, with -ldflags "-X tankwar/cmd/internal/cli.version=...".
var version string

// Version returns the release's version or, for any other build, what the Go
// toolchain recorded of the source: a tag, a pseudo-version or "(devel)".
func Version() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok {
		return info.Main.Version
	}
	return "(unknown)"
}
