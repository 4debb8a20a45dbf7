// Package rtc makes the WebRTC connection that gives a browser an unreliable lane. A
// page uses the browser's own RTCPeerConnection, which adds nothing to the download,
// and makes the offer. A host answers with pion. Neither contacts a server that its
// link has not named. docs/browser.md gives the messages.
package rtc

import (
	"encoding/json"

	"tankwar/net/internal/link"
)

// The data channels have fixed ids, so that neither end need announce them.
const (
	stateID = 0 // unordered, and never sent again
	eventID = 1 // reliable and ordered
)

// The most bytes that may wait on each data channel.
const (
	maxStateBacklog = 64 << 10 // a second's snapshots, since pion counts those in flight
	maxEventBacklog = 1 << 20
)

// signal is what one end tells the other through the link. It has one field set.
type signal struct {
	// SDP is the browser's offer, which lists no candidates, or the host's answer.
	SDP string `json:"sdp,omitempty"`
	// Candidate is an ICE candidate, after the SDP.
	Candidate string `json:"candidate,omitempty"`
	// Direct is the host's word on whether the path in use goes past the relay.
	Direct *bool `json:"direct,omitempty"`
}

func (s signal) send(end link.ChannelEnd) {
	object, _ := json.Marshal(s) // cannot fail for this type
	end.Signal(object)
}

// parseSignal returns the zero value, which means nothing, for what it cannot read.
func parseSignal(object []byte) (s signal) {
	if json.Unmarshal(object, &s) != nil {
		return signal{}
	}
	return s
}
