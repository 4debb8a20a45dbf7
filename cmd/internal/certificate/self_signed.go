package certificate

import (
	"bytes"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"log/slog"
	"path/filepath"
	"time"

	"github.com/natefinch/atomic"
)

const (
	selfSignedFile = "self-signed.pem"
	// selfSignedLife is within the 825 days that Apple's systems accept.
	selfSignedLife = 800 * 24 * time.Hour
	// leastLifeLeft is what a kept one must have at a start, or it is replaced.
	leastLifeLeft = selfSignedLife / 2
)

// selfSigned returns the certificate that is kept in dir, or makes one. A browser's consent
// is to one certificate, so a new one at each start would lock its players out until they reload.
func selfSigned(dir string, noDir error, log *slog.Logger) (*tls.Certificate, error) {
	path := filepath.Join(dir, selfSignedFile)
	if noDir == nil {
		if kept, err := tls.LoadX509KeyPair(path, path); err == nil && time.Until(kept.Leaf.NotAfter) > leastLifeLeft {
			return &kept, nil
		}
	}
	text, err := generate()
	if err != nil {
		return nil, err
	}
	if noDir == nil {
		noDir = atomic.WriteFile(path, bytes.NewReader(text)) // which only its owner can read
	}
	if noDir != nil {
		log.Warn("browsers will warn anew after each restart: give --state-dir", "error", noDir)
	}
	made, err := tls.X509KeyPair(text, text)
	return &made, err
}

// generate returns a new certificate and its key, in PEM.
func generate() ([]byte, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, err
	}
	template := &x509.Certificate{
		Subject: pkix.Name{CommonName: "Tank War relay"}, DNSNames: []string{"tankwar-relay.invalid"},
		NotBefore: time.Now().Add(-24 * time.Hour), NotAfter: time.Now().Add(selfSignedLife),
		KeyUsage: x509.KeyUsageDigitalSignature, ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth},
	}
	cert, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	if err != nil {
		return nil, err
	}
	private, err := x509.MarshalPKCS8PrivateKey(key)
	return append(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: cert}),
		pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: private})...), err
}
