package client

import (
	"context"
	"errors"
	"sync"
	"time"

	"tankwar/game"
	"tankwar/net/internal/dial"
	"tankwar/net/internal/direct"
	"tankwar/net/internal/link"
	"tankwar/net/internal/passwords"
	"tankwar/net/internal/rendezvous"
	"tankwar/net/protocol"
)

const (
	// redialInterval is the time between attempts to get them back.
	redialInterval = 700 * time.Millisecond
	// maxRefusals is how many attempts may find nobody listening before the host
	// counts as gone. A proxy that restarts is back sooner.
	maxRefusals = 5
)

type dialFunc func(context.Context) (*link.Conn, error)

func dialler(address string, config Config) dialFunc {
	return func(ctx context.Context) (*link.Conn, error) { return dial.Link(ctx, address, config.Dial) }
}

// caller is the part of a client that runs in the background. It keeps a
// connection open, and turns the host's lines into news.
type caller struct {
	dial    dialFunc
	config  Config
	inbox   *inbox
	welcome *protocol.Welcome // the latest; nil before the first
	kept    []string          // the tokens of earlier runs
	following

	background sync.WaitGroup // connections that are closing, and a token being kept

	dialledAt time.Time // of the last attempt to replace a lost connection
}

// run returns when ctx ends, or after passing on a fatal error.
func (c *caller) run(ctx context.Context) {
	defer c.background.Wait()
	defer c.stopFollowing()
	if c.config.Tokens != nil {
		c.kept = c.config.Tokens.Tokens()
	}
	conn, err := c.dial(ctx)
	for err == nil {
		err = c.converse(ctx, conn)
		conn.Close()
		done := conn.Done()
		c.background.Go(func() { <-done })
		if refusal, final := errors.AsType[*protocol.Error](err); final && !c.mayHaveMoved(refusal) || c.welcome == nil {
			break
		}
		c.tell(ctx, news{})
		conn, err = c.reconnect(ctx, err)
	}
	c.tell(ctx, news{message: failure(err)})
}

func (c *caller) tell(ctx context.Context, n news) {
	select {
	case c.inbox.news <- n:
	case <-ctx.Done():
	}
}

// converse says hello and passes on what the host says, until the connection ends.
func (c *caller) converse(ctx context.Context, conn *link.Conn) error {
	c.inbox.listenTo(conn)
	conn.SendLine(protocol.Marshal(c.hello(conn)))
	defer context.AfterFunc(ctx, func() {
		conn.SendLine(protocol.Marshal(&protocol.Bye{}))
		conn.Close()
	})()
	stay := context.AfterFunc(c.tenure, conn.Close)
	defer func() { stay() }()

	first, err := read(conn)
	if err != nil {
		return err
	}
	welcome, ok := first.(*protocol.Welcome)
	if !ok {
		return link.ErrNotAHost
	}
	if welcome.Version != protocol.Version {
		return wrongVersion(welcome.Version)
	}
	if c.welcome == nil && c.config.Tokens != nil {
		c.background.Go(func() { c.config.Tokens.Keep(welcome.Token) })
	}
	c.follow(welcome)
	stay()
	c.welcome, stay = welcome, context.AfterFunc(c.tenure, conn.Close) // the first welcome may have begun a tenure
	defer func() { c.inbox.rejoinBy.Store(new(time.Now().Add(protocol.RejoinTime))) }()
	c.tell(ctx, news{welcome, conn})
	for {
		message, err := read(conn)
		if err != nil {
			return err
		}
		if m, ok := message.(*protocol.Match); ok && c.follower != nil {
			c.loaded = &protocol.MapLoaded{Match: m.ID, Checksum: m.Map.Checksum}
		}
		c.tell(ctx, news{message: message})
	}
}

