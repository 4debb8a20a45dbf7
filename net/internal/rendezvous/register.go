package rendezvous

import (
	"context"
	"crypto/tls"
	"errors"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"tankwar/net/protocol"
)

const (
	// relaySilence is how long a host waits for a heartbeat before it connects afresh.
	relaySilence = 5 * Heartbeat
	// retryInterval is the time between attempts to get a lost relay back. They overlap, since
	// one that began during an outage may wait seconds for TCP to try again.
	retryInterval = 500 * time.Millisecond
	// refusedPause is added after a refusal, which the next attempt is likely to get too.
	refusedPause = 10 * time.Second
	// maxAnswering bounds the connections that a relay's calls can make a host open at once.
	maxAnswering = 256
)

// Guest is a stream that a relay has joined to a host. Its RemoteAddr is the guest's.
type Guest struct {
	*tls.Conn
	Ours, Theirs Ticket

	from net.Addr
}

// RemoteAddr returns the address from which the guest reached the relay.
func (g *Guest) RemoteAddr() net.Addr { return g.from }

// Post says where at a relay a host waits for guests, and what it does with them.
type Post struct {
	Secret Secret
	Door   uint16
	Term   int
	// Serve is called for each guest on a goroutine of its own, and must close it.
	Serve func(*Guest)
	// Changed, unless nil, is told when the relay is lost, and with nil when it is back.
	Changed func(error)
}

// Registration keeps a Post at its relay, also after the relay has been away.
type Registration struct {
	post      Post
	stop      context.CancelFunc
	workers   sync.WaitGroup
	answering chan struct{}
	online    atomic.Bool
}

// Register returns once the relay has taken the post. The context covers only that.
func Register(ctx context.Context, post Post) (*Registration, error) {
	conn, err := post.dial(ctx)
	if err == nil {
		conn, err = post.claim(ctx, conn)
	}
	if err != nil {
		return nil, err
	}
	return start(post, conn), nil
}

// Resume is Register for a host that cannot wait or give up: it keeps trying in the background.
func Resume(post Post) *Registration { return start(post, nil) }

func start(post Post, conn *tls.Conn) *Registration {
	ctx, stop := context.WithCancel(context.Background())
	r := &Registration{post: post, stop: stop, answering: make(chan struct{}, maxAnswering)}
	r.online.Store(conn != nil)
	r.workers.Go(func() { r.keep(ctx, conn) })
	return r
}

// Online reports whether guests can get through just now.
func (r *Registration) Online() bool { return r.online.Load() }

// Close withdraws the post. Guests who have got through stay.
func (r *Registration) Close() {
	r.stop()
	r.workers.Wait()
}

// dial connects with the certificate by which the relay will know the invite.
func (p Post) dial(ctx context.Context) (*tls.Conn, error) {
	certificate, err := p.Secret.Key.Certificate()
	if err != nil {
		return nil, err
	}
	return Dial(ctx, p.Secret.Relay, certificate)
}

// claim registers on a connection from dial, and returns it if the relay agrees.
func (p Post) claim(ctx context.Context, conn *tls.Conn) (*tls.Conn, error) {
	proof := protocol.Prove(p.Secret.Pass, Binding(conn))
	if _, err := ask(ctx, conn, Request{Role: AsHost, Door: p.Door, Term: p.Term, Proof: proof}); err != nil {
		return nil, err
	}
	return conn, nil
}

// keep returns when ctx ends, or when a later host has the invite.
func (r *Registration) keep(ctx context.Context, conn *tls.Conn) {
	var err error
	for ctx.Err() == nil && !errors.Is(err, ErrReplaced) {
		if conn != nil {
			err, conn = r.listen(ctx, conn), nil
		} else {
			conn, err = r.regain(ctx)
		}
		r.online.Store(conn != nil)
		if r.post.Changed != nil && ctx.Err() == nil {
			r.post.Changed(err)
		}
		if err != nil && !errors.Is(err, ErrReplaced) {
			pause(ctx, err)
		}
	}
	if conn != nil {
		conn.Close()
	}
	r.online.Store(false)
}

func pause(ctx context.Context, after error) {
	wait := refusedPause
	if errors.Is(after, ErrRelayDown) {
		wait = retryInterval / 5
	}
	select {
	case <-time.After(wait):
	case <-ctx.Done():
	}
}

// regain dials until something answers, and only then registers: of two registrations,
// the later would push the earlier out.
func (r *Registration) regain(ctx context.Context) (*tls.Conn, error) {
	var attempts sync.WaitGroup
	defer attempts.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	answered, due := make(chan *tls.Conn), time.NewTimer(0)
	defer due.Stop()
	for {
		select {
		case <-due.C:
			due.Reset(retryInterval)
			attempts.Go(func() {
				if conn, err := r.post.dial(ctx); err == nil {
					select {
					case answered <- conn:
					case <-ctx.Done():
						conn.Close()
					}
				}
			})
		case conn := <-answered:
			return r.post.claim(ctx, conn)
		case <-ctx.Done():
			return nil, ErrRelayDown
		}
	}
}

// listen answers the relay's calls until the connection ends, and returns why it did.
func (r *Registration) listen(ctx context.Context, conn *tls.Conn) error {
	beating, stop := context.WithCancel(ctx)
	defer stop()
	r.workers.Go(func() { beat(beating, conn) })
	for {
		_ = conn.SetReadDeadline(time.Now().Add(relaySilence))
		notice, err := Read[Notice](conn)
		switch {
		case err != nil:
			return ErrRelayDown
		case notice.Refusal != "":
			return refusal(notice.Refusal)
		case notice.Call != "" && len(r.answering) < maxAnswering:
			r.answering <- struct{}{}
			r.workers.Go(func() { r.answer(ctx, notice) })
		}
	}
}

// beat sends heartbeats until ctx ends, and then closes conn.
func beat(ctx context.Context, conn *tls.Conn) {
	defer conn.Close()
	ticker := time.NewTicker(Heartbeat)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			_ = conn.SetWriteDeadline(time.Now().Add(Heartbeat))
			_ = Write(conn, Notice{}) // the reader meets the same end
		case <-ctx.Done():
			return
		}
	}
}

// answer lets a call go unanswered if anything fails: the relay tells the guest.
func (r *Registration) answer(ctx context.Context, call Notice) {
	defer func() { <-r.answering }()
	conn, err := Dial(ctx, r.post.Secret.Relay)
	if err != nil {
		return
	}
	if reply, err := ask(ctx, conn, Request{Role: AsAnswer, Call: call.Call}); err == nil {
		go r.post.Serve(&Guest{Conn: conn, Ours: reply.Ticket, Theirs: reply.GuestTicket, from: net.TCPAddrFromAddrPort(call.From)})
	}
}
