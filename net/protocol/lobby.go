package protocol

import (
	"cmp"

	"tankwar/game"
)

// Phase is what a room is doing.
type Phase string

// The phases, in the order that a room goes through them.
const (
	InLobby   Phase = "lobby"   // gathering players and choosing a match
	Loading   Phase = "loading" // waiting for every player to confirm the map
	Playing   Phase = "playing" // from the countdown to the last explosion
	AtResults Phase = "results"
)

// PlayerID names a player in a room, from 1. A room never uses one twice.
type PlayerID int

// Colour is an index into the players' colours: 0 is yellow and 1 green.
type Colour int

// Colours is how many every release knows. With game.ManySeats there are
// game.MaxPlayers. No two players in a room have the same.
const Colours = game.MaxSeats

// Player is a person, a bot or a spectator in a room.
type Player struct {
	ID       PlayerID        `json:"id"`
	Name     string          `json:"name"`
	Colour   Colour          `json:"colour"`
	Team     game.Team       `json:"team"` // 0 or 1; it counts only in a mode with teams
	Seat     int             `json:"seat"` // in the current match, or game.NoSlot
	Ready    bool            `json:"ready,omitempty"`
	Leader   bool            `json:"leader,omitempty"`   // may change settings, start and kick
	Watching bool            `json:"watching,omitempty"` // a spectator, who has no colour or team
	Waiting  bool            `json:"waiting,omitempty"`  // watches only until a seat is free
	Away     bool            `json:"away,omitempty"`     // lost the connection; a bot drives meanwhile
	Bot      bool            `json:"bot,omitempty"`
	Skill    game.Difficulty `json:"skill,omitempty"`   // of a bot
	Latency  int             `json:"latency,omitempty"` // round trip to the host, ms
	Lacks    game.Features   `json:"lacks,omitempty"`   // those of the host's that this person's game cannot play
}

// Settings is the leader's choice of match, the map aside.
type Settings struct {
	Mode       game.Mode       `json:"mode"`
	Difficulty game.Difficulty `json:"difficulty"`
	Seats      int             `json:"seats"`                 // 0 asks for the mode's usual number
	ScoreLimit int             `json:"score_limit,omitempty"` // 0 is the mode's default
	TimeLimit  int             `json:"time_limit,omitempty"`  // seconds; 0 is the mode's default
	Stage      int             `json:"stage,omitempty"`       // of the built-in campaign, from 1; else 0
	Fill       bool            `json:"fill,omitempty"`        // bots take the seats that are empty at the start
	WholeMap   bool            `json:"whole_map,omitempty"`   // versus: everyone sees the whole map, not the dead-zone camera's view

	Arsenal Switch       `json:"arsenal,omitempty"` // Lobby.Armed says what comes of it
	Mutator game.Mutator `json:"mutator,omitempty"`

	// LagCompensation is on unless it is Off. From a leader, Unset changes nothing.
	LagCompensation Switch `json:"lag_compensation,omitempty"`

	// Party, unless 0, is the number of matches in a party. The host then chooses
	// each match, and takes from the leader only Difficulty, Seats, Arsenal, WholeMap and LagCompensation.
	Party int `json:"party,omitempty"`
}

// Switch is a choice that can be left to the host.
type Switch string

// The positions of a switch.
const (
	Unset Switch = ""
	On    Switch = "on"
	Off   Switch = "off"
)

// Switched returns On or Off.
func Switched(on bool) Switch {
	if on {
		return On
	}
	return Off
}

// Lobby is the whole state of a room. The host sends it again after each change.
type Lobby struct {
	Name     string   `json:"name"` // of the host
	Room     int      `json:"room"`
	Phase    Phase    `json:"phase"`
	Settings Settings `json:"settings"`
	Map      string   `json:"map"` // its name, or the campaign stage's; empty in a mode that needs none
	Players  []Player `json:"players"`
	StartAt  int      `json:"start_at,omitempty"` // the room starts by itself when so many are ready
	Password bool     `json:"password,omitempty"`
	Armed    bool     `json:"armed,omitempty"` // the next match has the arsenal

	Supports game.Features `json:"supports,omitempty"` // all that the host can play beyond the first release
	Party    *Party        `json:"party,omitempty"`    // from the loading of its first match until the next party's, or the lobby
	Run      *Run          `json:"run,omitempty"`      // while the next match is a stage of a campaign
}

// Preview shows the map that the next match will use.
type Preview struct {
	Map      *MapData  `json:"map,omitempty"`      // nil in a mode that needs none
	Briefing *Briefing `json:"briefing,omitempty"` // of a campaign's stage
}

// Latencies brings Player.Latency up to date.
type Latencies struct {
	Millis map[PlayerID]int `json:"ms"`
}

// SetReady marks the sender's players as ready or not.
type SetReady struct {
	Ready bool `json:"ready"`
}

