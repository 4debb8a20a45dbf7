package host

import (
	"time"

	"tankwar/game"
	"tankwar/net/internal/link"
	"tankwar/net/protocol"
)

// lagLimit returns the most ticks of lag that the plan's match makes up for.
func (p *plan) lagLimit() int {
	if p.lagCompensation == protocol.Off {
		return 0
	}
	return game.MaxLag
}

// allowLag returns how much of the lag that a client claims the match makes up for.
func (r *room) allowLag(who *member, claimed int) int {
	return min(claimed, r.match.lagLimit, believableLag(who.peer.conn.Stats(), r.host.config.SnapshotRate))
}

// believableLag returns the most ticks by which an honest client's picture can be
// behind, on a link as the host has measured it: the round trip, the picture's wait
// for a snapshot that is late or lost, and the keys' wait at the host.
func believableLag(measured link.Stats, snapshotRate int) int {
	const snapshotsAwaited = 3
	transit := measured.RTT + 2*measured.Jitter + snapshotsAwaited*time.Second/time.Duration(snapshotRate)
	return int(transit*game.TicksPerSecond/time.Second) + maxBacklog
}
