package input

import (
	"cmp"
	"strings"
	"syscall/js"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
)

// wheelPerNotch is what Ebitengine reports for one notch of the wheel: a browser counts in pixels.
const wheelPerNotch = 100

// An iPad's keyboard has Cmd too.
var onMac = js.Global().Get("RegExp").New("^(Mac|iP)").Call("test", js.Global().Get("navigator").Get("platform")).Bool()

// typedBy holds what each key was last seen to type. Most browsers tell a page nothing
// else about the layout, and on plain HTTP none does.
var typedBy = map[ebiten.Key]string{}

// keyName returns what a key types in the player's layout, or "".
var keyName = func(key ebiten.Key) string { return cmp.Or(typedBy[key], ebiten.KeyName(key)) }

func init() {
	listen("keydown", func(e js.Value) {
		var key ebiten.Key
		typed := e.Get("key").String()
		plain := !e.Get("shiftKey").Truthy() && !e.Get("altKey").Truthy() && utf8.RuneCountInString(typed) == 1
		if plain && key.UnmarshalText([]byte(strings.TrimPrefix(e.Get("code").String(), "Key"))) == nil {
			typedBy[key] = typed
		}
	})
}

// listen handles every event of a kind on the page, before Ebitengine does.
func listen(kind string, handle func(event js.Value)) {
	const capture = true
	js.Global().Call("addEventListener", kind, js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	}), capture)
}
