package client

import (
	"slices"

	"tankwar/game"
	"tankwar/net/protocol"
)

// hostLost lists the ends of a connection that leave a match with no verdict.
var hostLost = []protocol.Code{protocol.HostGone, protocol.HostMoved, protocol.NoAnswer}

// count adds the players' kills and deaths to their tallies, in case the host never gives its own.
func (m *Match) count(events []game.Event) {
	for _, e := range events {
		if e.Kind != game.Killed {
			continue
		}
		if e.Target >= 0 && e.Target < len(m.tallies) {
			m.tallies[e.Target].Deaths++
		}
		if e.Actor >= 0 && e.Actor < len(m.tallies) && e.Actor != e.Target {
			t := &m.tallies[e.Actor]
			if t.Kills == nil {
				t.Kills = map[game.Kind]int{}
			}
			t.Kills[e.Unit]++
		}
	}
}

// cutShort gives a match the scores that it last showed, if the room that was to outlive its host has not.
func (c *Client) cutShort(why *protocol.Error) {
	m := c.match
	if m == nil || m.View == nil || m.Result != nil || why == nil || c.welcome.Succession == nil || !slices.Contains(hostLost, why.Code) {
		return
	}
	for seat, s := range m.View.Seats {
		m.tallies[seat].Score, m.tallies[seat].Lives = s.Score, s.Lives
	}
	m.Pause, m.Result = nil, &Result{Outcome: game.Outcome{Winner: game.NoTeam, Ticks: m.View.Tick, Seats: m.tallies}}
}

// CutShort reports whether the match ended undecided, because its host left and nobody
// could take over. If the host said nothing, the tallies have only the scores, the
// lives, and the kills and deaths that this client saw.
func (r *Result) CutShort() bool { return r.Outcome.Result == game.Running }