// SetWatching turns the sender's players into spectators, or back.
type SetWatching struct {
	Watching bool `json:"watching"`
}

// Configure is the leader's change to the next match. What it leaves out stays,
// except that a new mode brings its own default map.
type Configure struct {
	Settings *Settings `json:"settings,omitempty"`
	Map      *MapData  `json:"map,omitempty"`
	Run      *Run      `json:"run,omitempty"` // to take up, in a room whose Lobby has one; the other fields are then ignored
}

// EditPlayer changes one of the sender's players. The leader may change anyone.
type EditPlayer struct {
	Player PlayerID         `json:"player"`
	Team   *game.Team       `json:"team,omitempty"`
	Colour *Colour          `json:"colour,omitempty"` // a bot that has it swaps; a person keeps it
	Skill  *game.Difficulty `json:"skill,omitempty"`
}

// AddBot is the leader's request for one more bot.
type AddBot struct {
	Skill game.Difficulty `json:"skill"`
}

// Kick is the leader's request to remove a bot, or a person together with all
// who share that connection.
type Kick struct {
	Player PlayerID `json:"player"`
}

// ToLobby is the leader's request to leave the match or its results for the lobby.
type ToLobby struct{}

// Verb returns VK_LOBBY.
func (*Lobby) Verb() Verb { return "VK_LOBBY" }

// Verb returns VK_PREVIEW.
func (*Preview) Verb() Verb { return "VK_PREVIEW" }

// Verb returns VK_LATENCY.
func (*Latencies) Verb() Verb { return "VK_LATENCY" }

// Verb returns VK_READY.
func (*SetReady) Verb() Verb { return "VK_READY" }

// Verb returns VK_WATCH.
func (*SetWatching) Verb() Verb { return "VK_WATCH" }

// Verb returns VK_SETUP.
func (*Configure) Verb() Verb { return "VK_SETUP" }

// Verb returns VK_PLAYER.
func (*EditPlayer) Verb() Verb { return "VK_PLAYER" }

// Verb returns VK_BOT.
func (*AddBot) Verb() Verb { return "VK_BOT" }

// Verb returns VK_KICK.
func (*Kick) Verb() Verb { return "VK_KICK" }

// Verb returns VK_LOBBY.
func (*ToLobby) Verb() Verb { return "VK_LOBBY" }

func (l *Lobby) check() error {
	l.Phase, l.Supports = cleanWord(l.Phase), cleanFeatures(l.Supports)
	l.Name, l.Map = Clean(l.Name, MaxTitleLength), Clean(l.Map, MaxTitleLength)
	return cmp.Or(
		inRange("number of players", len(l.Players), 0, game.MaxPlayers+MaxWatchers),
		checkPlayers(l.Players),
		l.Settings.check(),
		l.Party.check(),
		l.Run.check(),
	)
}

func (s *Settings) check() error {
	for _, choice := range []*Switch{&s.Arsenal, &s.LagCompensation} {
		if *choice != On && *choice != Off {
			*choice = Unset
		}
	}
	return cmp.Or(
		inRange("number of seats", s.Seats, 0, game.MaxPlayers),
		inRange("score limit", s.ScoreLimit, 0, game.MaxScoreLimit),
		inRange("time limit", s.TimeLimit, 0, game.MaxTimeLimit),
		inRange("length of the party", s.Party, 0, MaxParty),
		inRange("stage", s.Stage, 0, maxStage),
	)
}

// maxStage bounds a stage's number while leaving room for longer campaigns.
const maxStage = 999

func checkPlayers(players []Player) error {
	for i := range players {
		p := &players[i]
		p.Name, p.Lacks = Clean(p.Name, MaxNameLength), cleanFeatures(p.Lacks)
		if err := cmp.Or(
			inRange("colour", int(p.Colour), 0, game.MaxPlayers-1),
			inRange("team", int(p.Team), 0, 1),
			inRange("seat", p.Seat, game.NoSlot, game.MaxPlayers-1),
		); err != nil {
			return err
		}
	}
	return nil
}

func (p *Preview) check() error {
	if p.Map == nil {
		return p.Briefing.check()
	}
	return cmp.Or(p.Map.check(), p.Briefing.check())
}

func (c *Configure) check() error {
	if err := c.Run.check(); err != nil {
		return err
	}
	if c.Map != nil {
		if err := c.Map.check(); err != nil {
			return err
		}
	}
	if c.Settings == nil {
		return nil
	}
	return c.Settings.check()
}

func (e *EditPlayer) check() (err error) {
	if e.Team != nil {
		err = inRange("team", int(*e.Team), 0, 1)
	}
	if e.Colour != nil {
		err = cmp.Or(err, inRange("colour", int(*e.Colour), 0, game.MaxPlayers-1))
	}
	return err
}
