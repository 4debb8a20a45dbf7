// Tankwar in a browser joins the host that served its page, and does nothing
// else. Leaving out the host, the editor and the command line keeps it small.
package main

import (
	"context"
	"log"
	"log/slog"
	"net"
	"os"
	"syscall/js"

	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/door"
	"tankwar/game"
	"tankwar/net/web"
)

func main() {
	window := js.Global()
	page := window.Get("URL").New(window.Get("location"))
	slog.SetLogLoggerLevel(slog.LevelWarn)
	if page.Get("searchParams").Call("has", "debug").Bool() {
		slog.SetDefault(slog.New(slog.NewJSONHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelDebug})))
	}
	a, err := app.Open()
	if err != nil {
		log.Fatal(err)
	}
	socket := window.Get("URL").New(web.SocketPath, page).Get("href").String()
	first := door.New(a, page.Get("host").String(), func(ctx context.Context) (net.Conn, error) { return web.Dial(ctx, socket) })
	first.Showing = tellPage(window.Get("document").Get("body").Get("dataset"))
	a.Push(first)
	if err := a.Run(context.Background()); err != nil {
		log.Fatal(err)
	}
}

// tellPage keeps the body's data-screen and data-mode up to date. The page takes
// away its progress bar, and shows its touch controls, by them.
func tellPage(dataset js.Value) func(string, game.Mode) {
	var lastScreen string
	var lastMode game.Mode
	return func(screen string, mode game.Mode) {
		if screen != lastScreen || mode != lastMode {
			lastScreen, lastMode = screen, mode
			dataset.Set("screen", screen)
			dataset.Set("mode", mode.String())
		}
	}
}
