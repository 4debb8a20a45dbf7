package tokens

import (
	"os"
	"runtime"
	"slices"
	"strconv"
	"testing"

	"tankwar/net/protocol"
)

func TestVersion1OpensWithOnlyThePlayersOwnTokens(t *testing.T) {
	if got := In("testdata", "Ann").Tokens(); !slices.Equal(got, []string{"NEWER", "OLDER"}) {
		t.Errorf("got %v", got)
	}
}

func TestTheNewestAreKeptInAPrivateFile(t *testing.T) {
	f := In(t.TempDir(), "Ann")
	for n := range 2 * protocol.MaxReclaims {
		f.Keep(strconv.Itoa(n))
	}
	f.Keep("again")
	f.Keep("again")
	if got := f.Tokens(); len(got) != protocol.MaxReclaims || got[0] != "again" || got[1] != strconv.Itoa(2*protocol.MaxReclaims-1) {
		t.Errorf("got %v", got)
	}
	if info, err := os.Stat(f.path); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("got the file %v, %v", info, err)
	}
}

func TestADamagedFileIsReplacedAndALaterReleasesIsNot(t *testing.T) {
	for text, replaced := range map[string]bool{"\x00[[": true, "version = 2\nnovelty = true\n": false} {
		f := In(t.TempDir(), "Ann")
		if err := os.WriteFile(f.path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		f.Keep("token")
		after, _ := os.ReadFile(f.path)
		if (string(after) != text) != replaced || (len(f.Tokens()) == 1) != replaced {
			t.Errorf("%q became %q", text, after)
		}
	}
}

func TestASeatOffersOnlyItsOwnTokenOnceItHasOne(t *testing.T) {
	f := In(t.TempDir(), "Ann")
	one, other := f.Seat(""), f.Seat("")
	one.Keep("first")
	if got := other.Tokens(); !slices.Equal(got, []string{"first"}) {
		t.Errorf("a new stay offers %v", got)
	}
	other.Keep("second")
	if got := one.Tokens(); !slices.Equal(got, []string{"first"}) {
		t.Errorf("the first stay offers %v", got)
	}
}
