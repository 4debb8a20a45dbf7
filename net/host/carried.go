package host

import (
	"maps"
	"net/netip"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"tankwar/game"
	"tankwar/net/internal/party"
	"tankwar/net/internal/standby"
	"tankwar/net/internal/succession"
	"tankwar/net/protocol"
)

// This file turns a room into plain data and back: all that a successor needs
// beside the match's setup and log. Times are by the old host's clock.

type carriedRoom struct {
	Phase      protocol.Phase
	Deadline   time.Time
	Turn       int
	Party      *protocol.Party
	Run        *protocol.Run
	Disarmed   bool
	Shelved    []game.Difficulty
	BotsPlaced bool
	LastPlayer protocol.PlayerID
	Matches    uint64
	Bans       []ban
	Password   string
	HostTokens map[succession.ID]string

	Members []carriedMember
	Players []protocol.PlayerID
	Known   []carriedPlayer // all to whom an ID here refers
	Match   *carriedMatch
}

type carriedMember struct {
	Token                    string
	KeepsToken               bool
	Address                  netip.Addr
	Names                    []string
	Lacks                    game.Features
	Players                  []protocol.PlayerID
	LostAt                   time.Time // zero while it has a connection
	Away                     bool
	Watching, Waiting, Ready bool
	Voter                    succession.ID
	Volunteers               bool
	Door                     *standby.Door
	RelayDoor                int
}

type carriedPlayer struct {
	Player  protocol.Player
	StandIn bool
}

type carriedMatch struct {
	ID          protocol.MatchID
	Follows     bool
	LagLimit    int
	Roster      []protocol.PlayerID
	PausedBy    protocol.PlayerID
	PausedUntil time.Time
	Pauses      [game.MaxPlayers]int
	Afterglow   int
	Result      protocol.Result
}

type carriedPlan struct {
	Setup           game.Setup
	Seats           int
	SeatsChosen     bool
	Fill, WholeMap  bool
	LagCompensation protocol.Switch
	Party           int
	PartySeed       uint32
	Arsenal         protocol.Switch
}

func (p *plan) carried() *carriedPlan {
	return &carriedPlan{
		Setup: p.Setup, Seats: p.seats, SeatsChosen: p.seatsChosen, Fill: p.fill, WholeMap: p.wholeMap,
		LagCompensation: p.lagCompensation, Party: p.party, PartySeed: p.partySeed, Arsenal: p.arsenal,
	}
}

func (c *carriedPlan) plan() plan {
	return plan{
		Setup: c.Setup, seats: c.Seats, seatsChosen: c.SeatsChosen, fill: c.Fill, wholeMap: c.WholeMap,
		lagCompensation: c.LagCompensation, party: c.Party, partySeed: c.PartySeed, arsenal: c.Arsenal,
	}
}

// carried shares memory with the room, so it is to be encoded at once.
func (r *room) carried() *carriedRoom {
	c := &carriedRoom{
		Phase: r.phase, Deadline: r.deadline, Turn: r.turn, Run: r.run, Disarmed: r.disarmed, Shelved: r.shelved, BotsPlaced: r.botsPlaced,
		LastPlayer: r.lastPlayer, Matches: r.matches, Bans: r.bans,
		Password: r.host.password.get(), HostTokens: r.office.hostTokens,
	}
	if r.party != nil {
		c.Party = &r.party.Party
	}
	c.Players = c.refer(r.players)
	for _, m := range r.members {
		member := carriedMember{
			Token: m.token, KeepsToken: m.keepsToken, Address: m.address, Names: m.names, Lacks: m.lacks, Players: c.refer(m.players),
			Away: m.away, Watching: m.watching, Waiting: m.waiting, Ready: m.ready, Voter: m.voter, Volunteers: m.volunteers, Door: m.door, RelayDoor: m.relayDoor,
		}
		if m.peer == nil {
			member.LostAt = m.lostAt
		}
		c.Members = append(c.Members, member)
	}
	if m := r.match; m != nil {
		c.Match = &carriedMatch{
			ID: m.id, Follows: m.follows, LagLimit: m.lagLimit, Roster: c.refer(m.roster), Pauses: m.pauses, Afterglow: m.afterglow, Result: m.result,
		}
		if m.pause != nil && slices.Contains(r.members, m.pause.by) {
			c.Match.PausedBy, c.Match.PausedUntil = m.pause.by.players[0].ID, m.pause.until
		}
	}
	return c
}

