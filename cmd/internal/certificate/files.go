package certificate

import (
	"crypto/tls"
	"fmt"
	"log/slog"
	"os"
	"sync"
	"time"
)

// filePair is a certificate in the operator's files, which another program may renew.
type filePair struct {
	cert, key string
	log       *slog.Logger

	mu      sync.Mutex
	changed [2]time.Time // of each file, when they were last read
	loaded  *tls.Certificate
}

func fromFiles(cert, key string, log *slog.Logger) (Source, error) {
	p := &filePair{cert: cert, key: key, log: log}
	if err := p.refresh(); err != nil {
		return nil, fmt.Errorf("--tls-cert and --tls-key must be a certificate and its key, in PEM: %w", err)
	}
	return p.get, nil
}

func (p *filePair) get(*tls.ClientHelloInfo) (*tls.Certificate, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if err := p.refresh(); err != nil { // as between the writing of one file and the other
		p.log.Warn("keeping the old certificate", "error", err)
	}
	return p.loaded, nil
}

// refresh reads the files if they have changed.
func (p *filePair) refresh() error {
	var changed [2]time.Time
	for i, path := range []string{p.cert, p.key} {
		if info, err := os.Stat(path); err == nil {
			changed[i] = info.ModTime()
		}
	}
	if p.loaded != nil && changed == p.changed {
		return nil
	}
	p.changed = changed
	pair, err := tls.LoadX509KeyPair(p.cert, p.key)
	if err == nil {
		p.loaded = &pair
	}
	return err
}
