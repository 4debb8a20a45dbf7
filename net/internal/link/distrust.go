package link

// distrustBeats is how long distrust lasts after the last message on the stream.
const distrustBeats = 12

// distrust guards a client against a host of the first release, which sends no probes.
// On a path that drops large datagrams, that host's small keep-alives would win the
// link back for UDP after every fallback. So when UDP has failed without having carried
// a message, the client believes no bare keep-alive while messages come on the stream.
type distrust struct {
	proved bool // a message or a probe has come by UDP since it last failed
	beats  int  // until keep-alives count again
}

func (d *distrust) holds() bool { return d.beats > 0 }
func (d *distrust) beat()       { d.beats = max(d.beats-1, 0) }

func (d *distrust) udpFailed() {
	if !d.proved {
		d.beats = distrustBeats
	}
	d.proved = false
}

// hear takes note of a pulse. It is a proof if it has a message or is a probe.
func (d *distrust) hear(via route, proof bool) {
	switch {
	case !proof:
	case via == onUDP:
		d.proved, d.beats = true, 0
	case d.holds():
		d.beats = distrustBeats
	}
}
