//go:build !js

package screen

import (
	"image"
	"log/slog"
	"slices"

	"tankwar/cmd/tankwar/internal/hosting"
	"tankwar/cmd/tankwar/internal/match"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/net/client"
	"tankwar/net/host"
)

// steward looks after a game whenever it is hosted at this machine: from its
// start, or from when the last host has gone.
type steward struct {
	menus   *Menus
	standby *host.Standby // of the last client
	room    *Room         // nil while the game is elsewhere
	past    []*Room       // which tell latecomers where it has gone
}

// offer makes a client one that can take over, unless the player would rather not.
func (s *steward) offer(config *client.Config) {
	if s.standby = nil; s.menus.App.Settings.Value.Play.Standby {
		s.standby = &host.Standby{Log: slog.Default()}
		config.Standby = s.standby
	}
}

// serve adds to a match screen's options all that comes with hosting.
func (s *steward) serve(o *match.Options) {
	o.Hosting, o.Release = s.hosting, s.release
	o.Invite = func(u *ui.UI, room *image.Rectangle) { s.room.invite(u, room) }
	o.Choose = func(setup game.Setup) error { return s.room.Host.Choose(setup) }
	o.HandOver = func() bool { return s.room != nil && s.room.Host.HandOver() }
}

// hosting follows the game to and from this machine, and reports whether it is here.
func (s *steward) hosting() bool {
	if s.room != nil && !s.room.Host.Hosting() {
		s.room.StopAnnouncing()
		s.room, s.past = nil, append(s.past, s.room)
	}
	if s.room == nil && s.standby != nil {
		if h, addr := s.standby.Host(); h != nil {
			s.room = s.menus.roomOn(hosting.Adopt(h, addr, s.menus.Discovery))
		}
	}
	return s.room != nil
}

// release returns what closes all that has been hosted here so far, on any goroutine.
func (s *steward) release() func() {
	rooms := slices.DeleteFunc(append(s.past, s.room), func(r *Room) bool { return r == nil })
	s.room, s.past = nil, nil
	return func() {
		for _, r := range rooms {
			r.Close()
		}
	}
}
