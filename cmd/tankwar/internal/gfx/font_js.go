package gfx

import (
	"sync"
	"syscall/js"

	"tankwar/cmd/tankwar/internal/packedfont"
)

// A page starts with the shapes that the game's own texts use. It fetches the whole
// font once another is needed, as for a name or a line of chat.
var (
	pageFont  = js.Global().Get("gameFont") // which load.js makes
	face      = fontOf(pageFont.Get("common"))
	wholeFont = make(chan packedfont.Font, 1)
)

func fontOf(array js.Value) packedfont.Font {
	f := make(packedfont.Font, array.Length())
	js.CopyBytesToGo(f, array)
	return f
}

var fetchWholeFont = sync.OnceFunc(func() {
	pageFont.Call("fetchWhole").Call("then", js.FuncOf(func(_ js.Value, result []js.Value) any {
		wholeFont <- fontOf(result[0])
		return nil
	}))
})

// needGlyph sends for a character's shape, if the page does not have it.
func needGlyph(r rune) {
	if face.LeftOut(r) {
		fetchWholeFont()
	}
}

// fontGrew takes up the whole font if it has just come.
func fontGrew() bool {
	select {
	case face = <-wholeFont:
		return true
	default:
		return false
	}
}