// refer returns the players' IDs, and sees that they are known.
func (c *carriedRoom) refer(players []*player) (ids []protocol.PlayerID) {
	for _, p := range players {
		if !slices.ContainsFunc(c.Known, func(known carriedPlayer) bool { return known.Player.ID == p.ID }) {
			known := carriedPlayer{Player: p.Player, StandIn: p.standIn}
			known.Player.Latency = 0 // was to the old host
			c.Known = append(c.Known, known)
		}
		ids = append(ids, p.ID)
	}
	return ids
}

// whole reports whether every player that the room refers to is known.
func (c *carriedRoom) whole() bool {
	ids := slices.Clone(c.Players)
	for _, m := range c.Members {
		if ids = append(ids, m.Players...); len(m.Players) == 0 {
			return false
		}
	}
	if c.Match != nil {
		ids = append(ids, c.Match.Roster...)
	}
	return max(len(c.Known), len(c.Members)) <= 2*game.MaxPlayers+protocol.MaxWatchers && !slices.ContainsFunc(ids, func(id protocol.PlayerID) bool {
		return !slices.ContainsFunc(c.Known, func(p carriedPlayer) bool { return p.Player.ID == id })
	})
}

// restoreFrom makes an empty room the one that a standby has copied. Nobody is
// connected yet, and every deadline is as far off as when the copy was made.
func (r *room) restoreFrom(copied *mirror) {
	c, now := copied.room, time.Now()
	ours := func(t time.Time) time.Time {
		if t.IsZero() {
			return t
		}
		return now.Add(t.Sub(copied.at))
	}
	known := map[protocol.PlayerID]*player{}
	for _, p := range c.Known {
		known[p.Player.ID] = &player{Player: p.Player, standIn: p.StandIn}
	}
	find := func(ids []protocol.PlayerID) (players []*player) {
		for _, id := range ids {
			players = append(players, known[id])
		}
		return players
	}

	r.setPlan(copied.plan.plan())
	r.phase, r.deadline, r.turn, r.disarmed, r.shelved, r.botsPlaced = c.Phase, ours(c.Deadline), c.Turn, c.Disarmed, c.Shelved, c.BotsPlaced
	r.run, r.lastPlayer, r.matches, r.players = c.Run, c.LastPlayer, c.Matches, find(c.Players)
	r.host.password.set(c.Password)
	maps.Copy(r.office.hostTokens, c.HostTokens)
	if c.Party != nil {
		r.party = &party.Series{Party: *c.Party}
	}
	for _, b := range c.Bans {
		r.bans = append(r.bans, ban{b.Address, b.Token, ours(b.Until)})
	}
	for _, was := range c.Members {
		m := &member{
			token: was.Token, keepsToken: was.KeepsToken, address: was.Address, names: was.Names, lacks: was.Lacks, players: find(was.Players),
			chat: rate.NewLimiter(chatRate, chatBurst), lostAt: now, away: was.Away, watching: was.Watching, waiting: was.Waiting, ready: was.Ready,
			voter: was.Voter, volunteers: was.Volunteers, door: was.Door, relayDoor: was.RelayDoor,
		}
		if !was.LostAt.IsZero() {
			m.lostAt = ours(was.LostAt)
		}
		for _, p := range m.players {
			p.member = m
		}
		r.members = append(r.members, m)
	}
	if was := c.Match; was != nil {
		m := newMatch(was.ID, copied.runner, copied.setup)
		m.follows, m.lagLimit, m.roster, m.pauses, m.afterglow, m.result = was.Follows, was.LagLimit, find(was.Roster), was.Pauses, was.Afterglow, was.Result
		if by := known[was.PausedBy]; by != nil {
			m.pause = &pause{by: by.member, until: ours(was.PausedUntil)}
		}
		r.match = m
	}
}
