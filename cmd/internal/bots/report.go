package bots

import (
	"maps"
	"math"
	"slices"
	"time"

	"tankwar/net/client"
)

// Report is what the bots measured. Scripts rely on its JSON names.
type Report struct {
	Joined         int    `json:"joined"`
	ConnectedAtEnd int    `json:"connected_at_end"`
	Rejoins        int    `json:"rejoins"`
	HostChanges    int    `json:"host_changes"` // the most that any bot went through
	Transport      string `json:"transport"`    // "kcp", "tcp" or "mixed", at the end
	Path           string `json:"path"`         // "direct", "relay" or "mixed", at the end

	// The mean over the bots that got a snapshot, each from its first to the end of the run.
	SnapshotsPerSecond float64 `json:"snapshots_per_s"`
	DownBytesPerSecond float64 `json:"down_bytes_per_s"`
	UpBytesPerSecond   float64 `json:"up_bytes_per_s"`

	SnapshotBytesMin int    `json:"snapshot_bytes_min"`
	SnapshotBytesMax int    `json:"snapshot_bytes_max"`
	SnapshotGap      Spread `json:"snapshot_gap_ms"`  // between new snapshots of one match
	InputLatency     Spread `json:"input_latency_ms"` // for every tick of keys
	Desyncs          int    `json:"desyncs"`
}

// Spread sums up times, in milliseconds.
type Spread struct {
	P50 float64 `json:"p50"`
	P99 float64 `json:"p99"`
	Max float64 `json:"max"`
}

func (s *squad) report(now time.Time) Report {
	r := Report{
		SnapshotBytesMin: s.smallest, SnapshotBytesMax: s.largest,
		SnapshotGap: s.gaps.spread(), InputLatency: s.latencies.spread(),
	}
	var played float64
	for _, b := range s.bots {
		if b.Lobby() == nil {
			continue
		}
		network := b.Network()
		r.Joined++
		r.Rejoins += network.Rejoins
		r.HostChanges = max(r.HostChanges, network.HostChanges)
		r.Desyncs += network.Desyncs
		if b.State() == client.Connected {
			r.ConnectedAtEnd++
		}
		r.Transport, r.Path = common(r.Transport, network.Transport), common(r.Path, network.Path)
		if b.snapshots > 0 {
			seconds := max(now.Sub(b.since), tick).Seconds()
			played++
			r.SnapshotsPerSecond += float64(b.snapshots-1) / seconds
			r.DownBytesPerSecond += float64(network.TotalDown-b.before.TotalDown) / seconds
			r.UpBytesPerSecond += float64(network.TotalUp-b.before.TotalUp) / seconds
		}
	}
	for _, sum := range []*float64{&r.SnapshotsPerSecond, &r.DownBytesPerSecond, &r.UpBytesPerSecond} {
		*sum = math.Round(*sum/max(played, 1)*100) / 100
	}
	return r
}

// common returns the word that holds for all the bots so far, and for the next.
func common(soFar, next string) string {
	if soFar == "" || soFar == next {
		return next
	}
	return "mixed"
}

// resolution is the width of a histogram's buckets.
const resolution = 100 * time.Microsecond

// histogram counts times, each rounded up to the resolution, so that a long run
// takes no more memory than a short one.
type histogram struct {
	counts map[time.Duration]int
	total  int
}

func (h *histogram) add(d time.Duration) {
	if h.counts == nil {
		h.counts = map[time.Duration]int{}
	}
	h.counts[(d+resolution-1).Truncate(resolution)]++
	h.total++
}

func (h *histogram) spread() Spread {
	return Spread{P50: h.percentile(50), P99: h.percentile(99), Max: h.percentile(100)}
}

// percentile returns the least time, in ms, that so many percent do not exceed.
func (h *histogram) percentile(percent int) float64 {
	seen := 0
	for _, d := range slices.Sorted(maps.Keys(h.counts)) {
		if seen += h.counts[d]; seen*100 >= h.total*percent {
			return float64(d.Microseconds()) / 1000
		}
	}
	return 0
}
