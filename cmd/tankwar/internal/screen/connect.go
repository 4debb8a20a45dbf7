package screen

import (
	"image"
	"strconv"

	"tankwar/cmd/tankwar/internal/campaign"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/match"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/net/client"
	"tankwar/net/host"
	"tankwar/net/protocol"
)

// clientConfig returns the configuration for so many players: Ann, Ann 2 and so on.
func (m *Menus) clientConfig(players int) client.Config {
	names := []string{m.App.Name()}
	for n := 2; n <= players; n++ {
		names = append(names, protocol.Clean(m.App.Name(), protocol.MaxNameLength-2)+" "+strconv.Itoa(n))
	}
	return client.Config{Names: names, Replays: m.App.Replays()}
}

// playersRow shows the chooser of how many people are at this machine.
func (m *Menus) playersRow(u *ui.UI, r image.Rectangle) bool {
	changed := u.Count(r, u.T("setup.players"), &m.Players, 1, input.MaxPlayers)
	u.Tip(u.T("setup.players_tip"))
	return changed
}

// Solo describes a match that nobody else can join.
type Solo struct {
	Setup    game.Setup
	Arsenal  protocol.Switch
	Party    int // how many matches; 0 for no party
	Players  int
	Bots     int
	Together bool // the players are all on one team
	Practice bool // leaves no score or progress

	// These are as in match.Options.
	Run    *campaign.Pick
	Daily  string
	Lesson func()
}

// UsualBots returns how many bots join so many players unless they choose otherwise.
func UsualBots(mode game.Mode, players int) int {
	const lively = 4 // tanks
	if !mode.Versus() {
		return 0
	}
	return max(0, lively-players)
}

func (s Solo) openHost(name string) (*host.Host, error) {
	return host.New(host.Config{
		Name: name, Setup: s.Setup, Arsenal: s.Arsenal, Party: s.Party, Seats: s.Players + s.Bots,
		SameSeed: s.Daily != "",
		Grow:     true, // which brings the window's defaults
	})
}

// Solo goes straight into a match, on a host that opens no socket.
func (m *Menus) Solo(s Solo) error {
	h, err := s.openHost(m.App.Name())
	if err != nil {
		return err
	}
	config := m.clientConfig(s.Players)
	if s.Practice {
		config.Replays = nil
	}
	m.App.Push(match.New(m.App, match.Options{
		Solo: true, Practice: s.Practice, Run: s.Run, Daily: s.Daily, Lesson: s.Lesson, Book: campaign.BookOf(s.Setup.Folder),
		Dial: func(string) *client.Client { return client.Local(h, config) },
		Connected: func(c *client.Client) {
			for _, id := range c.Mine() {
				if s.Together {
					c.SetTeam(id, 0)
				}
			}
			skill := s.Setup.Difficulty
			if !s.Setup.Mode.Versus() { // there the difficulty is the enemies', and easy should not mean a poor ally
				skill = game.Normal
			}
			if s.Party == 0 { // a party brings its own
				for range s.Bots {
					c.AddBot(skill)
				}
			}
			if s.Run == nil { // which starts from its briefing
				c.Start()
			}
		},
		Closed: h.Close,
	}))
	return nil
}

// play is Solo for a screen: it shows the error.
func (m *Menus) play(s Solo) {
	if err := m.Solo(s); err != nil {
		m.App.Alert(m.App.Lang.T("solo.cannot_start"), m.App.Lang.Explain(err))
	}
}
