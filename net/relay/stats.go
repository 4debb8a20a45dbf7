package relay

import "sync/atomic"

// Stats describes a relay now, and counts what it has done since it started.
type Stats struct {
	Hosts, Guests int

	Joins    uint64 // guests who were joined to their host
	Refusals uint64 // requests that were answered with an error
	// StreamBytes and DatagramBytes are what was carried between hosts and guests.
	StreamBytes, DatagramBytes uint64
	// RejectedConnections made no valid request in time.
	RejectedConnections uint64
	// RejectedDatagrams were from strangers, for strangers, or over a limit.
	RejectedDatagrams uint64
}

type counters struct {
	joins, refusals                        atomic.Uint64
	streamBytes, datagramBytes             atomic.Uint64
	rejectedConnections, rejectedDatagrams atomic.Uint64
}

// Stats returns the figures as they are now.
func (s *Server) Stats() Stats {
	c := &s.counts
	hosts, guests := s.registry.size()
	return Stats{
		Hosts: hosts, Guests: guests, Joins: c.joins.Load(), Refusals: c.refusals.Load(),
		StreamBytes: c.streamBytes.Load(), DatagramBytes: c.datagramBytes.Load(),
		RejectedConnections: c.rejectedConnections.Load(), RejectedDatagrams: c.rejectedDatagrams.Load(),
	}
}
