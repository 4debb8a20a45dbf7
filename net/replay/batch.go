package replay

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"io"
)

// batchViews is the most views in a chunk. It sets what a crash can lose (three
// seconds) and what a seek must inflate.
const batchViews = 180

// A batch is a run of snapshot bodies, all of one size, and the updates that
// came with them. It is stored as
//
//	number of views (1)  the bodies, column by column  for each update: length (uvarint), message
//
// where column i is byte i of every body, each less the same byte of the body
// before it. What stands still becomes a run of zeros and what moves steadily a
// short repeating pattern, and deflate makes little of both.
type batch struct {
	views   int
	bodies  []byte
	updates []byte
}

func (b *batch) body(i int) []byte {
	size := len(b.bodies) / b.views
	return b.bodies[i*size : (i+1)*size]
}

func (b *batch) addUpdate(message []byte) {
	b.updates = append(binary.AppendUvarint(b.updates, uint64(len(message))), message...)
}

// nextUpdate takes the first update off the batch.
func (b *batch) nextUpdate() ([]byte, error) {
	length, n := binary.Uvarint(b.updates)
	if n <= 0 || length > uint64(len(b.updates)-n) {
		return nil, errBatch
	}
	message := b.updates[n : n+int(length)]
	b.updates = b.updates[n+int(length):]
	return message, nil
}

func (b *batch) pack() []byte {
	size := len(b.bodies) / b.views
	packed := append(make([]byte, 0, 1+len(b.bodies)+len(b.updates)), byte(b.views))
	for column := range size {
		var before byte
		for at := column; at < len(b.bodies); at += size {
			packed = append(packed, b.bodies[at]-before)
			before = b.bodies[at]
		}
	}
	return append(packed, b.updates...)
}

var errBatch = errors.New("a run of snapshots has the wrong length")

// unpack fills b from what pack returned, for bodies of that size.
func (b *batch) unpack(packed []byte, size int) error {
	if len(packed) == 0 || packed[0] == 0 || len(packed)-1 < int(packed[0])*size {
		return errBatch
	}
	b.views, packed = int(packed[0]), packed[1:]
	b.bodies = append(b.bodies[:0], make([]byte, b.views*size)...)
	for column := range size {
		var value byte
		for view, step := range packed[column*b.views:][:b.views] {
			value += step
			b.bodies[view*size+column] = value
		}
	}
	b.updates = packed[len(b.bodies):]
	return nil
}

// inflater reuses its memory from one chunk to the next.
type inflater struct {
	reader io.ReadCloser
	out    bytes.Buffer
}

// inflate returns a chunk's content, which is valid until the next call.
func (z *inflater) inflate(c chunk) ([]byte, error) {
	source := bytes.NewReader(c.payload)
	if z.reader == nil {
		z.reader = flate.NewReader(source)
	} else if err := z.reader.(flate.Resetter).Reset(source, nil); err != nil {
		return nil, err
	}
	z.out.Reset()
	n, err := z.out.ReadFrom(io.LimitReader(z.reader, maxInflated+1))
	if n > maxInflated {
		err = errors.New("a chunk is too large")
	}
	return z.out.Bytes(), err
}
