package maps

import "flag"

// The property tests try the same cases in every run, unless -rapid.seed names others.
func init() { _ = flag.Set("rapid.seed", "1") }
