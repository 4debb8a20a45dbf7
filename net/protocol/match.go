package protocol

import (
	"cmp"
	"errors"
	"hash/crc32"

	"tankwar/game"
	"tankwar/maps"
)

// MapData is a map as it travels.
type MapData struct {
	Name     string `json:"name"`
	Width    int    `json:"width"`
	Height   int    `json:"height"`
	Cells    []byte `json:"cells"`    // the codes, row by row
	Checksum uint32 `json:"checksum"` // CRC-32 (IEEE) of Cells

	Biome  string `json:"biome,omitempty"`  // its name; none, or one that is not known, is the desert
	Random bool   `json:"random,omitempty"` // a rematch takes a new map like it
}

// PackMap returns m ready to be sent.
func PackMap(m *maps.Map) *MapData {
	cells := make([]byte, len(m.Cells))
	for i, c := range m.Cells {
		cells[i] = byte(c)
	}
	d := &MapData{
		Name: Clean(m.Name, MaxTitleLength), Width: m.Width, Height: m.Height,
		Cells: cells, Checksum: crc32.ChecksumIEEE(cells), Random: m.Random,
	}
	if m.Biome != maps.DesertBiome {
		d.Biome = m.Biome.String()
	}
	return d
}

// Unpack returns the map.
func (d *MapData) Unpack() *maps.Map {
	m := &maps.Map{Name: d.Name, Width: d.Width, Height: d.Height, Cells: make([]maps.Cell, len(d.Cells)), Random: d.Random}
	m.Biome, _ = maps.BiomeNamed(d.Biome)
	for i, code := range d.Cells {
		m.Cells[i] = max(maps.Cell(code), maps.Ground)
	}
	return m
}

// ErrDamagedMap reports a map whose cells do not match its size or its checksum.
var ErrDamagedMap = errors.New("the map is damaged")

func (d *MapData) check() error {
	d.Name, d.Biome = Clean(d.Name, MaxTitleLength), cleanWord(d.Biome)
	if min(d.Width, d.Height) < maps.MinSide || max(d.Width, d.Height) > maps.MaxSide ||
		len(d.Cells) != d.Width*d.Height || crc32.ChecksumIEEE(d.Cells) != d.Checksum {
		return ErrDamagedMap
	}
	return nil
}

// Match announces a match: all that a client needs to decode and draw it.
type Match struct {
	ID     MatchID    `json:"match"` // counts a room's matches and wraps; binary packets repeat it
	Rules  game.Rules `json:"rules"`
	Map    MapData    `json:"map"`    // as it was at the start
	Roster []Player   `json:"roster"` // by seat; each later Lobby brings it up to date

	// LagLimit is the most ticks of lag that the host makes up for, if Keys are Timed.
	LagLimit int `json:"lag_limit,omitempty"`
}

// MapLoaded confirms a Match. A client sends it only once the UDP test has a
// verdict, so that no match starts on a path that has not been tried.
type MapLoaded struct {
	Match    MatchID `json:"match"`
	Checksum uint32  `json:"checksum"`
}

// Begin from the leader asks to start the match. From the host it says that
// snapshots follow.
type Begin struct{}

// NextBegin is Begin for the next stage or a rematch, straight from the results.
type NextBegin struct{}

// Resync asks for the whole terrain, because the client's copy failed its checksum.
type Resync struct{}

// Pause from a player asks to stop the match. From the host it says who did.
type Pause struct {
	By      string `json:"by,omitempty"`
	Seconds int    `json:"seconds,omitempty"` // until play goes on by itself; 0 for no limit
}

// Resume from any player asks to go on. From the host it says who did.
type Resume struct {
	By string `json:"by,omitempty"` // empty when the pause ended by itself
}

// Sound names a one-off sound. A client ignores one that it does not know.
type Sound string

// The sounds.
const (
	BossArrives Sound = "boss"
	BaseFalls   Sound = "base"
)

// CueOf returns the sound that goes with an event, if one does.
func CueOf(e game.Event) (Sound, bool) {
	switch e.Kind {
	case game.BossArrived:
		return BossArrives, true
	case game.BaseFell:
		return BaseFalls, true
	}
	return "", false
}

// Cue asks for a sound. It repeats an event, so only a client of the first release,
// whose Hello supports nothing, is sent it.
type Cue struct {
	Sound Sound `json:"sound"`
}

// Result is the end of a match.
type Result struct {
	Outcome   game.Outcome `json:"outcome"`
	NextStage int          `json:"next_stage,omitempty"` // campaign: the stage that this win opens
	Seconds   int          `json:"seconds,omitempty"`    // until the room goes on by itself; 0 if it waits
	Run       *Run         `json:"run,omitempty"`        // campaign: with this match added
}

// Wins is the Result for a client with a player on the winning side, and for a
// spectator unless the computer won.
type Wins struct{ Result }

// Lose is the Result for every other client.
type Lose struct{ Result }

// Verb returns VK_MAP.
func (*Match) Verb() Verb { return "VK_MAP" }

// Verb returns VK_MAP_LOADED.
func (*MapLoaded) Verb() Verb { return "VK_MAP_LOADED" }

// Verb returns VK_BEGI.
func (*Begin) Verb() Verb { return "VK_BEGI" }

// Verb returns VK_NEXT_BEGIN.
func (*NextBegin) Verb() Verb { return "VK_NEXT_BEGIN" }

// Verb returns VK_SYNC.
func (*Resync) Verb() Verb { return "VK_SYNC" }

// Verb returns VK_PAUS.
func (*Pause) Verb() Verb { return "VK_PAUS" }

// Verb returns VK_RECO.
func (*Resume) Verb() Verb { return "VK_RECO" }

// Verb returns VK_BLA1.
func (*Cue) Verb() Verb { return "VK_BLA1" }

// Verb returns VK_WINS.
func (*Wins) Verb() Verb { return "VK_WINS" }

// Verb returns VK_LOSE.
func (*Lose) Verb() Verb { return "VK_LOSE" }

func (m *Match) check() error {
	if err := cmp.Or(m.Map.check(), m.Rules.Validate(), checkPlayers(m.Roster), inRange("lag limit", m.LagLimit, 0, game.TicksPerSecond)); err != nil {
		return err
	}
	for i, banner := range m.Rules.Banners {
		m.Rules.Banners[i] = Clean(banner, game.MaxBannerBytes)
	}
	for i := range m.Rules.Units {
		title := &m.Rules.Units[i].Title
		title.English, title.Chinese = Clean(title.English, MaxTitleLength), Clean(title.Chinese, MaxTitleLength)
	}
	if m.Map.Width != m.Rules.Width || m.Map.Height != m.Rules.Height {
		return ErrDamagedMap
	}
	return inRange("length of the roster", len(m.Roster), m.Rules.Seats(), m.Rules.Seats())
}

func (p *Pause) check() error {
	p.By = Clean(p.By, MaxNameLength)
	return inRange("length of the pause", p.Seconds, 0, game.MaxTimeLimit)
}

func (r *Resume) clean() {
	r.By = Clean(r.By, MaxNameLength)
}

func (c *Cue) clean() {
	c.Sound = cleanWord(c.Sound)
}

func (r *Result) check() error {
	return cmp.Or(
		inRange("number of seats", len(r.Outcome.Seats), 1, game.MaxPlayers),
		inRange("winning team", int(r.Outcome.Winner), int(game.NoTeam), game.MaxPlayers),
		inRange("next stage", r.NextStage, 0, maxStage),
		inRange("wait", r.Seconds, 0, game.MaxTimeLimit),
		r.Run.check(),
	)
}
