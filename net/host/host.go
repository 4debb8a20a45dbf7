// Package host runs matches for clients: it is the only authority on what
// happens. A [Host] has one or more rooms, each with a lobby, a game.World and
// the bots that fill its seats. The same Host serves a solo game in memory, a
// player who hosts for friends, and a dedicated server.
//
// Each room has one lock (turns.go), and a loop keeps time for every few rooms
// (loop.go). Each connection has a goroutine that parses its lines and carries them
// out under that lock. Keys skip the lock and wait in a keyBuffer for their tick.
// A loop never waits for a room, and a room never waits for a socket.
package host

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net"
	"runtime"
	"sync"
	"sync/atomic"

	"tankwar/game"
	"tankwar/net/internal/direct"
	"tankwar/net/internal/link"
	"tankwar/net/internal/rtc"
	"tankwar/net/logqueue"
	"tankwar/net/protocol"
)

// ErrPortInUse is what an error from [Host.Listen] wraps when another program has the port.
var ErrPortInUse = direct.ErrPortInUse

// Host is a set of rooms. Its methods are safe for concurrent use.
type Host struct {
	config   Config
	key      link.Key
	password *passwordCheck
	log      *logqueue.Handler // behind config.Log

	sharesInvite bool        // its rooms, or those of the server that it took over from, have one invite between them
	hosting      atomic.Bool // it is no standby that waits, and has not handed over

	rooms     []*room
	surveyors chan struct{} // holds a token for each slow request under way
	frames    atomic.Uint64
	pollTime  atomic.Int64 // a time.Duration
	refusals  atomic.Uint64

	quit    context.CancelFunc // asks the loops to end
	stopped context.Context    // done once the rooms have said goodbye to everyone
	workers sync.WaitGroup

	mu       sync.Mutex // orders new workers against Close
	closed   bool
	listener *link.Listener

	invitation invitation
}

// New starts a host that has no socket yet. The caller must Close it.
func New(config Config) (*Host, error) {
	h, err := newHost(config)
	if err == nil {
		h.start(h.makeLoops())
	}
	return h, err
}

// newHost returns a host in which time stands still.
func newHost(config Config) (*Host, error) {
	if err := config.complete(); err != nil {
		return nil, err
	}
	log := logqueue.New(config.Log.Handler(), slog.LevelInfo)
	config.Log = slog.New(log)
	h := &Host{config: config, key: link.NewKey(), password: newPasswordCheck(config), log: log}
	h.surveyors = make(chan struct{}, max(runtime.GOMAXPROCS(0)-1, 1))
	h.sharesInvite = config.Rooms > 1
	h.hosting.Store(true)
	for number := 1; number <= config.Rooms; number++ {
		h.rooms = append(h.rooms, newRoom(h, number))
	}
	return h, nil
}

func (h *Host) start(loops []*loop) {
	running, quit := context.WithCancel(context.Background())
	stopped, stop := context.WithCancel(context.Background())
	h.quit, h.stopped = quit, stopped
	go func() {
		defer stop()
		h.run(running, loops)
	}()
}

// Listen opens the host to the network, on one port for TCP and UDP, and returns
// the address that it got. The port may be left out of address, and an empty
// host means every interface. A Host listens at most once.
func (h *Host) Listen(address string) (net.Addr, error) {
	streams, datagrams, err := h.config.network.Listen(address) // before the lock, which the loops take: a name look-up can be slow
	if err != nil {
		return nil, err
	}
	return h.listenOn(streams, datagrams)
}

// Serve is Listen on a listener of the caller's, which the host then owns. Its
// clients get no UDP.
func (h *Host) Serve(streams net.Listener) error {
	_, err := h.listenOn(streams, nil)
	return err
}

func (h *Host) listenOn(streams net.Listener, datagrams []net.PacketConn) (net.Addr, error) {
	listener, err := link.Serve(streams, datagrams, link.Config{Key: h.key, MaxPerAddress: h.config.maxLinksPerIP(), Answer: rtc.Answer})
	if err != nil {
		return nil, err
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closed || h.listener != nil {
		listener.Close()
		return nil, errors.New("the host is already listening, or closed")
	}
	h.listener = listener
	h.workers.Go(func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			h.workers.Go(func() { h.serve(&peer{conn: conn}) })
		}
	})
	return net.TCPAddrFromAddrPort(listener.Addr()), nil
}

// ServeConn serves a client that came another way, such as through a WebSocket,
// under the same password and limits. It returns when the client has gone. A
// host that is not listening hangs up at once.
func (h *Host) ServeConn(conn net.Conn) {
	if listener := h.listening(); listener != nil {
		listener.Adopt(conn)
	}
	conn.Close()
}

func (h *Host) listening() *link.Listener {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.listener
}

// Pipe returns a connection in memory, for client.Local. Whoever joins through it
// leads the room and needs no password. The result's type is internal, and may change.
func (h *Host) Pipe() *link.Conn {
	ours, theirs := link.Pipe()
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closed {
		ours.Close()
	} else {
		h.workers.Go(func() { h.serve(&peer{conn: ours, local: true}) })
	}
	return theirs
}

// Choose sets the first room's next match. Unlike a leader's request over the
// network, it can bring a script, a seed and what a campaign has carried so far.
// The room keeps its arsenal and its mutator unless the setup has its own.
func (h *Host) Choose(setup game.Setup) (err error) {
	if err := checkMode(setup.Mode); err != nil {
		return err
	}
	r := h.rooms[0]
	r.call(func() {
		next, seats := plan{Setup: setup, fill: r.plan.fill, wholeMap: r.plan.wholeMap, lagCompensation: r.plan.lagCompensation}, 0
		if setup.Mode == r.plan.Mode {
			seats, next.seatsChosen = r.plan.seats, r.plan.seatsChosen
		}
		next.arsenal = cmp.Or(h.config.askedArsenal(&next), r.plan.arsenal)
		next.Mutator = cmp.Or(setup.Mutator, r.plan.Mutator)
		next.offerSeats(seats, r.people())
		if refusal := r.adopt(next); refusal != nil {
			err = refusal
			return
		}
		r.beginRun()
	})
	return err
}

// SetPassword changes the password for those who join from now on. An empty one
// opens the host to all.
func (h *Host) SetPassword(password string) {
	h.password.set(password)
	for _, r := range h.rooms {
		r.call(func() { r.changed = true })
	}
}

// Rooms returns what a joiner sees in a list of games.
func (h *Host) Rooms() *protocol.Rooms {
	list := &protocol.Rooms{Version: protocol.Version, Name: h.config.Name, Password: h.password.required()}
	for _, r := range h.rooms {
		r.locked(func() {
			if h.Hosting() {
				list.Rooms = append(list.Rooms, r.info())
			}
		})
	}
	return list
}

// Close tells every player that the host is closing, and waits a few seconds at
// most for that to reach them, and for the replays and the log to be written.
// A room that has a standby is handed over instead.
func (h *Host) Close() {
	h.handOverAll()
	h.mu.Lock()
	h.closed = true
	h.mu.Unlock()
	h.withdraw(true)
	h.quit()
	<-h.stopped.Done()
	if listener := h.listening(); listener != nil {
		listener.Close()
	}
	h.workers.Wait()
	h.log.Flush()
}
