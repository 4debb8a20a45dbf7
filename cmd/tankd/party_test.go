package main

import (
	"context"
	"io"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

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

func TestBotsVoteAtAParty(t *testing.T) {
	t.Parallel()
	s := startServer(t, "--party", "--time-limit", "1", "--seats", "2", "--start-at", "2")
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	var voters []string
	var watching sync.WaitGroup
	watching.Go(func() {
		defer stop()
		for closed := regexp.MustCompile(`"vote closed".* voters=(\d+)`); voters == nil && ctx.Err() == nil; time.Sleep(50 * time.Millisecond) {
			s.mu.Lock()
			voters = closed.FindStringSubmatch(s.log.String())
			s.mu.Unlock()
		}
	})
	err := parse(t, "bots", s.address, "--count", "2", "--duration", "2m").Bots.play(ctx, io.Discard)
	stop()
	if watching.Wait(); err != nil || voters == nil || voters[1] != "2" {
		t.Errorf("the log says %q: %v", voters, err)
	}
}
