//go:build !js

package link

import (
	"crypto/aes"
	"crypto/cipher"
	"encoding/binary"
	"math"
)

// Every datagram is sealed with AES-128-GCM, under a key for that peer and
// direction. The header is the additional data, and the end of the nonce.
//
//	peer id (4) | counter (4, from 1) | KCP packet, encrypted | tag (16)
const (
	sealHeader   = 8
	sealOverhead = sealHeader + 16
	maxDatagram  = 1199
	replayWindow = 256 // how many datagrams may overtake one that is still accepted
)

// nonce lives in its user, because one on the stack would escape to the heap.
type nonce [12]byte

func (n *nonce) from(header []byte) []byte {
	copy(n[len(n)-sealHeader:], header)
	return n[:]
}

func newAEAD(key [16]byte) cipher.AEAD {
	block, _ := aes.NewCipher(key[:]) // both fail only for sizes other than these
	aead, _ := cipher.NewGCM(block)
	return aead
}

// sealer makes one direction's datagrams.
type sealer struct {
	aead    cipher.AEAD
	peer    uint32
	counter uint32
	nonce   nonce
}

// seal writes over buf the datagram of a packet, which comes in parts. It returns nil once
// the counter is used up, after more than a year of play, since a nonce must never repeat.
func (s *sealer) seal(buf []byte, parts ...[]byte) []byte {
	if s.counter == math.MaxUint32 {
		return nil
	}
	s.counter++
	buf = binary.BigEndian.AppendUint32(buf[:0], s.peer)
	buf = binary.BigEndian.AppendUint32(buf, s.counter)
	for _, part := range parts {
		buf = append(buf, part...)
	}
	header := buf[:sealHeader]
	return s.aead.Seal(header, s.nonce.from(header), buf[sealHeader:], header)
}

// opener checks the other direction's datagrams. Its window against replays lies inside it,
// because on a full server each pointer to follow is a miss of the cache.
type opener struct {
	aead    cipher.AEAD
	nonce   nonce
	highest uint32
	seen    [replayWindow]bool // for the counters up to highest, each at its remainder
}

func newOpener(key [16]byte) opener { return opener{aead: newAEAD(key)} }

// open decrypts in place. It fails, and changes nothing, for a datagram that is
// forged or has been seen.
func (o *opener) open(datagram []byte) (packet []byte, ok bool) {
	if len(datagram) < sealOverhead || len(datagram) > maxDatagram {
		return nil, false
	}
	header, sealed := datagram[:sealHeader], datagram[sealHeader:]
	counter := binary.BigEndian.Uint32(header[4:])
	if counter <= o.highest && (o.highest-counter >= replayWindow || o.seen[counter%replayWindow]) {
		return nil, false
	}
	packet, err := o.aead.Open(sealed[:0], o.nonce.from(header), sealed, header)
	if err != nil {
		return nil, false
	}
	for skipped := range min(counter-min(counter, o.highest), replayWindow) {
		o.seen[(counter-skipped)%replayWindow] = false
	}
	o.highest, o.seen[counter%replayWindow] = max(o.highest, counter), true
	return packet, true
}
