// Package replay records a match and plays it back. A replay holds what a
// client was shown (snapshots, terrain changes and events) and not the keys
// that were pressed, so it still plays after the rules or the bots change.
// docs/replays.md describes the file.
package replay

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"time"

	"tankwar/game"
	"tankwar/maps"
	"tankwar/net/protocol"
)

// Extension ends the name of a replay file.
const Extension = ".twr"

// The reasons for which a file does not open.
var (
	ErrNotReplay = errors.New("this is not a Tank War replay")
	ErrTooNew    = errors.New("this replay needs a later version of Tank War")
	ErrDamaged   = errors.New("the replay is damaged")
	ErrEmpty     = errors.New("the replay ends before its match begins")
	ErrTooLarge  = errors.New("the replay is too large to open")
)

// Header says what match a replay holds.
type Header struct {
	Rules   *game.Rules `json:"rules"`
	Map     *maps.Map   `json:"-"`               // as it was at the start
	Players []Player    `json:"players"`         // by seat, when the recording began
	Seats   []int       `json:"seats,omitempty"` // those played on the machine that recorded
	Started time.Time   `json:"started"`
}

// Player is whoever has a seat.
type Player struct {
	Name   string `json:"name"`
	Colour int    `json:"colour"` // 0 to game.MaxPlayers-1
	Bot    bool   `json:"bot,omitempty"`
}

// clean returns a player from a file, fit to show.
func (p Player) clean() Player {
	return Player{protocol.Clean(p.Name, protocol.MaxNameLength), min(max(p.Colour, 0), game.MaxPlayers-1), p.Bot}
}

// handover is a seat changing hands, as when a latecomer takes a bot's.
type handover struct {
	Tick   uint32 `json:"tick"`
	Seat   int    `json:"seat"`
	Player Player `json:"player"`
}

// storedHeader is a Header as JSON.
type storedHeader struct {
	Header

	MapName  string `json:"map_name"`
	MapCells []byte `json:"map"`             // in the sized format
	Biome    string `json:"biome,omitempty"` // left out for the desert
}

// header checks what a file said, and returns it fit to index and to show.
func (s *storedHeader) header() (Header, error) {
	h := s.Header
	if h.Rules == nil {
		return h, errors.New("it has no rules")
	}
	if err := h.Rules.Validate(); err != nil {
		return h, err
	}
	var err error
	if h.Map, err = maps.Decode(s.MapCells, maps.Sized); err != nil {
		return h, err
	}
	h.Map.Name = maps.CleanName(s.MapName)
	h.Map.Biome, _ = maps.BiomeNamed(s.Biome) // One of a later release is drawn as the desert.
	seats := h.Rules.Seats()
	if h.Map.Width != h.Rules.Width || h.Map.Height != h.Rules.Height || len(h.Players) != seats ||
		slices.ContainsFunc(h.Seats, func(seat int) bool { return seat < 0 || seat >= seats }) {
		return h, errors.New("its map or its players do not fit its rules")
	}
	for seat, p := range h.Players {
		h.Players[seat] = p.clean()
	}
	for i, banner := range h.Rules.Banners {
		h.Rules.Banners[i] = protocol.Clean(banner, game.MaxBannerBytes)
	}
	return h, nil
}

// A file is the magic, the version byte, and chunks. The magic's line ends and
// its high bit show at once if a transfer has treated the file as text.
const magic = "\x89TWR\r\n\x1a\n"

// The versions have one layout. The second is for a match that needs features, because
// the first release knows nothing of those, and would call such a file damaged.
const (
	plainVersion    = 1
	featuresVersion = 2
)

func versionFor(rules *game.Rules) byte {
	if rules.Needs != "" {
		return featuresVersion
	}
	return plainVersion
}

// chunkKind says what a chunk holds. A reader passes over a kind that it does not know.
type chunkKind byte

const (
	headerChunk chunkKind = 'H' // storedHeader
	viewsChunk  chunkKind = 'V' // see batch
	seatChunk   chunkKind = 'S' // handover
	endChunk    chunkKind = 'E' // game.Outcome, or null if the recorder left early
)

// A chunk's length has a checksum of its own, for that is what tells a file
// that was cut short from one whose length was damaged:
//
//	kind (1)  length (4)  CRC of those five bytes (4)  CRC of the payload (4)  payload, deflated
const (
	chunkHeadSize = 13
	maxInflated   = 8 << 20 // bytes in one chunk
)

func appendChunk(dst []byte, kind chunkKind, payload []byte) []byte {
	start := len(dst)
	dst = binary.LittleEndian.AppendUint32(append(dst, byte(kind)), uint32(len(payload)))
	dst = binary.LittleEndian.AppendUint32(dst, crc32.ChecksumIEEE(dst[start:]))
	dst = binary.LittleEndian.AppendUint32(dst, crc32.ChecksumIEEE(payload))
	return append(dst, payload...)
}

type chunk struct {
	kind    chunkKind
	offset  int // in the file
	payload []byte
}

func (c chunk) damaged(cause error) error {
	return fmt.Errorf("%w at byte %d: %w", ErrDamaged, c.offset, cause)
}

// splitChunks returns the whole chunks of a file, up to its end chunk or to the
// place where it was cut.
func splitChunks(file []byte) ([]chunk, error) {
	const start = len(magic) + 1
	switch {
	case len(file) < start || string(file[:len(magic)]) != magic:
		return nil, ErrNotReplay
	case file[len(magic)] > featuresVersion:
		return nil, ErrTooNew
	case file[len(magic)] < plainVersion:
		return nil, ErrNotReplay
	}
	// After a power cut, some file systems show zeros for what they had yet to write.
	written := len(file)
	for file[written-1] == 0 {
		written--
	}
	var chunks []chunk
	for at := start; at+chunkHeadSize <= written; {
		if len(chunks) == maxChunks {
			return nil, ErrTooLarge
		}
		c, head := chunk{kind: chunkKind(file[at]), offset: at}, file[at:]
		if crc32.ChecksumIEEE(head[:5]) != binary.LittleEndian.Uint32(head[5:]) {
			return nil, c.damaged(errChecksum)
		}
		end := int64(at) + chunkHeadSize + int64(binary.LittleEndian.Uint32(head[1:]))
		if end > int64(len(file)) {
			break
		}
		c.payload, at = file[at+chunkHeadSize:end], int(end)
		if crc32.ChecksumIEEE(c.payload) != binary.LittleEndian.Uint32(head[9:]) {
			if at > written+maxZeroTail {
				break
			}
			return nil, c.damaged(errChecksum)
		}
		if chunks = append(chunks, c); c.kind == endChunk {
			break
		}
	}
	return chunks, nil
}

// maxZeroTail is the most zeros that a whole deflate stream is taken to end in.
const maxZeroTail = 4

var errChecksum = errors.New("a checksum does not match")
