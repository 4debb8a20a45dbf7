// Tankd is Tank War without a window: a dedicated server, a relay, bots that join a
// game, a simulator, and a checker of replays.
package main

import (
	"strconv"

	"github.com/alecthomas/kong"

	"tankwar/cmd/internal/cli"
	"tankwar/net/invite"
	"tankwar/net/relay"
	"tankwar/net/web"
)

type commands struct {
	Serve   serveCmd   `cmd:"" help:"Run a dedicated server."`
	Relay   relayCmd   `cmd:"" help:"Run a relay, through which people play by invite code with no port forwarding."`
	Bots    botsCmd    `cmd:"" help:"Join a game with bots, and measure their connection."`
	Sim     simCmd     `cmd:"" help:"Play matches between bots as fast as possible."`
	Inspect inspectCmd `cmd:"" help:"Check a replay and say what it holds."`
}

var helpVars = kong.Vars{
	"web_port": strconv.Itoa(web.DefaultPort), "metrics_port": strconv.Itoa(defaultMetricsPort), "relay_port": strconv.Itoa(invite.DefaultRelayPort),
	"max_hosts": strconv.Itoa(relay.DefaultMaxHosts), "max_guests": strconv.Itoa(relay.DefaultMaxGuests),
	"max_per_ip": strconv.Itoa(relay.DefaultMaxPerIP), "max_rate": strconv.Itoa(relay.DefaultMaxRate / megabyte),
}

func main() {
	cli.Run("tankd", "Tank War without a window.", &commands{}, helpVars)
}
