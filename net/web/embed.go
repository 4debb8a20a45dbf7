//go:build !js

package web

import "embed"

//go:embed page all:client
var embedded embed.FS
