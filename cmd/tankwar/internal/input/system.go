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
