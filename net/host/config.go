package host

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"slices"

	"tankwar/game"
	"tankwar/net/internal/party"
	"tankwar/net/protocol"
)

// defaultMaxPerIP is the number of connections that one address may hold. It
// lets a whole LAN party in from behind one router.
const defaultMaxPerIP = 32

// minSnapshotRate keeps the gap between key packets well short of silentTicks.
const minSnapshotRate = 10

// Config describes a host. Its zero value is one room of classic, which the
// leader starts.
type Config struct {
	// Name is shown in lists of games and in the lobby.
	Name string
	// Setup is the match that a room offers first. Its Teams are ignored, and
	// a Seed of 0 asks for a random one.
	Setup game.Setup
	// SameSeed gives every match the Seed as it is. Otherwise each adds one to it.
	SameSeed bool
	// Rotation lists the matches that follow Setup in turn, until the leader
	// chooses another. Only a room with a StartAt rotates.
	Rotation []game.Setup
	// Arsenal, unless Unset, decides for every match, until the leader says otherwise.
	// Unset, a match has it if its Setup asks, or by its mode's default: see
	// [game.Mode.UsuallyArmed] and, with Grow, [game.Mode.SuitsArsenal]. A default
	// gives way to a client that lacks the arsenal, where a choice keeps it out.
	Arsenal protocol.Switch
	// NoLagCompensation leaves shots as late as their keys, until the leader says otherwise.
	NoLagCompensation bool
	// Party, unless 0, makes a room run a series of so many matches, which its
	// players choose by vote. Of Setup, only Difficulty, TimeLimit and Seed then count.
	Party int
	// Seats is how many a room offers; 0 is the mode's usual number.
	Seats int
	// Grow adds seats as people arrive, as far as the mode allows, until the leader
	// sets their number. Whoever finds none watches until one is free, where
	// another room would refuse them.
	Grow bool
	// Rooms is how many matches can run at once; 0 is one.
	Rooms int
	// StartAt makes a room run by itself: it starts when so many players are
	// ready, with bots in the empty seats, and starts again after each match.
	// With 0 it waits for its leader.
	StartAt int
	// NoLeader denies every player the right to change the match or to kick.
	// It needs a StartAt.
	NoLeader bool
	// SnapshotRate is from 10 to 60 a second; 0 is 60.
	SnapshotRate int
	// Password, unless empty, is required of everyone who comes over the network.
	Password string
	// MaxPerIP limits the connections from one address; 0 is 32.
	// A negative value lifts it, and also the limit on wrong passwords.
	MaxPerIP int
	// Standby lets a room outlive this host. Guests who offer to then keep a copy of
	// it, the password included, and one of them takes over: see [Standby].
	Standby bool
	// RecordDir, unless empty, receives a replay of every match.
	RecordDir string
	// Log receives what happens; nil discards it. No match waits for it: lines that
	// it is too slow for are lost, and a later line says how many.
	Log *slog.Logger

	network network // nil for the machine's own
}

// complete fills in the defaults and reports the first value that is out of range.
func (c *Config) complete() error {
	c.Name = cmp.Or(protocol.Clean(c.Name, protocol.MaxTitleLength), "Tank War")
	c.Rooms = cmp.Or(c.Rooms, 1)
	c.SnapshotRate = cmp.Or(c.SnapshotRate, game.TicksPerSecond)
	c.MaxPerIP = max(cmp.Or(c.MaxPerIP, defaultMaxPerIP), 0) // from here on, 0 is no limit
	c.network = cmp.Or[network](c.network, sockets{})
	c.Log = cmp.Or(c.Log, slog.New(slog.DiscardHandler))

	if c.Party > 0 {
		c.Setup = game.Setup{Mode: party.Mode(), Difficulty: c.Setup.Difficulty, TimeLimit: c.Setup.TimeLimit, Seed: c.Setup.Seed}
	}
	for _, setup := range append([]game.Setup{c.Setup}, c.Rotation...) {
		if err := checkMode(setup.Mode); err != nil {
			return err
		}
	}
	mode := c.Setup.Mode
	fewest, _, most := mode.Seats()
	switch {
	case c.Rooms < 1 || c.Rooms > protocol.MaxRooms:
		return fmt.Errorf("a host has 1 to %d rooms, not %d", protocol.MaxRooms, c.Rooms)
	case c.SnapshotRate < minSnapshotRate || c.SnapshotRate > game.TicksPerSecond:
		return fmt.Errorf("the snapshot rate must be from %d to %d, not %d", minSnapshotRate, game.TicksPerSecond, c.SnapshotRate)
	case c.Seats != 0 && (c.Seats < fewest || c.Seats > most):
		return fmt.Errorf("%s has %d to %d seats, not %d", mode, fewest, most, c.Seats)
	case c.StartAt < 0 || c.StartAt > cmp.Or(c.Seats, most):
		return fmt.Errorf("a room of %d seats cannot wait for %d players", cmp.Or(c.Seats, most), c.StartAt)
	case c.Arsenal != protocol.Unset && c.Arsenal != protocol.On && c.Arsenal != protocol.Off:
		return fmt.Errorf("the arsenal is on, off or unset, not %q", c.Arsenal)
	case c.Party < 0 || c.Party > protocol.MaxParty:
		return fmt.Errorf("a party has 1 to %d matches, not %d", protocol.MaxParty, c.Party)
	case c.Party > 0 && len(c.Rotation) > 0:
		return errors.New("a party chooses its own matches, so it takes no rotation")
	case c.NoLeader && c.StartAt == 0:
		return errors.New("a room with no leader needs a number of players to start at")
	}
	for turn := range 1 + len(c.Rotation) {
		if err := c.plan(turn).validate(); err != nil {
			return err
		}
	}
	return nil
}

// checkMode comes before any use of a caller's mode, whose methods would panic.
func checkMode(mode game.Mode) error {
	if !slices.Contains(game.Modes(), mode) {
		return fmt.Errorf("there is no mode %d", mode)
	}
	return nil
}

// plan returns the match for a turn of the rotation, counted from 0.
func (c *Config) plan(turn int) plan {
	p := plan{Setup: c.Setup, fill: c.StartAt > 0, party: c.Party}
	if turn %= 1 + len(c.Rotation); turn > 0 {
		p.Setup = c.Rotation[turn-1]
	}
	if c.NoLagCompensation {
		p.lagCompensation = protocol.Off
	}
	p.arsenal = cmp.Or(c.Arsenal, c.askedArsenal(&p))
	p.offerSeats(c.Seats, c.StartAt)
	p.seats = min(p.seats, c.mostSeats(p.Mode))
	return p
}

// mostSeats returns the most that the rotation gives a mode. It goes as far as
// game.ManySeats, which not every client can play, only if the first match does.
func (c *Config) mostSeats(mode game.Mode) int {
	return mostSeats(mode, knownFeatures.Without(c.Setup.Mode.Needs(max(c.Seats, c.StartAt))))
}

// maxLinksPerIP allows for the second link that a client keeps where there are standbys.
func (c *Config) maxLinksPerIP() int {
	if c.Standby {
		return 2 * c.MaxPerIP
	}
	return c.MaxPerIP
}
