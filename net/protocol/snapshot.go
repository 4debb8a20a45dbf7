package protocol

import (
	"encoding/binary"
	"math"
	"slices"

	"tankwar/game"
)

// AckSize is the length of a snapshot's header, the only part that differs
// from one connection to the next:
//
//	byte 0      KindSnapshot in the low four bits, Ack.Buffered in the high four
//	bytes 1, 2  Ack.Applied, little-endian
//	the rest    the body: the match's ID, then the view
const AckSize = 3

// maxBuffered is the most that Ack.Buffered can say.
const maxBuffered = 15

// gearedKindCodes is the highest code of a kind in a match with EnemyGear.
const gearedKindCodes = 63

// Ack tells a client how far the host has come through its keys.
type Ack struct {
	Applied  KeyNumber // the last keys that the snapshot's view includes
	Buffered int       // ticks of later keys that wait at the host; more than 15 is sent as 15
}

// AppendSnapshot appends to dst a snapshot for one connection, made of its ack
// and a body from Codec.AppendView.
func AppendSnapshot(dst []byte, ack Ack, body []byte) []byte {
	dst = append(dst, byte(KindSnapshot)|byte(min(max(ack.Buffered, 0), maxBuffered))<<4)
	dst = binary.LittleEndian.AppendUint16(dst, uint16(ack.Applied))
	return append(dst, body...)
}

// Codec encodes and decodes the binary messages of one match, whose rules fix
// their layout. It never changes, so goroutines may share one.
type Codec struct {
	rules    *game.Rules
	match    MatchID
	bodySize int

	// The largest values of the fields that depend on the rules.
	corner                game.Point // the map's last pixel
	lastCell              int
	maxCount              uint32 // of ticks, and of terrain changes
	maxLives, enemiesLeft int
	lastSeatShot          game.ShotKind
	lastEnemyShot         game.ShotKind
	kindCodes             game.Kind // the highest that a kind may have, if that is above 15
	lastTeam              game.Team
	teammates             bool // whether a seat can be stunned

	// The last that this release knows. Any later one is read as a stand-in.
	lastKind game.Kind
	lastItem game.Item
}

// NewCodec returns the codec of a match. The rules must have passed Validate
// and must not change afterwards.
func NewCodec(rules *game.Rules, match MatchID) *Codec {
	c := &Codec{
		rules:     rules,
		match:     match,
		corner:    game.Point{X: rules.Width*game.CellSize - 1, Y: rules.Height*game.CellSize - 1},
		lastCell:  rules.Width*rules.Height - 1,
		maxCount:  math.MaxUint32,
		lastTeam:  max(game.EnemyTeam, slices.Max(rules.Teams)),
		teammates: rules.Mode.HasTeams() || !rules.Mode.Versus(),
		lastKind:  slices.Max(game.Kinds()),
		lastItem:  slices.Max(game.Items()),
	}
	if c.lastSeatShot = game.HeavyShell; rules.Gear {
		c.lastSeatShot = game.Mine
	}
	if c.lastEnemyShot = game.LargeOrb; rules.EnemyGear {
		c.lastEnemyShot, c.kindCodes = game.Lob, gearedKindCodes
	} else {
		c.lastKind = game.Gunship
	}
	if rules.TimeLimit > 0 {
		c.maxCount = 1<<24 - 1 // 77 hours of ticks, for a match of one hour at most
	}
	if rules.Mode.Lives() > 0 {
		c.maxLives = game.MaxLives
	}
	if !rules.Mode.Versus() {
		c.enemiesLeft = game.MaxEnemiesLeft
	}
	c.bodySize = len(c.AppendView(nil, game.NewView(rules)))
	return c
}

// SnapshotSize returns the length of every snapshot of the match, its ack included.
func (c *Codec) SnapshotSize() int { return AckSize + c.bodySize }

// AppendView appends to dst the body of a snapshot: the part that every
// connection shares. It allocates only if dst lacks room.
func (c *Codec) AppendView(dst []byte, v *game.View) []byte {
	w := writer(dst)
	c.matchID(&w)
	c.view(&w, v)
	return w.written()
}

// DecodeView reads a body into v, which must come from game.NewView with the
// match's rules. It does not allocate. After an error v holds nothing of use.
func (c *Codec) DecodeView(body []byte, v *game.View) error {
	r := reader(body)
	if !c.matchID(&r) {
		return ErrOtherMatch
	}
	c.view(&r, v)
	return r.finish()
}

// DecodeSnapshot is DecodeView for a whole snapshot, and also returns its ack.
func (c *Codec) DecodeSnapshot(message []byte, v *game.View) (Ack, error) {
	if len(message) < AckSize || KindOf(message) != KindSnapshot {
		return Ack{}, ErrMalformed
	}
	ack := Ack{Applied: KeyNumber(binary.LittleEndian.Uint16(message[1:])), Buffered: int(message[0] >> 4)}
	return ack, c.DecodeView(message[AckSize:], v)
}

// matchID codes the match's ID, and reports false if a reader found another's.
func (c *Codec) matchID(b *coder) bool {
	id := c.match
	field(b, &id, 0, math.MaxUint8)
	return b.bad || id == c.match
}
