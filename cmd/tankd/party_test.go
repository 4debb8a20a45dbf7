package main

import (
	"io"
	"strings"
	"testing"

	"tankwar/net/host"
	"tankwar/net/protocol"
)

func TestPartyFlags(t *testing.T) {
	for flags, want := range map[string]string{
		"--party --no-arsenal --difficulty hard --time-limit 30 --seed 1": "",
		"--party --map rink":        "leave out --mode, --map",
		"--party --mode teams":      "leave out --mode, --map",
		"--party --rotate teams:":   "leave out --rotate",
		"--party-length 21":         "1 to 20 matches",
		"--party --party-length=-1": "1 to 20 matches",
		"--party --seats 1":         "2 to 16 seats",
	} {
		config, err := parse(t, strings.Fields("serve "+flags)...).Serve.config()
		if err == nil {
			var h *host.Host
			if h, err = host.New(config); err == nil {
				h.Close()
			}
		}
		if want == "" && (err != nil || config.Party != protocol.UsualParty || config.Arsenal != protocol.Off) ||
			want != "" && (err == nil || !strings.Contains(err.Error(), want)) {
			t.Errorf("%s: got %v, want %q", flags, err, want)
		}
	}
}

// A vote that ran its time would keep the second match from starting before the bots leave.
func TestBotsVoteAtAParty(t *testing.T) {
	t.Parallel()
	s := startServer(t, "--party", "--time-limit", "1", "--seats", "2", "--start-at", "2")
	check(t, parse(t, "bots", s.address, "--count", "2", "--duration", "14s").Bots.play(t.Context(), io.Discard))
	s.stop()
	if n := strings.Count(s.log.String(), "match started"); n < 2 {
		t.Errorf("%d matches began:\n%s", n, &s.log)
	}
}
