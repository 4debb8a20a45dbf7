package client

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"tankwar/net/internal/link"
	"tankwar/net/internal/rendezvous"
	"tankwar/net/protocol"
)

func TestALostGuestWaitsForItsRelayButNotForAHostThatHasGone(t *testing.T) {
	for answer, want := range map[error]struct {
		code    protocol.Code
		patient bool
	}{
		rendezvous.ErrRelayDown:  {protocol.RelayDown, true},
		rendezvous.ErrHostSilent: {protocol.HostGone, true},
		rendezvous.ErrNoHost:     {protocol.HostGone, false},
		rendezvous.ErrImpostor:   {protocol.HostGone, false},
	} {
		synctest.Test(t, func(t *testing.T) {
			c := &caller{inbox: newInbox(), dial: func(context.Context) (*link.Conn, error) { return nil, answer }}
			began := time.Now()
			c.inbox.rejoinBy.Store(new(began.Add(protocol.RejoinTime)))
			_, err := c.redial(t.Context())
			if code, took := failure(err).Code, time.Since(began); code != want.code || (took == protocol.RejoinTime) != want.patient {
				t.Errorf("%v: it gave up with %s after %v", answer, code, took)
			}
		})
	}
}
