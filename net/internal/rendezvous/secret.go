package rendezvous

import (
	"crypto/hmac"
	"crypto/sha256"
	"crypto/tls"
	"encoding/hex"
	"strings"

	"tankwar/net/internal/direct"
	"tankwar/net/internal/link"
	"tankwar/net/internal/passwords"
	"tankwar/net/invite"
)

// Secret is all that it takes to be the host of an invite.
type Secret struct {
	Relay string   `json:"relay"` // "host:port"
	Key   link.Key `json:"key"`
	Pass  string   `json:"pass"`
}

// NewSecret prepares an invite at a relay, whose address may lack the port. The relay's key
// for hosts is empty if it has none.
func NewSecret(relay, relayKey string, key link.Key) (Secret, error) {
	relay, err := direct.WithPort(relay, invite.DefaultRelayPort)
	if err != nil || relay[0] == ':' || strings.Contains(relay, "#") {
		return Secret{}, ErrBadRelay
	}
	return Secret{Relay: strings.ToLower(relay), Key: key, Pass: Pass(relayKey, key.Pin())}, nil
}

// Code returns the invite.
func (s Secret) Code() invite.Code { return invite.Code{Address: s.Relay, Pin: s.Key.Pin()} }

// Pass turns a relay's key for hosts into a password for one invite. So the players who
// may inherit that invite get no key with which to make others.
func Pass(relayKey string, pin invite.Pin) string {
	mac := hmac.New(sha256.New, []byte(passwords.Normal(relayKey)))
	mac.Write(pin[:])
	return hex.EncodeToString(mac.Sum(nil))
}

// Binding returns a secret that only the two ends of a connection to a relay share.
func Binding(conn *tls.Conn) [32]byte {
	state := conn.ConnectionState()
	material, _ := state.ExportKeyingMaterial("EXPORTER-tankwar-relay-1", nil, 32) // cannot fail after a TLS 1.3 handshake
	return [32]byte(material)
}
