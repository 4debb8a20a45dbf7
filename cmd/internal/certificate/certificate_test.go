package certificate

import (
	"bytes"
	"context"
	"crypto/tls"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

var quiet = slog.New(slog.DiscardHandler)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, f Flags) Source {
	t.Helper()
	source, err := f.Open(t.Context(), quiet)
	check(t, err)
	return source
}

// shown returns the certificate that a browser gets under a name.
func shown(t *testing.T, source Source, name string) []byte {
	t.Helper()
	cert, err := source(&tls.ClientHelloInfo{ServerName: name})
	check(t, err)
	return cert.Certificate[0]
}

func TestTheSelfSignedOneOutlastsARestartIfItCanBeKept(t *testing.T) {
	f := Flags{StateDir: filepath.Join(t.TempDir(), "new")}
	first := shown(t, open(t, f), "")
	if !bytes.Equal(first, shown(t, open(t, f), "")) {
		t.Error("a restart changed it")
	}
	file := filepath.Join(f.StateDir, selfSignedFile)
	check(t, os.WriteFile(file, []byte("damaged"), 0o600))
	if bytes.Equal(first, shown(t, open(t, f), "")) {
		t.Error("a damaged one was not replaced")
	}
	shown(t, open(t, Flags{StateDir: file}), "") // which is no folder
}

func TestTheOperatorsFilesAreReadAgainWhenTheyChange(t *testing.T) {
	file, written := filepath.Join(t.TempDir(), "both.pem"), time.Now()
	write := func(text []byte) {
		written = written.Add(time.Hour)
		check(t, os.WriteFile(file, text, 0o600))
		check(t, os.Chtimes(file, written, written))
	}
	renew := func() []byte {
		text, err := generate()
		check(t, err)
		write(text)
		pair, err := tls.X509KeyPair(text, text)
		check(t, err)
		return pair.Certificate[0]
	}
	first := renew()
	source := open(t, Flags{TLSCert: file, TLSKey: file})
	write([]byte("half written"))
	if !bytes.Equal(shown(t, source, ""), first) {
		t.Error("the old one was not kept")
	}
	if second := renew(); !bytes.Equal(shown(t, source, ""), second) {
		t.Error("the new one is not shown")
	}
}

func TestBadFlagsAreNamed(t *testing.T) {
	dir := t.TempDir()
	file := filepath.Join(dir, "file")
	check(t, os.WriteFile(file, nil, 0o600))
	for _, c := range []struct {
		flags Flags
		want  string
	}{
		{Flags{TLSCert: file, TLSKey: file}, "--tls-cert"},
		{Flags{TLSCert: file + "x", TLSKey: file}, "--tls-cert"},
		{Flags{Domain: "https://relay.test", StateDir: dir}, "a name alone"},
		{Flags{Domain: "198.18.0.1", StateDir: dir}, "a name alone"},
		{Flags{Domain: "relay.test", StateDir: file}, "--state-dir"},
		{Flags{Domain: "relay.test", StateDir: dir}, "--challenge"},
	} {
		c.flags.Challenge = "127.0.0.1:no port" // so that none gets as far as an authority
		if _, err := c.flags.Open(t.Context(), quiet); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v gives %v, want a word of %s", c.flags, err, c.want)
		}
	}
}

func TestBrowsersAreServedWhileTheAuthorityIsDown(t *testing.T) {
	called, note := context.WithCancel(t.Context())
	authority := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		note()
		http.NotFound(w, r)
	}))
	defer authority.Close()
	defer func() { <-called.Done() }() // by then the account's key has been written, and the folder can go
	f := Flags{Domain: "relay.test", Challenge: "127.0.0.1:0", ACME: authority.URL, StateDir: t.TempDir()}
	if got, own := shown(t, open(t, f), f.Domain), shown(t, open(t, Flags{StateDir: f.StateDir}), ""); !bytes.Equal(got, own) {
		t.Error("the self-signed one does not stand in")
	}
}