func (c *caller) hello(conn *link.Conn) *protocol.Hello {
	hello := &protocol.Hello{Version: protocol.Version, Names: c.config.Names, Watch: c.config.Watch, Room: c.config.Room, Supports: c.supports()}
	if c.canFollow() {
		hello.Voter = uint32(c.voter)
	}
	if c.welcome != nil {
		hello.Room, hello.Rejoin = c.welcome.Room, protocol.Prove(c.welcome.Token, conn.Binding())
		hello.Loaded = c.loaded
		return hello
	}
	if password := c.config.Password; password != "" {
		hello.Password = protocol.Prove(password, conn.Binding())
		if normal := passwords.Normal(password); normal != password {
			hello.NormalPassword = protocol.Prove(normal, conn.Binding())
		}
	}
	hello.KeepsToken = c.config.Tokens != nil
	for _, token := range c.kept[:min(len(c.kept), protocol.MaxReclaims)] {
		hello.Reclaim = append(hello.Reclaim, protocol.Prove(token, conn.Binding()))
	}
	return hello
}

// read returns the next message that this release knows. A fatal VK_ERROR comes as the error.
func read(conn *link.Conn) (protocol.Message, error) {
	for {
		line, err := conn.ReadLine()
		if err != nil {
			return nil, err
		}
		message, err := protocol.ParseFromHost(line)
		if errors.Is(err, protocol.ErrUnknownVerb) {
			continue
		}
		if err != nil {
			return nil, nonsense(err)
		}
		if refusal, ok := message.(*protocol.Error); ok && refusal.Fatal {
			return nil, refusal
		}
		return message, nil
	}
}

// redial returns the first of a series of attempts to succeed. They overlap: one
// that began during an outage may wait seconds for TCP to try again, while on a
// slow link each needs seconds to finish.
func (c *caller) redial(ctx context.Context) (*link.Conn, error) {
	type outcome struct {
		conn *link.Conn
		err  error
	}
	outcomes := make(chan outcome)
	var attempts sync.WaitGroup
	defer attempts.Wait()
	ctx, cancel := context.WithDeadline(ctx, *c.inbox.rejoinBy.Load())
	defer cancel()
	attempt := func() {
		conn, err := c.dial(ctx)
		select {
		case outcomes <- outcome{conn, err}:
		case <-ctx.Done():
			if err == nil {
				conn.Close()
			}
		}
	}

	due := time.NewTimer(time.Until(c.dialledAt.Add(redialInterval)))
	defer due.Stop()
	var last error
	for refusals := 0; (refusals < maxRefusals || c.hopeful()) && ctx.Err() == nil; {
		select {
		case <-due.C:
			c.dialledAt = time.Now()
			attempts.Go(attempt)
			due.Reset(redialInterval)
		case o := <-outcomes:
			if o.err == nil {
				return o.conn, nil
			}
			if ctx.Err() == nil { // or else it was cut short, which says nothing
				last = o.err
			}
			if errors.Is(o.err, direct.ErrRefused) || errors.Is(o.err, rendezvous.ErrNoHost) || errors.Is(o.err, rendezvous.ErrImpostor) {
				refusals++
			}
		case <-ctx.Done():
		}
	}
	if errors.Is(last, rendezvous.ErrRelayDown) { // the host may be well
		return nil, last
	}
	return nil, link.ErrLost
}

// ListRooms asks the host at an address what rooms it has. Of the config it uses
// only Dial and DialAddress. Unlike the rest of this package it waits for the answer. Its error is
// a *protocol.Error.
func ListRooms(ctx context.Context, address string, config Config) (*protocol.Rooms, error) {
	conn, err := dialAny(address, config)(ctx)
	if err != nil {
		return nil, failure(err)
	}
	defer conn.Close()
	defer context.AfterFunc(ctx, conn.Close)()
	conn.SendLine(protocol.Marshal(&protocol.ListRooms{Supports: game.KnownFeatures()}))
	answer, err := read(conn)
	if err != nil {
		return nil, failure(err)
	}
	rooms, ok := answer.(*protocol.Rooms)
	if !ok {
		return nil, failure(link.ErrNotAHost)
	}
	if rooms.Version != protocol.Version {
		return nil, wrongVersion(rooms.Version)
	}
	return rooms, nil
}
