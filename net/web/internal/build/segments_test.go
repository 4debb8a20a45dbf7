package main

import (
	"errors"
	"testing"
)

const (
	header = "\x00asm\x01\x00\x00\x00"
	before = "\x0a\x02hi"
	after  = "\x00\x03bye"
	// "cd" at 5 and "ab" at 1, under a size that is padded as Go's linker pads it.
	twoSegments = "\x0b\x8f\x80\x80\x80\x00" + "\x02" + "\x00\x41\x05\x0b\x02cd" + "\x00\x41\x01\x0b\x02ab"
)

func TestSegmentsBecomeOneAndOtherSectionsStay(t *testing.T) {
	got, err := joinSegments([]byte(header + before + twoSegments + after))
	want := header + before + "\x0b\x0d\x01\x00\x41\x00\x0b\x07\x00ab\x00\x00cd" + after
	if err != nil || string(got) != want {
		t.Errorf("%q, %v", got, err)
	}
}

func TestAnUnexpectedLayoutStopsTheBuild(t *testing.T) {
	bad := []string{"\x0b\x05\x01\x01\x02ab"} // a passive segment
	for n := 1; n < len(twoSegments); n++ {
		bad = append(bad, twoSegments[:n])
	}
	for _, section := range bad {
		if _, err := joinSegments([]byte(header + section)); !errors.Is(err, errLayout) {
			t.Errorf("%q: %v", section, err)
		}
	}
}
