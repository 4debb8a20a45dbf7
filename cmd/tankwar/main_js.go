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
	"tankwar/cmd/tankwar/internal/backdrop"
	"tankwar/cmd/tankwar/internal/door"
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
	window.Call("addEventListener", "pagehide", js.FuncOf(func(js.Value, []js.Value) any {
		first.Leave()
		return nil
	}))
	a.Backdrop = backdrop.New(a)
	a.Push(first)
	if err := a.Run(context.Background()); err != nil {
		log.Fatal(err)
	}
}

// tellPage keeps the body's data attributes up to date, for the page's scripts and styles.
func tellPage(dataset js.Value) func(door.Status) {
	var last door.Status
	return func(now door.Status) {
		if now != last {
			last = now
			dataset.Set("screen", now.Page)
			dataset.Set("mode", now.Mode.String())
			dataset.Set("typing", now.Typing)
		}
	}
}
