// Package invite writes and reads invite codes. A code says where to find a host,
// and which key that host must prove to have. It is made to be read out: case,
// spaces and dashes do not count, and a checksum tells a typo from a game that is over.
package invite

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"hash/crc32"
	"math/big"
	"net"
	"net/netip"
	"strconv"
	"strings"

	"tankwar/net/protocol"
)

// DefaultRelayPort is where a relay listens, for TCP and UDP, unless its address says otherwise.
const DefaultRelayPort = 21444

// Pin names a host by its public key. It is too long to guess, or to make another key for.
type Pin [10]byte

// PinOf returns the pin of a public key in the DER form that a certificate holds.
func PinOf(subjectPublicKeyInfo []byte) Pin {
	sum := sha256.Sum256(subjectPublicKeyInfo)
	return Pin(sum[:])
}

// MarshalText writes the pin in hexadecimal.
func (p Pin) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, p[:]), nil }

// UnmarshalText reads what MarshalText wrote.
func (p *Pin) UnmarshalText(text []byte) error {
	if len(text) != hex.EncodedLen(len(p)) {
		return errors.New("a pin has 20 hexadecimal digits")
	}
	_, err := hex.Decode(p[:], text)
	return err
}

// Code is an invite.
type Code struct {
	// Address is the "host:port" of the relay or, if Direct, of the host itself.
	Address string
	Direct  bool
	Pin     Pin
	// Door, unless 0, leads through the relay to a player who stands by to take
	// the match over, and not to the host.
	Door uint16
}

// A code's symbols are one number in base 32:
//
//	direct (1 bit) | pin (80) | IPv4 address (32) | port (16) | checksum (16)
//
// The usual port is left out. A name or an IPv6 address is easier to read as it is,
// so it follows the symbols after an "@", with its port. The checksum covers it too.
const (
	// alphabet is Crockford's, which leaves out I, L, O and U.
	alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	// bigDigits are the same values as package big writes them.
	bigDigits = "0123456789abcdefghijklmnopqrstuv"

	groupSize    = 5
	checksumSize = 2
	pinEnd       = 1 + len(Pin{})
)

// symbolCount is how many symbols hold so many bytes, of which the first is a single bit.
func symbolCount(size int) int { return (size*8 - 7 + 4) / 5 }

// String returns the code as it is shown, with no space in it.
func (c Code) String() string {
	packed, name := c.pack()
	packed = binary.BigEndian.AppendUint16(packed, checksum(packed, name))
	digits := new(big.Int).SetBytes(packed).Text(32)
	digits = strings.Repeat("0", symbolCount(len(packed))-len(digits)) + digits

	var text strings.Builder
	for i := range len(digits) {
		if i > 0 && i%groupSize == 0 && i < len(digits)-1 {
			text.WriteByte('-')
		}
		text.WriteByte(alphabet[strings.IndexByte(bigDigits, digits[i])])
	}
	if name != "" {
		text.WriteString("@" + name)
	}
	if c.Door != 0 {
		text.WriteString("/" + strconv.Itoa(int(c.Door)))
	}
	return text.String()
}

// Link returns the address at which a relay that serves the web client opens this invite.
// A browser does not send the part that holds the code when it asks for the page.
func (c Code) Link() string {
	return "https://" + strings.TrimSuffix(c.Address, ":443") + "/#" + c.String()
}

// pack returns the bytes before the checksum, and the part of the address that is not in them.
func (c Code) pack() (packed []byte, name string) {
	packed = append([]byte{0}, c.Pin[:]...)
	if c.Direct {
		packed[0] = 1
	}
	address, err := netip.ParseAddrPort(c.Address)
	if ip := address.Addr().Unmap(); err == nil && ip.Is4() {
		packed = append(packed, ip.AsSlice()...)
		if int(address.Port()) != c.usualPort() {
			packed = binary.BigEndian.AppendUint16(packed, address.Port())
		}
		return packed, ""
	}
	return packed, strings.TrimSuffix(strings.ToLower(c.Address), ":"+strconv.Itoa(c.usualPort()))
}

// unpack is the reverse of pack.
func unpack(packed []byte, name string) Code {
	c := Code{Direct: packed[0] == 1, Pin: Pin(packed[1:]), Address: name}
	address, port := packed[pinEnd:], c.usualPort()
	if len(address) > net.IPv4len {
		port = int(binary.BigEndian.Uint16(address[net.IPv4len:]))
	}
	if len(address) > 0 {
		c.Address = net.IP(address[:net.IPv4len]).String()
	}
	if _, _, err := net.SplitHostPort(c.Address); err != nil {
		c.Address += ":" + strconv.Itoa(port)
	}
	return c
}

func (c Code) usualPort() int {
	if c.Direct {
		return protocol.DefaultPort
	}
	return DefaultRelayPort
}

func checksum(packed []byte, name string) uint16 {
	return uint16(crc32.Update(crc32.ChecksumIEEE(packed), crc32.IEEETable, []byte(name)))
}
