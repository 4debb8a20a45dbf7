package web

import "embed"

// The web client must not hold a copy of itself.
var embedded embed.FS
