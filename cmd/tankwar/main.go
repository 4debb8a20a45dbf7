//go:build !js

// Tankwar is the game's window, and the map tools that need none.
package main

import (
	"fmt"
	"log/slog"

	"github.com/alecthomas/kong"

	"tankwar/cmd/internal/cli"
	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/screen"
	"tankwar/net/discovery"
)

type commands struct {
	windowFlags

	Title  titleCmd  `cmd:"" default:"1" help:"Open the title screen. This is the default."`
	Solo   soloCmd   `cmd:"" help:"Go straight into a match on this machine."`
	Host   hostCmd   `cmd:"" help:"Open a lobby that friends can join."`
	Join   joinCmd   `cmd:"" help:"Join a game."`
	Edit   editCmd   `cmd:"" help:"Open the map editor."`
	Replay replayCmd `cmd:"" help:"Watch a recorded match."`
	Find   findCmd   `cmd:"" help:"List the games on the LAN."`
	Map    mapCmd    `cmd:"" help:"Check, convert, draw and generate maps."`
}

// windowFlags are the flags of every command that opens the window.
type windowFlags struct {
	NoDiscovery bool `help:"Neither announce a hosted game on the LAN nor look for others."`
	Debug       bool `help:"Log in detail, as JSON, including all that the screen shows."`

	LocalDiscovery uint16 `hidden:"" placeholder:"PORT" help:"Announce and look on loopback only, at this port. For tests."`
}

func main() {
	var c commands
	cli.Run("tankwar", "A top-down tank battle for friends.", &c, append(reportOptions(), kong.Bind(&c.windowFlags))...)
}

// open runs the window, with whatever screens first opens over the title.
func (f *windowFlags) open(first func(*screen.Menus) error) error {
	ctx := cli.UntilStopped()
	level := slog.LevelWarn
	if f.Debug {
		level = slog.LevelDebug
	}
	defer cli.StartLog(level, f.Debug).Flush()
	a, err := app.Open()
	if err != nil {
		return err
	}
	menus := &screen.Menus{App: a, Players: 1}
	if !f.NoDiscovery {
		menus.Discovery = &discovery.Network{Port: f.LocalDiscovery, LoopbackOnly: f.LocalDiscovery != 0}
	}
	menus.Title()
	a.ReportFiles()
	if err := first(menus); err != nil {
		return err
	}
	if err := a.Run(ctx); err != nil {
		return fmt.Errorf("cannot open a window (%w): run this on a desktop, or use tankd, which hosts games with no display", err)
	}
	return nil
}
