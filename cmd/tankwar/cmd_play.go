//go:build !js

package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"unicode/utf8"

	"tankwar/cmd/internal/matchflags"
	"tankwar/cmd/internal/password"
	"tankwar/cmd/internal/relayflags"
	"tankwar/cmd/tankwar/internal/campaign"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/replays"
	"tankwar/cmd/tankwar/internal/screen"
	"tankwar/cmd/tankwar/internal/settings"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/game"
	"tankwar/net/protocol"
	"tankwar/net/replay"
)

// playerFlags says who is at this machine.
type playerFlags struct {
	Name    string `placeholder:"NAME" help:"What others see you as, in place of the name in the settings."`
	Players int    `default:"1" placeholder:"N" help:"How many people share this machine, 1 to 4."`
}

// Validate is called by kong.
func (p *playerFlags) Validate() error {
	if p.Players < 1 || p.Players > input.MaxPlayers {
		return fmt.Errorf("--players must be from 1 to %d", input.MaxPlayers)
	}
	if utf8.RuneCountInString(p.Name) > protocol.MaxNameLength {
		return fmt.Errorf("--name can have %d characters at most", protocol.MaxNameLength)
	}
	return nil
}

func (p *playerFlags) apply(m *screen.Menus) { m.App.Alias, m.Players = p.Name, p.Players }

// matchFlags describes one match, or a party.
type matchFlags struct {
	matchflags.Flags

	Party bool `help:"Play a series of short matches across the modes, with votes and standings."`
}

func (f *matchFlags) setup(seats int) (game.Setup, error) {
	if f.Party {
		return f.PartySetup()
	}
	return f.Setup(seats)
}

// remember puts the match's folder of stages, if it has one, on the world map's list, and returns its book.
func (f *matchFlags) remember(m *screen.Menus, match game.Setup) *campaign.Book {
	book := campaign.BookOf(match.Folder)
	if path, err := filepath.Abs(f.Campaign); book != nil && err == nil {
		campaign.Remember(m.App, book, path)
	}
	return book
}

func (f *matchFlags) matches() int {
	if f.Party {
		return protocol.UsualParty
	}
	return 0
}

type titleCmd struct{}

func (*titleCmd) Run(w *windowFlags) error {
	return w.open(func(*screen.Menus) error { return nil })
}

type soloCmd struct {
	matchFlags
	playerFlags

	Bots  *uint8 `placeholder:"N" help:"How many bots take a seat. The default is none against the computer, and otherwise enough for four tanks."`
	Daily bool   `help:"Open today's challenge, which is the same for everyone."`
}

func (c *soloCmd) runDaily(w *windowFlags) error {
	if c.matchFlags != (matchFlags{}) || c.Bots != nil || c.Players != 1 {
		return errors.New("the date chooses the daily challenge, and it is for one: leave out every other flag but --name")
	}
	return w.open(func(m *screen.Menus) error {
		c.apply(m)
		m.Daily()
		return nil
	})
}

func (c *soloCmd) Run(w *windowFlags) error {
	if c.Daily {
		return c.runDaily(w)
	}
	bots := screen.UsualBots(c.Mode, c.Players)
	if c.Party {
		bots = screen.UsualBots(setup.PartyMode, c.Players)
	}
	if c.Bots != nil {
		bots = int(*c.Bots)
	}
	match, err := c.setup(c.Players + bots)
	if err != nil {
		return err
	}
	return w.open(func(m *screen.Menus) error {
		c.apply(m)
		solo := screen.Solo{
			Setup: match, Arsenal: c.ArsenalChoice(), Party: c.matches(), Players: c.Players, Bots: bots, Practice: c.Script != "",
		}
		if book := c.remember(m, match); book != nil && c.Stage == 0 {
			m.Campaign(book, solo)
			return nil
		}
		return m.Solo(solo)
	})
}

type hostCmd struct {
	matchFlags
	playerFlags

	PasswordFile password.File `placeholder:"FILE" help:"A file that holds the password that players must give."`
	Listen       string        `placeholder:"ADDR" help:"Where to listen. The default is port ${port} on every interface."`
	Web          string        `placeholder:"ADDR" help:"Also let friends join from a browser, at an address such as :21442."`

	Relay relayflags.Relay `embed:""`
}

func (c *hostCmd) Run(w *windowFlags) error {
	_, seats, _ := c.Mode.Seats()
	setup, err := c.setup(max(seats, c.Players))
	if err != nil {
		return err
	}
	if c.Seed == nil {
		setup.Seed = 0 // a new one for each match
	}
	secret, err := c.PasswordFile.Read()
	if err != nil {
		return err
	}
	relayKey, err := c.Relay.Key()
	if err != nil {
		return err
	}
	return w.open(func(m *screen.Menus) error {
		c.apply(m)
		c.remember(m, setup)
		room, err := m.Open(screen.Hosting{
			Name: m.GameName(), Setup: setup, Arsenal: c.ArsenalChoice(), Party: c.matches(),
			Listen: c.Listen, Password: secret, Web: c.Web, NoStandby: !m.App.Settings.Value.Play.Standby,
		})
		if err == nil && c.Relay.Address != "" {
			err = c.printInvite(room, relayKey)
		}
		if err == nil {
			room.Enter()
		}
		return err
	})
}

// printInvite closes the room if the relay gives no code.
func (c *hostCmd) printInvite(room *screen.Room, relayKey string) error {
	room.Invite(settings.Relay{Address: c.Relay.Address, Key: relayKey})
	invitation := room.AwaitInvitation()
	if invitation.Err != nil {
		room.Close()
		return c.Relay.Failure(invitation.Err)
	}
	fmt.Println("invite", invitation.Code)
	return nil
}

type joinCmd struct {
	playerFlags

	Addr         string        `arg:"" help:"An invite code or link, or the host's name or IP address, with or without a port."`
	Room         int           `placeholder:"N" help:"The room to join. The default is the first with a free seat."`
	Watch        bool          `help:"Join as a spectator."`
	Projector    bool          `help:"Join as a spectator, and show the whole map and the scores large enough for a room."`
	PasswordFile password.File `placeholder:"FILE" help:"A file that holds the password. Without one, the window asks if need be."`
}

func (c *joinCmd) Run(w *windowFlags) error {
	secret, err := c.PasswordFile.Read()
	if err != nil {
		return err
	}
	return w.open(func(m *screen.Menus) error {
		c.apply(m)
		m.Join(screen.Target{Address: c.Addr, Room: c.Room, Watch: c.Watch || c.Projector, Projector: c.Projector, Password: secret})
		return nil
	})
}

type editCmd struct {
	File string `arg:"" optional:"" help:"A map file, which need not exist yet, or a built-in map to start from."`
}

func (c *editCmd) Run(w *windowFlags) error {
	return w.open(func(m *screen.Menus) error {
		m.Edit(c.File)
		return nil
	})
}

type replayCmd struct {
	File string `arg:"" help:"The replay."`
}

func (c *replayCmd) Run(w *windowFlags) error {
	r, err := replay.Open(c.File)
	if err != nil {
		return err
	}
	return w.open(func(m *screen.Menus) error {
		m.App.Later(func() { m.App.Push(replays.NewPlayer(m.App, r)) }) // once there is sound
		return nil
	})
}
