package smooth

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"tankwar/game"
	"tankwar/maps"
	"tankwar/net/protocol"
)

// The rig's player drives seat 0. Seat 1 drives east along its own row for as
// long as any test lasts, so that it can show how evenly the picture moves.
const (
	me    = 0
	other = 1
)

// conditions describes one direction of a link, and the match.
type conditions struct {
	delay, jitter time.Duration
	loss          float64
	every         uint32 // ticks between snapshots; 0 for each

	hertz int           // of the player's screen, whose frames are up to 1 ms late; 0 for one that keeps to the ticks
	phase time.Duration // by which the host ticks later than halfway between two of the client's ticks

	mutator game.Mutator
	seed    uint64
}

type parcel struct {
	due     time.Time
	deliver func()
}

// rig is a host, a link and a client on a simulated clock.
type rig struct {
	conditions

	now       time.Time
	due       time.Duration // when the client's last tick was, on an ideal screen
	hostTicks int
	dice      *rand.Rand
	flying    []parcel
	paused    bool

	world    *game.World
	received map[protocol.KeyNumber]game.Input
	applied  protocol.KeyNumber
	inputs   game.Inputs

	smoother *Smoother
	keys     protocol.Keys
	held     game.Input
}

// newRig returns a rig that has been playing for some seconds, on a long strip of open ground.
func newRig(t *testing.T, c conditions, edit ...func(*maps.Map)) *rig {
	t.Helper()
	m := maps.New(maps.MaxSide, 9)
	m.Set(maps.Point{X: 1, Y: 1}, maps.FirstStart)
	m.Set(maps.Point{X: 1, Y: 7}, maps.FirstStart+1)
	for _, change := range edit {
		change(m)
	}
	world, err := game.NewWorld(game.Setup{Mode: game.Deathmatch, Map: m, Teams: make([]game.Team, 2), Mutator: c.mutator, Seed: c.seed})
	if err != nil {
		t.Fatal(err)
	}
	r := &rig{
		conditions: c, now: time.Unix(0, 0), dice: rand.New(rand.NewPCG(1, 2)), world: world,
		received: map[protocol.KeyNumber]game.Input{}, smoother: New(world.Rules(), world.Terrain(), []int{me}),
	}
	r.inputs[other] = game.KeyRight
	r.run(game.CountdownTicks+300, nil)
	return r
}

func (r *rig) send(deliver func()) {
	if r.dice.Float64() >= r.loss {
		r.flying = append(r.flying, parcel{r.now.Add(r.delay + time.Duration(r.dice.Float64()*float64(r.jitter))), deliver})
	}
}

func (r *rig) wait(d time.Duration) {
	end := r.now.Add(d)
	slices.SortStableFunc(r.flying, func(a, b parcel) int { return a.due.Compare(b.due) })
	for len(r.flying) > 0 && !r.flying[0].due.After(end) {
		p := r.flying[0]
		r.now, r.flying = p.due, r.flying[1:]
		p.deliver()
	}
	r.now = end
}

func (r *rig) hostTick() {
	if r.paused {
		return
	}
	if keys, ok := r.received[r.applied+1]; ok {
		r.inputs[me] = keys
		r.applied++
	}
	r.world.Step(&r.inputs)
	for _, change := range r.world.Changes() { // ahead of the snapshot, the worst case for keeping in step
		r.smoother.Change(change)
	}
	r.smoother.Events(r.world.Events())
	if r.world.View().Tick%max(r.every, 1) == 0 {
		v, ack := new(game.View), protocol.Ack{Applied: r.applied}
		v.CopyFrom(r.world.View())
		r.send(func() { r.smoother.Snapshot(r.now, v, ack) })
	}
}

func (r *rig) hostDue() time.Time {
	return time.Unix(0, 0).Add(time.Duration(r.hostTicks)*tick + tick/2 + r.phase)
}

// frame passes one tick of time, and returns the picture at its end.
func (r *rig) frame() Frame {
	r.due += tick
	refresh := time.Second / time.Duration(cmp.Or(r.hertz, game.TicksPerSecond))
	at := time.Unix(0, 0).Add(r.due.Round(refresh)) // a tick runs in the screen's nearest frame
	if r.hertz != 0 {
		at = at.Add(time.Duration(r.dice.Int64N(int64(time.Millisecond))))
	}
	for !r.hostDue().After(at) {
		r.wait(r.hostDue().Sub(r.now))
		r.hostTicks++
		r.hostTick()
	}
	r.wait(at.Sub(r.now))
	if !r.paused {
		r.keys.Push(protocol.SeatKeys{r.held})
		packet := r.keys
		r.smoother.Sent(r.now, packet.Newest, packet.Ticks[0])
		r.send(func() {
			for i, keys := range packet.Ticks[:packet.Count] {
				r.received[packet.Newest-protocol.KeyNumber(i)] = keys[me]
			}
		})
	}
	return r.smoother.Frame(r.now, protocol.SeatKeys{r.held})
}

func (r *rig) run(frames int, each func(Frame)) {
	for range frames {
		if f := r.frame(); each != nil {
			each(f)
		}
	}
}

// steps counts, for each distance east, the frames in which a tank moved that far.
func (r *rig) steps(slot, frames int) map[int]int {
	counts, last := map[int]int{}, r.frame().View.Tanks[slot].Pos.X
	r.run(frames, func(f Frame) {
		x := f.View.Tanks[slot].Pos.X
		counts[x-last]++
		last = x
	})
	return counts
}
