// Package client joins a match: it connects to a host, sends the keys that are
// held, and offers the newest view of the game. The window uses it, and so can a
// bot of your own: see the example.
//
// A [Client] is polled. One goroutine calls [Client.Update] sixty times a second
// and reads the state between calls; no method waits for the network. In the
// background the client dials, and dials again when the connection drops.
package client

import (
	"context"
	"net"
	"sync"
	"time"

	"tankwar/game"
	"tankwar/maps"
	"tankwar/net/internal/link"
	"tankwar/net/internal/standby"
	"tankwar/net/protocol"
	"tankwar/net/replay"
)

// Config says who joins, and how.
type Config struct {
	// Names has one name for each player at this machine, up to four. None means
	// one player, whom the host names.
	Names []string
	// Watch joins as a spectator.
	Watch bool
	// Room is the room's number, or 0 for the first that has space.
	Room     int
	Password string
	// Tokens, unless nil, keeps the client's seats over a crash. Nobody can then
	// take them by coming from the same address with the same names.
	Tokens TokenStore
	// Replays, unless nil, receives a recording of every match.
	Replays *replay.Store
	// Dial, unless nil, opens the connection in place of TCP, and no UDP is tried.
	// The browser's WebSocket comes in this way.
	Dial func(context.Context) (net.Conn, error)
	// DialAddress is Dial for a program that can reach any address. With Dial alone,
	// a client cannot follow a room to its next host.
	DialAddress func(ctx context.Context, address string) (net.Conn, error)
	// Standby, unless nil, offers to take the room over when its host goes.
	Standby Standby
	// Trace is for measuring the connection.
	Trace Trace
}

// A TokenStore keeps, from one run of a program to the next, the secrets that
// prove which seats were its own. Its methods are called in the background. Runs
// may share one, since a kept token never takes a seat from a live connection.
type TokenStore interface {
	// Tokens returns those that were kept, newest first. Stale ones do no harm.
	Tokens() []string
	// Keep adds the token of the seats that the client has just been given.
	Keep(token string)
}

// State is how a client stands with its host.
type State uint8

// The states.
const (
	Connecting   State = iota
	Connected          // the Lobby is known
	Reconnecting       // the Lobby and the Match stay as they last were
	Closed             // for good: see Err
)

// Client is one machine's place in a room. It is not safe for concurrent use.
type Client struct {
	config  Config
	inbox   *inbox
	hangUp  context.CancelFunc
	workers sync.WaitGroup
	done    chan struct{}

	state   State
	err     *protocol.Error
	conn    *link.Conn // nil while there is none
	welcome *protocol.Welcome
	unsent  []protocol.Message // requests that wait for a connection

	lobby        *protocol.Lobby
	preview      *maps.Map
	briefing     *protocol.Briefing
	match        *Match
	log          []Line
	meter        meter
	succession   Succession
	noPrediction bool
}

// Dial starts to join the host at an address: a name or an IP address, with or
// without a port, or an invite code. A failure shows later, in State and Err.
func Dial(address string, config Config) *Client {
	return start(address, dialAny(address, config), config)
}

// A Piper is a host in this process: a *host.Host. The interface only keeps the
// host out of programs that need none, and is not for others to implement or call.
type Piper interface {
	Pipe() *link.Conn
}

// Local starts to join a host in this process, with no socket. The client leads
// the room and needs no password.
func Local(host Piper, config Config) *Client {
	return start("", standby.Piped(host.Pipe).Dial, config)
}

func start(address string, dial dialFunc, config Config) *Client {
	if len(config.Names) == 0 {
		config.Names = []string{""}
	}
	ctx, hangUp := context.WithCancel(context.Background())
	c := &Client{config: config, inbox: newInbox(), hangUp: hangUp, done: make(chan struct{})}
	caller := &caller{dial: dial, config: config, inbox: c.inbox, following: following{address: address, voter: standby.NewID(), tenure: context.Background()}}
	if config.Standby != nil {
		caller.heir = config.Standby.Heir()
	}
	c.workers.Go(func() { caller.run(ctx) })
	return c
}

// Update takes in all that has arrived, and sends one tick of keys: those held by
// each of the Match's Seats, in order. Call it sixty times a second, in the lobby
// too. Calling it more often makes no tank faster.
func (c *Client) Update(keys ...game.Input) {
	if c.match != nil {
		c.match.Events, c.match.Cues = c.match.Events[:0], c.match.Cues[:0]
	}
	for n := len(c.inbox.news); n > 0 && c.state != Closed; n-- {
		c.hear(<-c.inbox.news)
	}
	if c.state == Closed {
		return
	}
	now := time.Now()
	events, snapshots := c.inbox.take()
	if m := c.match; m != nil {
		m.receive(events, snapshots)
		if c.conn != nil {
			m.speak(now, keys)
		}
	}
	c.checkNetwork(now)
}

// Close leaves the room, which frees the seats at once. It does not wait: see Done.
func (c *Client) Close() { c.end(nil) }

// Done is closed when a Closed client has said goodbye and written its replay. A
// program should wait for that before it exits.
func (c *Client) Done() <-chan struct{} { return c.done }

func (c *Client) end(why *protocol.Error) {
	if c.state == Closed {
		return
	}
	why = c.Succession().point(why)
	c.cutShort(why)
	c.state, c.err = Closed, why
	c.setConn(nil)
	if c.match != nil {
		c.match.stopRecording()
	}
	c.hangUp()
	go func() {
		c.workers.Wait()
		close(c.done)
	}()
}

// State returns how the client stands with its host.
func (c *Client) State() State { return c.state }

// Err returns why the client is Closed. It is nil before that, and after Close.
func (c *Client) Err() *protocol.Error { return c.err }

// Lobby returns the state of the room, in every phase, or nil while Connecting.
func (c *Client) Lobby() *protocol.Lobby { return c.lobby }

// Preview returns the map of the next match, or nil if its mode needs none.
// It is the same pointer until the map changes.
func (c *Client) Preview() *maps.Map { return c.preview }

// Briefing returns that of the next match, or nil unless it is a stage of a campaign.
func (c *Client) Briefing() *protocol.Briefing { return c.briefing }

// Match returns the current match, from its loading to its results, or nil in the
// lobby. Each match has a pointer of its own.
func (c *Client) Match() *Match { return c.match }

// Mine returns the players at this machine, in the order of Config.Names.
func (c *Client) Mine() []protocol.PlayerID {
	if c.welcome == nil {
		return nil
	}
	return c.welcome.Players
}

// Me returns the first player at this machine, or the zero Player while Connecting.
func (c *Client) Me() protocol.Player {
	if c.lobby == nil {
		return protocol.Player{}
	}
	me, _ := c.player(c.welcome.Players[0])
	return me
}

func (c *Client) player(id protocol.PlayerID) (protocol.Player, bool) {
	if c.lobby != nil {
		for _, p := range c.lobby.Players {
			if p.ID == id {
				return p, true
			}
		}
	}
	return protocol.Player{}, false
}

// SetPrediction says whether a Frame shows this machine's tanks where the keys
// already sent will take them, or only where the host has seen them. It starts on.
func (c *Client) SetPrediction(on bool) { c.noPrediction = !on }
