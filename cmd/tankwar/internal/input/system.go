//go:build !js

package input

import (
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"
)

// wheelPerNotch is what Ebitengine reports for one notch of the wheel.
const wheelPerNotch = 1

var onMac = runtime.GOOS == "darwin"

// keyName returns what a key types in the player's layout, or "".
var keyName = ebiten.KeyName

// pageShape returns what only a browser's page knows of the Window.
func pageShape() Window { return Window{} }
