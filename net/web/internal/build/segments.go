package main

import (
	"encoding/binary"
	"errors"
	"slices"
)

// These are from WebAssembly's binary format.
const (
	headerSize  = 8
	dataSection = 11
	i32Const    = 0x41
	end         = 0x0b
)

var errLayout = errors.New("the linker's output is not laid out as net/web/internal/build/segments.go expects")

// joinSegments returns a module that fills its memory in the same way, from one data
// segment. Go's linker makes 100,000, to skip each run of zeros, and their addresses
// cost gzip far more than the zeros do.
func joinSegments(module []byte) ([]byte, error) {
	in := &reader{rest: module}
	out := slices.Clone(in.take(headerSize))
	for len(in.rest) > 0 {
		id, section := in.number(), in.take(in.number())
		if id == dataSection {
			memory, err := initialMemory(section)
			if err != nil {
				return nil, err
			}
			section = appendSized([]byte{1, 0, i32Const, 0, end}, memory) // one segment, for memory 0, at address 0
		}
		out = appendSized(append(out, byte(id)), section)
	}
	return out, in.err
}

// initialMemory returns what the segments of a data section put in memory.
func initialMemory(section []byte) ([]byte, error) {
	var memory []byte
	in := &reader{rest: section}
	for n := in.number(); n > 0 && in.err == nil; n-- {
		in.expect(0, i32Const)
		address := in.number() // signed, but never negative
		in.expect(end)
		data := in.take(in.number())
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return memory, in.err
}

func appendSized(to, data []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(data))), data...)
}

// reader takes a module apart. After an error it has nothing left.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) fail() { r.rest, r.err = nil, errLayout }

func (r *reader) take(n int) (taken []byte) {
	if n > len(r.rest) {
		r.fail()
		return nil
	}
	taken, r.rest = r.rest[:n], r.rest[n:]
	return taken
}

func (r *reader) number() int {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 || n >= 1<<30 {
		r.fail()
		return 0
	}
	r.take(size)
	return int(n)
}

func (r *reader) expect(want ...byte) {
	if !slices.Equal(r.take(len(want)), want) {
		r.fail()
	}
}
