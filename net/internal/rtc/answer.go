//go:build !js

package rtc

import (
	"cmp"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/pion/ice/v4"
	"github.com/pion/logging"
	"github.com/pion/webrtc/v4"

	"tankwar/net/internal/link"
)

// Answer starts a host's end.
var Answer link.OpenChannel = answer

// Offer is nil, since a program that is no page has UDP.
var Offer link.OpenChannel

const (
	// maxCandidates is how many of a browser's a host will try.
	maxCandidates = 32
	// maxUnread, in bytes, is how much of a browser's messages the host holds.
	maxUnread = 128 << 10
	// maxResendWait keeps SCTP from backing off for long after an outage.
	maxResendWait = time.Second
	replayWindow  = 256 // how many datagrams may overtake one that is still accepted
)

// hostEnd is pion's peer connection and its two data channels.
type hostEnd struct {
	peer          *webrtc.PeerConnection
	state, events *webrtc.DataChannel
	end           link.ChannelEnd

	signalling sync.Mutex // keeps our candidates behind the answer
	offered    bool
	candidates int        // that the browser has named
	untried    []string   // of those
	relay      netip.Addr // where our TURN server's allocations are, once we have one
}

func settings(remote netip.Addr) (s webrtc.SettingEngine) {
	s.LoggerFactory = &logging.DefaultLoggerFactory{DefaultLogLevel: logging.LogLevelDisabled}
	s.SetNetworkTypes([]webrtc.NetworkType{webrtc.NetworkTypeUDP4, webrtc.NetworkTypeUDP6})
	s.SetICEMulticastDNSMode(ice.MulticastDNSModeDisabled)
	s.SetIncludeLoopbackCandidate(remote.IsLoopback())
	s.SetDTLSInsecureSkipHelloVerify(true) // ICE has proved the address already
	s.SetDTLSRetransmissionInterval(250 * time.Millisecond)
	s.SetDTLSReplayProtectionWindow(replayWindow)
	s.SetSCTPMaxReceiveBufferSize(maxUnread)
	s.SetSCTPRTOMax(maxResendWait)
	// SCTP takes each loss for congestion, and would soon hold snapshots back. Their
	// rate is small and fixed, so it gets a window that they always fit.
	s.SetSCTPMinCwnd(2 * maxStateBacklog)
	return s
}

func answer(end link.ChannelEnd) (link.Channel, error) {
	h, err := newHostEnd(end)
	if err != nil {
		return nil, err
	}
	return h, nil
}

func newHostEnd(end link.ChannelEnd) (*hostEnd, error) {
	var config webrtc.Configuration
	for _, s := range end.Servers {
		config.ICEServers = append(config.ICEServers, webrtc.ICEServer{URLs: []string{s.URL}, Username: s.Username, Credential: s.Credential})
	}
	// An empty media engine refuses sound and video.
	api := webrtc.NewAPI(webrtc.WithSettingEngine(settings(end.Remote)), webrtc.WithMediaEngine(new(webrtc.MediaEngine)))
	peer, err := api.NewPeerConnection(config)
	if err != nil {
		return nil, err
	}
	h := &hostEnd{peer: peer, end: end}
	var noState, noEvents error
	h.state, noState = h.dataChannel(end.State, webrtc.DataChannelInit{ID: new(uint16(stateID)), Ordered: new(false), MaxRetransmits: new(uint16(0))})
	h.events, noEvents = h.dataChannel(end.Event, webrtc.DataChannelInit{ID: new(uint16(eventID))})
	if err := cmp.Or(noState, noEvents); err != nil {
		h.Close()
		return nil, err
	}
	peer.OnDataChannel(func(*webrtc.DataChannel) { go peer.Close() }) // a page opens no others
	peer.OnICECandidate(h.found)
	peer.SCTP().Transport().ICETransport().OnSelectedCandidatePairChange(func(pair *webrtc.ICECandidatePair) {
		direct := pair.Local.Typ != webrtc.ICECandidateTypeRelay // an allocation reaches only another
		end.Bypass(direct)
		signal{Direct: &direct}.send(end)
	})
	return h, nil
}

// found takes a candidate of our own, or nil after the last.
func (h *hostEnd) found(ours *webrtc.ICECandidate) {
	if ours == nil {
		return
	}
	h.signalling.Lock()
	defer h.signalling.Unlock()
	signal{Candidate: ours.ToJSON().Candidate}.send(h.end)
	if ours.Typ == webrtc.ICECandidateTypeRelay {
		h.relay, _ = netip.ParseAddr(ours.Address)
		h.tryCandidates()
	}
}

// tryCandidates keeps those that it may not try, since the relay's address may still become known.
func (h *hostEnd) tryCandidates() {
	h.untried = slices.DeleteFunc(h.untried, func(theirs string) bool {
		candidate, ok := confine(theirs, h.end.Remote, h.relay)
		if ok {
			_ = h.peer.AddICECandidate(webrtc.ICECandidateInit{Candidate: candidate})
		}
		return ok
	})
}

func (h *hostEnd) dataChannel(receive func([]byte), options webrtc.DataChannelInit) (*webrtc.DataChannel, error) {
	options.Negotiated = new(true)
	channel, err := h.peer.CreateDataChannel("", &options)
	if err == nil {
		channel.OnMessage(func(m webrtc.DataChannelMessage) { receive(m.Data) })
	}
	return channel, err
}

// Signal ignores what it cannot use: the channels then never open, and play stays on the stream.
func (h *hostEnd) Signal(object []byte) {
	h.signalling.Lock()
	defer h.signalling.Unlock()
	switch s := parseSignal(object); {
	case s.SDP != "" && !h.offered:
		h.offered = true
		h.answerOffer(s.SDP)
	case s.Candidate != "" && h.candidates < maxCandidates:
		h.candidates++
		h.untried = append(h.untried, s.Candidate)
		h.tryCandidates()
	}
}

func (h *hostEnd) answerOffer(offer string) {
	if strings.Contains(offer, "candidate:") { // it would get past confine
		return
	}
	if h.peer.SetRemoteDescription(webrtc.SessionDescription{Type: webrtc.SDPTypeOffer, SDP: offer}) != nil {
		return
	}
	if answer, err := h.peer.CreateAnswer(nil); err == nil && h.peer.SetLocalDescription(answer) == nil {
		signal{SDP: answer.SDP}.send(h.end)
	}
}

func (h *hostEnd) SendState(message []byte)      { send(h.state, message, maxStateBacklog) }
func (h *hostEnd) SendEvent(message []byte) bool { return send(h.events, message, maxEventBacklog) }

// send reports whether the message fitted the backlog.
func send(channel *webrtc.DataChannel, message []byte, backlog int) bool {
	if int(channel.BufferedAmount())+len(message) > backlog {
		return false
	}
	_ = channel.Send(message) // it fails while the channel is not open
	return true
}

func (h *hostEnd) Close() { _ = h.peer.GracefulClose() }
