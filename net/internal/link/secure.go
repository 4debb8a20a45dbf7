package link

import (
	"context"
	"crypto/tls"
	"fmt"
	"net"
)

// exporterLabel names this use of the TLS connection's keying material (RFC 8446, 7.5).
const exporterLabel = "EXPORTER-tankwar-link-1"

// keys are the secrets that both ends derive from their TLS connection.
type keys struct {
	binding  [32]byte
	up, down [16]byte // for datagrams to and from the host
}

// secure runs the TLS handshake on raw and returns the link, not yet started.
func secure(ctx context.Context, raw net.Conn, config *tls.Config, isHost bool) (*Conn, error) {
	wire := &countingConn{Conn: raw}
	side := tls.Client
	if isHost {
		side = tls.Server
	}
	stream := side(wire, config)
	if err := stream.HandshakeContext(ctx); err != nil {
		return nil, err
	}
	state := stream.ConnectionState()
	material, err := state.ExportKeyingMaterial(exporterLabel, nil, 64)
	if err != nil {
		return nil, fmt.Errorf("derive keys: %w", err)
	}
	k := keys{binding: [32]byte(material), up: [16]byte(material[32:]), down: [16]byte(material[48:])}
	c := newConn(wire, stream, k, isHost)
	if state.NegotiatedProtocol == roamProtocol {
		c.roam = new(roaming)
		c.roam.changed.L = &c.mu
	}
	return c, nil
}
