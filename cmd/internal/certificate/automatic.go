package certificate

import (
	"cmp"
	"context"
	"crypto/tls"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"
	"golang.org/x/net/netutil"
)

const (
	// retryTime keeps failures well under what an authority allows in an hour.
	retryTime = time.Hour
	// The limits on the port that answers the authority.
	maxChallenges = 64
	challengeTime = 10 * time.Second
)

// automatic gets a certificate for the domain in the background, and package autocert
// renews it. Until then, and under any other name, browsers get the fallback.
func (f *Flags) automatic(ctx context.Context, dir string, fallback *tls.Certificate, log *slog.Logger) (Source, error) {
	domain := strings.ToLower(strings.TrimSpace(f.Domain))
	if _, err := netip.ParseAddr(domain); err == nil || !strings.Contains(domain, ".") || strings.ContainsAny(domain, ":/ ") {
		return nil, fmt.Errorf("--domain takes a name alone, such as relay.example.org, and not %q", f.Domain)
	}
	listener, err := net.Listen("tcp", f.Challenge)
	if err != nil {
		return nil, fmt.Errorf("--domain must answer on port 80: allow that, or forward it to another --challenge address (%w)", err)
	}
	manager := &autocert.Manager{
		Prompt: autocert.AcceptTOS, Cache: autocert.DirCache(dir), HostPolicy: autocert.HostWhitelist(domain),
		Client: &acme.Client{DirectoryURL: cmp.Or(f.ACME, autocert.DefaultACMEDirectory)},
	}
	server := &http.Server{
		Handler:     withoutPort(manager.HTTPHandler(http.NotFoundHandler())),
		ReadTimeout: challengeTime, WriteTimeout: challengeTime,
		ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelDebug),
	}
	go server.Serve(netutil.LimitListener(listener, maxChallenges)) //nolint:errcheck // it ends at Close
	context.AfterFunc(ctx, func() { server.Close() })

	// Every client is taken for one that accepts ECDSA, or a stranger could have a second certificate fetched.
	hello := &tls.ClientHelloInfo{ServerName: domain, CipherSuites: []uint16{tls.TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256}}
	var obtained atomic.Bool
	go func() {
		for {
			_, err := manager.GetCertificate(hello)
			if obtained.Store(err == nil); err == nil {
				log.Info("certificate ready", "domain", domain)
				return
			}
			log.Error("no certificate yet: check that the name leads here, and that port 80 is open", "domain", domain, "error", err)
			select {
			case <-time.After(retryTime):
			case <-ctx.Done():
				return
			}
		}
	}()
	return func(client *tls.ClientHelloInfo) (*tls.Certificate, error) {
		if !obtained.Load() || !strings.EqualFold(client.ServerName, domain) {
			return fallback, nil
		}
		return manager.GetCertificate(hello)
	}, nil
}

// withoutPort is for autocert, which compares the whole Host header with the domain.
func withoutPort(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.Host, _, _ = strings.Cut(r.Host, ":")
		next.ServeHTTP(w, r)
	})
}
