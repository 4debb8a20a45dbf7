// Tankwar in a browser is the whole game but for hosting. It joins only through the
// host or relay that served its page.
package main

import (
	"context"
	"log"
	"log/slog"
	"net"
	"os"

	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/match"
	"tankwar/cmd/tankwar/internal/screen"
	"tankwar/cmd/tankwar/internal/webpage"
	"tankwar/net/web"
)

func main() {
	slog.SetLogLoggerLevel(slog.LevelWarn)
	debug := webpage.Address("").Get("searchParams").Call("has", "debug").Bool()
	if debug {
		slog.SetDefault(slog.New(slog.NewJSONHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelDebug})))
	}
	webpage.KeepViewport()
	a, err := app.Open()
	if err != nil {
		log.Fatal(err)
	}
	a.Settings.Value.Display.FullScreen = false // a browser grants it only to a tap or a key
	menus := &screen.Menus{App: a, Players: 1, Site: site()}
	if debug && menus.Site != nil {
		menus.Site.Trace.Snapshot = webpage.NoteGap
	}
	menus.Title()
	a.ReportFiles()
	menus.Arrive()
	webpage.OnHide(func() {
		menus.RememberVisit()
		match.Suspend(a)
	})
	webpage.AskBeforeLeaving(a.Lingers)
	publishStatus(menus, webpage.Status{})
	if err := a.Run(context.Background()); err != nil {
		log.Fatal(err)
	}
}

// site returns the host or relay that served the page, if one did.
func site() *screen.Site {
	if !webpage.Served() {
		return nil
	}
	socket := webpage.Address(web.SocketPath).Get("href").String()
	address := webpage.Address("").Get("host").String()
	if webpage.Relayed() {
		address = webpage.Fragment()
	}
	return &screen.Site{
		Address: address, Relay: webpage.Relayed(),
		Dial: func(ctx context.Context) (net.Conn, error) { return web.Dial(ctx, socket) },
		Tab:  webpage.Note("tankwar seat at " + socket),
	}
}

// publishStatus tells the page of each change from the last status, on every tick from now on.
func publishStatus(m *screen.Menus, last webpage.Status) {
	a := m.App
	a.Later(func() {
		network := m.Network()
		now := webpage.Status{Screen: a.UI().PageName(), Typing: a.Input.Typing(), Path: network.Path, Transport: network.Transport}
		if now != last {
			now.Publish()
		}
		publishStatus(m, now)
	})
}
