// Tankd is Tank War without a window: a dedicated server, bots that join one, a
// simulator, and a checker of replays.
package main

import "tankwar/cmd/internal/cli"

type commands struct {
	Serve   serveCmd   `cmd:"" help:"Run a dedicated server."`
	Bots    botsCmd    `cmd:"" help:"Join a game with bots, and measure their connection."`
	Sim     simCmd     `cmd:"" help:"Play matches between bots as fast as possible."`
	Inspect inspectCmd `cmd:"" help:"Check a replay and say what it holds."`
}

func main() {
	cli.Run("tankd", "Tank War without a window.", &commands{})
}
