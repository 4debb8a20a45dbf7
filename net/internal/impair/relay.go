package impair

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net"
	"net/netip"
	"sync"
)

// Tap sees what enters the relay, before any harm. It is called one at a time,
// and data is its to keep but not to change.
type Tap func(network string, way Direction, data []byte)

// Relay forwards TCP and UDP to one host. Its methods are safe from any goroutine.
type Relay struct {
	host    netip.AddrPort
	tcp     *net.TCPListener
	udp     *net.UDPConn
	ctx     context.Context
	cancel  context.CancelFunc
	workers sync.WaitGroup

	mu         sync.Mutex
	conditions Conditions
	dice       *rand.Rand
	tap        Tap
	streams    map[*net.TCPConn]struct{}
	ports      map[netip.AddrPort]*net.UDPConn // toward the host, by client
}

// New starts a clean relay to a host on loopback. The seed fixes its dice.
func New(host netip.AddrPort, seed uint64) (*Relay, error) {
	if !host.Addr().IsLoopback() {
		return nil, fmt.Errorf("relay to %v: not a loopback address", host)
	}
	r := &Relay{
		host:    host,
		dice:    rand.New(rand.NewPCG(seed, 0)),
		streams: map[*net.TCPConn]struct{}{},
		ports:   map[netip.AddrPort]*net.UDPConn{},
	}
	if err := r.bind(); err != nil {
		return nil, fmt.Errorf("relay to %v: %w", host, err)
	}
	r.ctx, r.cancel = context.WithCancel(context.Background())
	r.workers.Go(r.acceptStreams)
	r.workers.Go(r.forwardUp)
	return r, nil
}

// bind finds a port that is free for both TCP and UDP.
func (r *Relay) bind() (err error) {
	for range 16 {
		if r.tcp, err = net.ListenTCP("tcp", &net.TCPAddr{IP: r.host.Addr().AsSlice()}); err != nil {
			return err
		}
		if r.udp, err = net.ListenUDP("udp", (*net.UDPAddr)(r.tcp.Addr().(*net.TCPAddr))); err == nil {
			return nil
		}
		r.tcp.Close()
	}
	return err
}

// Addr returns the address for clients to dial.
func (r *Relay) Addr() string { return r.tcp.Addr().String() }

// Set changes the conditions for what enters from now on.
func (r *Relay) Set(c Conditions) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.conditions = c
}

// SetTap sets who sees the traffic; nil is nobody.
func (r *Relay) SetTap(tap Tap) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.tap = tap
}

// ResetTCP resets every TCP connection, toward both ends.
func (r *Relay) ResetTCP() {
	r.mu.Lock()
	defer r.mu.Unlock()
	for conn := range r.streams {
		_ = conn.SetLinger(0)
		conn.Close()
	}
}

// ChangePorts gives every client a new UDP port as the host sees it, as a router
// does that has forgotten its mappings. The old ports go dead.
func (r *Relay) ChangePorts() {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, port := range r.ports {
		port.Close()
	}
	clear(r.ports)
}

// Close stops the relay and waits for its goroutines.
func (r *Relay) Close() {
	r.cancel()
	r.tcp.Close()
	r.udp.Close()
	r.ResetTCP()
	r.ChangePorts()
	r.workers.Wait()
}
