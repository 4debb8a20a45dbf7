package standby

import (
	"bytes"
	"crypto/rand"
	"errors"
	"net/netip"
	"testing"

	"tankwar/net/internal/link"
	"tankwar/net/internal/succession"
)

// parcelOf returns a letter with so many bytes that do not deflate.
func parcelOf(size int) Letter {
	noise := make([]byte, size)
	rand.Read(noise)
	return Letter{Parcel: encode(noise)}
}

func TestALongLetterReachesAVoterButNotACandidate(t *testing.T) {
	theirs, ours := link.Pipe()
	candidate, voter := Accept(theirs), Open(ours, Knock{})
	theirs.Admit()
	read, ended := make(chan Letter, 1), make(chan error, 2)
	go func() { ended <- voter.Run(func(succession.Call) {}, func(l Letter) { read <- l }) }()
	go func() {
		ended <- candidate.Run(func(succession.Answer) {}, func(Letter) { t.Error("the candidate read it") })
	}()
	long := parcelOf(3 * link.MaxEvent)
	if candidate.Post(long); !bytes.Equal((<-read).Parcel, long.Parcel) {
		t.Error("it arrived changed")
	}
	voter.Post(Letter{Parcel: encode(make([]byte, 1<<20))}) // which is small until it is inflated
	for range 2 {
		if err := <-ended; !errors.Is(err, link.ErrClosed) && !errors.Is(err, link.ErrLost) {
			t.Errorf("the wire ended with %v", err)
		}
	}
}

func TestADoorsAddressIsReadFromWhereTheReaderIs(t *testing.T) {
	for _, c := range [][3]string{
		{":7", "", "127.0.0.1:7"},
		{":7", "::1", "127.0.0.1:7"},
		{":7", "10.0.0.2", "10.0.0.2:7"},
		{":7", "fe80::2%en0", "[fe80::2%en0]:7"},
		{"[fe80::3%eth0]:7", "fe80::2%en0", "[fe80::3%en0]:7"},
		{"10.0.0.3:7", "10.0.0.2", "10.0.0.3:7"},
	} {
		host, _ := netip.ParseAddr(c[1])
		if got := Resolve(c[0], host); got != c[2] {
			t.Errorf("%s of a host at %q is %s, want %s", c[0], c[1], got, c[2])
		}
	}
}

func FuzzLetter(f *testing.F) {
	f.Add([]byte("\x00{\"roll\":"), []byte("\x01{\"term\":{\"epoch\":2},\"line\":[{\"id\":1}]}}"))
	f.Add([]byte("\x02\x01\x02\x00\xfd\xff{}"), []byte{})
	f.Fuzz(func(t *testing.T, first, second []byte) {
		const limit = 256
		letters := assembler{limit: limit}
		for _, piece := range [][]byte{first, second} {
			if letter, _ := letters.add(piece); len(letters.data) > limit || letter != nil && len(letter.Parcel) > limit {
				t.Fatal("it took more than its limit")
			}
		}
		ParseKnock(first)
	})
}
