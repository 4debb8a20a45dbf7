// Package certificate gives a relay the TLS certificate that browsers see: the
// operator's own, one that it gets for a domain name, or a self-signed one.
package certificate

import (
	"cmp"
	"context"
	"crypto/tls"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
)

// Flags choose the certificate.
type Flags struct {
	TLSCert string `placeholder:"FILE" and:"files" xor:"source" help:"The certificate for browsers, in PEM. It is read again when it changes."`
	TLSKey  string `placeholder:"FILE" and:"files" help:"Its private key."`

	Domain    string `placeholder:"NAME" xor:"source" help:"Get and renew a certificate for this name from Let's Encrypt, whose terms you thereby accept."`
	Challenge string `placeholder:"ADDR" default:":80" help:"Where --domain answers the authority, which calls port 80 (default ${default})."`
	ACME      string `placeholder:"URL" name:"acme" help:"The ACME directory of another authority."`

	StateDir string `placeholder:"DIR" env:"STATE_DIRECTORY" help:"Where to keep the certificates that the relay makes or gets. The default is in your cache folder."`
}

// Source is a tls.Config's GetCertificate.
type Source = func(*tls.ClientHelloInfo) (*tls.Certificate, error)

// Open returns the source that the flags ask for. It works until ctx ends.
func (f *Flags) Open(ctx context.Context, log *slog.Logger) (Source, error) {
	if f.TLSCert != "" {
		return fromFiles(f.TLSCert, f.TLSKey, log)
	}
	dir, noDir := f.folder()
	own, err := selfSigned(dir, noDir, log)
	switch {
	case err != nil:
		return nil, err
	case f.Domain == "":
		log.Warn("browsers will warn of the self-signed certificate: give --domain, or --tls-cert and --tls-key")
		return func(*tls.ClientHelloInfo) (*tls.Certificate, error) { return own, nil }, nil
	case noDir != nil: // an authority gives out only a few certificates a week
		return nil, fmt.Errorf("--domain needs a folder to keep its certificate in: give --state-dir (%w)", noDir)
	}
	return f.automatic(ctx, dir, own, log)
}

func (f *Flags) folder() (string, error) {
	cache, err := os.UserCacheDir()
	if f.StateDir == "" && err != nil {
		return "", err
	}
	dir := cmp.Or(f.StateDir, filepath.Join(cache, "tankwar-relay"))
	return dir, os.MkdirAll(dir, 0o700)
}
