package protocol

import (
	"encoding/binary"
	"errors"
	"math/bits"
)

// Kind says what a binary message is. It fills the low four bits of the first byte.
type Kind uint8

// The binary messages of a match. A receiver ignores a kind that it does not know.
const (
	KindSnapshot Kind = 1 + iota
	KindKeys
	KindUpdate
	KindResync
	KindWideKeys  // Keys with more than game.AllKeys
	KindTimedKeys // wide Keys that say what the player saw

	maxKind = 15
)

// KindOf returns the kind of a binary message, or 0 for an empty one.
func KindOf(message []byte) Kind {
	if len(message) == 0 {
		return 0
	}
	return Kind(message[0] & maxKind)
}

// MatchID tells a room's match from the ones before and after it. It wraps round.
type MatchID uint8

// The reasons for which a binary message is refused.
var (
	ErrOtherMatch = errors.New("the message belongs to another match")
	ErrMalformed  = errors.New("the message is malformed")
)

// A coder either writes a message or reads one, so that a single function can
// declare a layout for both directions. Values go least significant bit first,
// and fill each byte from its least significant bit.
type coder struct {
	reading bool
	bad     bool   // the input ran out, or held a value outside its range
	bytes   []byte // written so far, or still to be read
	held    uint64 // bits on their way to or from bytes
	count   int    // how many of them
}

func writer(dst []byte) coder { return coder{bytes: dst} }
func reader(src []byte) coder { return coder{bytes: src, reading: true} }

// put writes a value that fits width bits, 32 at most.
func (c *coder) put(value uint64, width int) {
	c.held |= value << (c.count & 63)
	if c.count += width; c.count >= 32 {
		c.bytes = binary.LittleEndian.AppendUint32(c.bytes, uint32(c.held))
		c.held >>= 32
		c.count -= 32
	}
}

// take reads width bits, 32 at most.
func (c *coder) take(width int) uint64 {
	for c.count < width {
		if len(c.bytes) == 0 {
			c.bad = true
			return 0
		}
		c.held |= uint64(c.bytes[0]) << c.count
		c.bytes = c.bytes[1:]
		c.count += 8
	}
	value := c.held & (1<<width - 1)
	c.held >>= width
	c.count -= width
	return value
}

// written returns the message, padded with zero bits to a whole byte.
func (c *coder) written() []byte {
	for ; c.count > 0; c.count -= 8 {
		c.bytes = append(c.bytes, byte(c.held))
		c.held >>= 8
	}
	return c.bytes
}

// finish reports whether the input was a whole message and nothing more.
func (c *coder) finish() error {
	if c.bad || len(c.bytes) > 0 || c.held != 0 {
		return ErrMalformed
	}
	return nil
}

type integer interface {
	~int | ~int8 | ~uint8 | ~uint16 | ~uint32
}

// field codes *v as its distance from low, in the fewest bits that reach high:
// none at all when the two are equal. A writer clamps a value that lies outside
// the range, and a reader refuses one. Either way the result is within it.
func field[T integer](c *coder, v *T, low, high T) {
	span := uint64(int64(high) - int64(low))
	width := bits.Len64(span)
	if !c.reading {
		c.put(uint64(int64(min(max(*v, low), high))-int64(low)), width)
		return
	}
	offset := c.take(width)
	if offset > span {
		c.bad, offset = true, 0
	}
	*v = T(int64(low) + int64(offset))
}

// extensible codes a value from a list that later releases may lengthen to
// sixteen, or as far as the rules announce. A reader takes one past the last that it knows as standIn.
func extensible[T ~uint8](c *coder, v *T, announced, last, standIn T) {
	field(c, v, 0, max(announced, 15))
	if c.reading && *v > last {
		*v = standIn
	}
}

// flag codes *v as one bit.
func (c *coder) flag(v *bool) {
	switch {
	case c.reading:
		*v = c.take(1) == 1
	case *v:
		c.put(1, 1)
	default:
		c.put(0, 1)
	}
}

// kind codes the four bits that open a message.
func (c *coder) kind(want Kind) {
	got := want
	field(c, &got, 0, maxKind)
	c.bad = c.bad || got != want
}

// length codes the length of *list, and gives a reader room for that many. A
// reader refuses a length that the rest of the input could not fill.
func length[T any](c *coder, list *[]T, most int) {
	n := len(*list)
	field(c, &n, 0, most)
	if !c.reading {
		return
	}
	if n > len(c.bytes) {
		c.bad, n = true, 0
	}
	*list = append((*list)[:0], make([]T, n)...)
}
