package link

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"fmt"
	"time"

	"tankwar/net/invite"
)

// Key is the secret from which a host's TLS key follows. Whoever has it can be that host.
type Key [32]byte

// NewKey returns a random key.
func NewKey() (k Key) {
	rand.Read(k[:])
	return k
}

func (k Key) private() *ecdsa.PrivateKey {
	for {
		k = sha256.Sum256(k[:])
		// One number in four billion is too large for the curve.
		if private, err := ecdsa.ParseRawPrivateKey(elliptic.P256(), k[:]); err == nil {
			return private
		}
	}
}

// Pin returns what an invite knows the key by.
func (k Key) Pin() invite.Pin {
	public, _ := x509.MarshalPKIXPublicKey(k.private().Public()) // cannot fail for this curve
	return invite.PinOf(public)
}

// Certificate returns a self-signed certificate for the key.
func (k Key) Certificate() (tls.Certificate, error) {
	private := k.private()
	template := &x509.Certificate{
		Subject:   pkix.Name{CommonName: "Tank War host"},
		NotBefore: time.Now().Add(-24 * time.Hour),
		NotAfter:  time.Now().AddDate(10, 0, 0),
	}
	der, err := x509.CreateCertificate(rand.Reader, template, template, private.Public(), private)
	if err != nil {
		return tls.Certificate{}, fmt.Errorf("make a certificate: %w", err)
	}
	return tls.Certificate{Certificate: [][]byte{der}, PrivateKey: private}, nil
}

// PeerPin returns the pin of the key that the other end has shown, or the zero Pin.
func PeerPin(state tls.ConnectionState) invite.Pin {
	if len(state.PeerCertificates) == 0 {
		return invite.Pin{}
	}
	return invite.PinOf(state.PeerCertificates[0].RawSubjectPublicKeyInfo)
}

// hostTLS returns a host's TLS 1.3 configuration. The zero Key stands for a new one.
func hostTLS(key Key) (*tls.Config, error) {
	if key == (Key{}) {
		key = NewKey()
	}
	certificate, err := key.Certificate()
	return &tls.Config{MinVersion: tls.VersionTLS13, Certificates: []tls.Certificate{certificate}, SessionTicketsDisabled: true}, err
}

// clientTLS returns a client's. A host makes its own certificate, so nobody vouches for it
// but an invite's pin. Without one, a password proved against Binding is what exposes
// someone in the middle.
func clientTLS(pin *invite.Pin) *tls.Config {
	return &tls.Config{
		MinVersion:         tls.VersionTLS13,
		InsecureSkipVerify: true,
		VerifyConnection: func(state tls.ConnectionState) error {
			if pin != nil && PeerPin(state) != *pin {
				return ErrImpostor
			}
			return nil
		},
	}
}
