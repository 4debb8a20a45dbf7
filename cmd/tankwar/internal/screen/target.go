package screen

import (
	"cmp"
	"context"
	"errors"

	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/match"
	"tankwar/cmd/tankwar/internal/tokens"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/net/client"
	"tankwar/net/invite"
	"tankwar/net/protocol"
)

// Target is a game to join.
type Target struct {
	Address   string
	Room      int // 0 for the first with a free seat
	Watch     bool
	Projector bool   // watch in the projector's view
	Password  string // tried before the player is asked for one
}

// tidied returns the target with a pasted link or a loosely typed code as the code is shown.
func (t Target) tidied() Target {
	if code, err := invite.Parse(t.Address); err == nil {
		t.Address = code.String()
	}
	return t
}

// visit is one stay in a game, over however many clients it takes.
type visit struct {
	Target

	seat    *tokens.Seat
	client  *client.Client // the last one dialled
	steward steward
	local   func(client.Config) *client.Client // joins the game while there is no Address
}

// noteRole makes Watch follow what the player has chosen since joining.
func (v *visit) noteRole() {
	if v.client != nil && v.client.Lobby() != nil {
		me := v.client.Me()
		v.Watch = me.Watching && !me.Waiting
	}
}

// Join connects to a host.
func (m *Menus) Join(t Target) { m.joinWith(t.tidied(), "") }

// joinWith is Join for a player who has the token of a seat there, unless that is "".
func (m *Menus) joinWith(t Target, token string) {
	v := m.newVisit(t, token)
	o := m.optionsFor(v)
	if !t.Watch {
		o.Watch = func() {
			v.Watch = true
			m.Join(v.Target)
		}
	}
	m.App.Push(match.New(m.App, o))
}

func (m *Menus) newVisit(t Target, token string) *visit {
	return &visit{Target: t, seat: tokens.In(m.App.Folders.Data, m.App.Name()).Seat(token), steward: steward{menus: m}}
}

func (m *Menus) optionsFor(v *visit) match.Options {
	changed := func() { m.App.Later(m.RememberVisit) }
	v.seat.Kept = changed
	o := match.Options{
		Address: v.Address, Ping: startPing, Closed: changed, Projector: v.Projector,
		Dial: func(password string) *client.Client {
			v.Password = cmp.Or(password, v.Password)
			v.client = m.dial(v)
			return v.client
		},
	}
	v.steward.serve(&o)
	return o
}

// dial starts a visit's next client, which goes to wherever the last one had followed the game.
func (m *Menus) dial(v *visit) *client.Client {
	if v.noteRole(); v.client != nil && m.Site == nil {
		if moved := v.client.Succession().Host; moved != "" {
			v.Address, v.Room = moved, 0
		}
	}
	config := m.clientConfig(m.Players)
	config.Room, config.Watch, config.Password, config.Tokens = v.Room, v.Watch, v.Password, v.seat
	v.steward.offer(&config)
	if v.Address == "" && v.local != nil {
		return v.local(config)
	}
	if m.Site != nil {
		config.Dial, config.Trace, m.Site.visit = m.Site.Dial, m.Site.Trace, v
	}
	return client.Dial(v.Address, config)
}

// enter finds out which rooms a host has, and joins the only one or lets the player choose.
func (m *Menus) enter(u *ui.UI, t Target) {
	t = t.tidied()
	ctx, cancel := context.WithCancel(context.Background())
	u.Modal(func(layer *ui.UI) bool {
		if match.Waiting(layer, layer.T("match.connecting", "Address", t.Address)) {
			cancel()
		}
		return ctx.Err() == nil
	})
	var config client.Config
	if m.Site != nil {
		config.Dial = m.Site.Dial
	}
	app.Go(m.App, func() (*protocol.Rooms, error) { return client.ListRooms(ctx, t.Address, config) }, func(rooms *protocol.Rooms, err error) {
		if ctx.Err() != nil {
			return
		}
		cancel()
		u.Dismiss()
		switch refusal, ok := errors.AsType[*protocol.Error](err); {
		case ok:
			m.App.Alert(u.T("match.cannot_join"), match.Explain(u.Catalog, refusal, t.Address))
		case err != nil:
			m.App.Alert(u.T("match.cannot_join"), u.Explain(err))
		case len(rooms.Rooms) > 1:
			chooseRoom(u, rooms, func(room int) {
				t.Room = room
				m.Join(t)
			})
		default:
			m.Join(t)
		}
	})
}
