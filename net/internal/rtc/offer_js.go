package rtc

import (
	"errors"
	"fmt"
	"syscall/js"

	"tankwar/net/internal/link"
)

// Answer is nil, since a page cannot host.
var Answer link.OpenChannel

// Offer starts a browser's end.
var Offer link.OpenChannel = offer

// object is a JavaScript object, as package js takes it.
type object = map[string]any

// browserEnd is an RTCPeerConnection and its two data channels.
type browserEnd struct {
	peer, state, events js.Value
	listener            js.Func
	end                 link.ChannelEnd
}

func offer(end link.ChannelEnd) (_ link.Channel, err error) {
	defer func() {
		if thrown := recover(); thrown != nil { // WebRTC is switched off, or a server's address is bad
			err = fmt.Errorf("%w: %v", errors.ErrUnsupported, thrown)
		}
	}()
	var servers []any
	for _, s := range end.Servers {
		servers = append(servers, object{"urls": s.URL, "username": s.Username, "credential": s.Credential})
	}
	b := &browserEnd{end: end, peer: js.Global().Get("RTCPeerConnection").New(object{"iceServers": servers})}
	b.listener = js.FuncOf(func(_ js.Value, event []js.Value) any {
		b.hear(event[0])
		return nil
	})
	b.state = b.dataChannel(object{"negotiated": true, "id": stateID, "ordered": false, "maxRetransmits": 0})
	b.events = b.dataChannel(object{"negotiated": true, "id": eventID})
	b.peer.Set("onicecandidate", b.listener)
	then(b.peer.Call("createOffer"), func(description js.Value) {
		signal{SDP: description.Get("sdp").String()}.send(end)
		then(b.peer.Call("setLocalDescription", description), nil)
	})
	return b, nil
}

func (b *browserEnd) dataChannel(options object) js.Value {
	channel := b.peer.Call("createDataChannel", "", options)
	channel.Set("binaryType", "arraybuffer")
	channel.Set("onmessage", b.listener)
	return channel
}

func (b *browserEnd) hear(event js.Value) {
	if event.Get("type").String() == "icecandidate" {
		if found := event.Get("candidate"); found.Truthy() {
			signal{Candidate: found.Get("candidate").String()}.send(b.end)
		}
		return
	}
	data := event.Get("data")
	if data.Type() != js.TypeObject { // text, which no host sends
		return
	}
	array := js.Global().Get("Uint8Array").New(data)
	message := make([]byte, array.Length())
	js.CopyBytesToGo(message, array)
	if event.Get("target").Equal(b.state) {
		b.end.State(message)
	} else {
		b.end.Event(message)
	}
}

// Signal need not wait for one step before the next: the browser runs them in order.
func (b *browserEnd) Signal(message []byte) {
	switch s := parseSignal(message); {
	case b.closed():
	case s.Direct != nil:
		b.end.Bypass(*s.Direct)
	case s.SDP != "":
		then(b.peer.Call("setRemoteDescription", object{"type": "answer", "sdp": s.SDP}), nil)
	case s.Candidate != "":
		then(b.peer.Call("addIceCandidate", object{"candidate": s.Candidate, "sdpMLineIndex": 0}), nil)
	}
}

func (b *browserEnd) closed() bool { return b.peer.Get("signalingState").String() == "closed" }

func (b *browserEnd) SendState(message []byte)      { send(b.state, message, maxStateBacklog) }
func (b *browserEnd) SendEvent(message []byte) bool { return send(b.events, message, maxEventBacklog) }

// send reports whether the message fitted the backlog.
func send(channel js.Value, message []byte, backlog int) (fits bool) {
	fits = channel.Get("bufferedAmount").Int()+len(message) <= backlog
	if fits && channel.Get("readyState").String() == "open" {
		defer func() { _ = recover() }() // it throws if the connection has just failed
		array := js.Global().Get("Uint8Array").New(len(message))
		js.CopyBytesToJS(array, message)
		channel.Call("send", array)
	}
	return fits
}

func (b *browserEnd) Close() {
	b.peer.Set("onicecandidate", nil)
	b.state.Set("onmessage", nil)
	b.events.Set("onmessage", nil)
	b.listener.Release()
	b.peer.Call("close")
}

// then calls next, unless that is nil, with a promise's value. A failure only means
// that the channels never open, and play stays on the stream.
func then(promise js.Value, next func(js.Value)) {
	var settled js.Func
	settled = js.FuncOf(func(_ js.Value, outcomes []js.Value) any {
		settled.Release()
		if outcome := outcomes[0].Index(0); next != nil && outcome.Get("status").String() == "fulfilled" {
			next(outcome.Get("value"))
		}
		return nil
	})
	js.Global().Get("Promise").Call("allSettled", []any{promise}).Call("then", settled)
}
