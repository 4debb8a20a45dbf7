// Tankd is Tank War without a window: a dedicated server, bots that join one, a
// simulator, and a checker of replays.
package main

import (
	"strconv"

	"github.com/alecthomas/kong"

	"tankwar/cmd/internal/cli"
	"tankwar/net/web"
)

type commands struct {
	Serve   serveCmd   `cmd:"" help:"Run a dedicated server."`
	Bots    botsCmd    `cmd:"" help:"Join a game with bots, and measure their connection."`
	Sim     simCmd     `cmd:"" help:"Play matches between bots as fast as possible."`
	Inspect inspectCmd `cmd:"" help:"Check a replay and say what it holds."`
}

var helpVars = kong.Vars{"web_port": strconv.Itoa(web.DefaultPort), "metrics_port": strconv.Itoa(defaultMetricsPort)}

func main() {
	cli.Run("tankd", "Tank War without a window.", &commands{}, helpVars)
}
