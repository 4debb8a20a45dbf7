//go:build !js

package main

import (
	"net/netip"
	"strings"
	"testing"
	"time"

	"tankwar/net/discovery"
)

func TestFindPrintsGames(t *testing.T) {
	games := []discovery.Game{{
		Summary: discovery.Summary{Version: 99, Name: "Ann", Password: true, Mode: "teams", Map: "divide", Phase: "lobby", Players: 3, Seats: 16, Rooms: 2},
		Address: netip.MustParseAddrPort("10.0.0.2:21441"),
		Latency: 1500 * time.Microsecond,
	}}
	const want = `NAME  ADDRESS         MODE   MAP     PLAYERS  LATENCY  STATE
Ann   10.0.0.2:21441  teams  divide  3/16     1.5 ms   lobby, 2 rooms, password, another version
{"version":99,"name":"Ann","password":true,"mode":"teams","map":"divide","phase":"lobby","players":3,"seats":16,"rooms":2,"address":"10.0.0.2:21441","latency_ms":1.5}
`
	var out strings.Builder
	if printGames(&out, games) != nil || printGamesJSON(&out, games) != nil || out.String() != want {
		t.Errorf("printed\n%s", &out)
	}
}
