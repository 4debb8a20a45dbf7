// Package door is the first screen of the game in a browser. A page can reach
// only the host that served it, so in place of the title's menu there is a name
// to fill in and a way to go in.
package door

import (
	"cmp"
	"context"
	"image"
	"net"

	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/match"
	"tankwar/cmd/tankwar/internal/options"
	"tankwar/cmd/tankwar/internal/sound"
	"tankwar/cmd/tankwar/internal/tokens"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/net/client"
)

// Status is what the web page around the game needs to know of it.
type Status struct {
	Page   string
	Mode   game.Mode // of the match, if there is one
	Typing bool      // a text field has the keyboard
}

// Door is the screen.
type Door struct {
	// Showing, unless nil, is told on each tick what the game shows.
	Showing func(Status)

	app     *app.App
	address string
	dial    func(context.Context) (net.Conn, error)
	name    ui.Field
	client  *client.Client // the last one dialled
}

// New returns the screen, which joins through dial. The address is only for the player to read.
func New(a *app.App, address string, dial func(context.Context) (net.Conn, error)) *Door {
	a.Sound.Music(sound.Title)
	return &Door{app: a, address: address, dial: dial, name: options.NameField(a)}
}

// Leave says goodbye to the host, which frees the seat at once. Without it the
// seat would wait for a page that has gone.
func (d *Door) Leave() {
	if d.client != nil {
		d.client.Close()
	}
}

// Idle implements app.Idler.
func (d *Door) Idle() {
	status := Status{Page: d.app.UI().PageName(), Typing: d.app.Input.Typing()}
	if d.client != nil && d.client.Match() != nil {
		status.Mode = d.client.Match().Rules.Mode
	}
	if d.Showing != nil {
		d.Showing(status)
	}
}

// Update implements app.Screen.
func (d *Door) Update(u *ui.UI) {
	u.Page("door")
	d.Idle()
	u.Paint(func(c *gfx.Canvas) {
		logo := c.Sheet().Frame("logo", 0)
		c.Stretch(logo, ui.Centred(image.Rect(0, 50, ui.Width, 250), 4*logo.Dx(), 4*logo.Dy()), gfx.Plain)
	})
	room := u.Panel(ui.Centred(image.Rect(0, 270, ui.Width, 500), 460, 4*ui.RowHeight+3*ui.Gap+2*ui.Pad))
	entered := u.In.Did(input.Accept) && u.In.Device != input.Gamepad // which opens a keyboard instead
	options.Name(d.app, u, ui.Row(&room), &d.name)
	entered = entered && u.Focused()
	if d.name.Text != "" {
		u.Prefer()
	}
	if u.Primary(ui.Row(&room), u.T("door.join")) || entered {
		d.join(false, "")
	}
	if u.Button(ui.Row(&room), u.T("door.watch")) {
		d.join(true, "")
	}
	if u.Button(ui.Row(&room), u.T("options.title")) {
		d.app.Push(options.New(d.app))
	}
	u.Hints(u.Hint(input.Up, "menu.move"), u.Hint(input.Accept, "menu.select"))
}

// join tries the password before the player is asked for one.
func (d *Door) join(watch bool, password string) {
	d.app.Settings.Save() // a tab closes without warning
	o := match.Options{Address: d.address, Dial: func(typed string) *client.Client {
		name := d.app.Name()
		password = cmp.Or(typed, password)
		d.client = client.Dial("", client.Config{
			Names: []string{name}, Watch: watch, Password: password, Tokens: tokens.In(d.app.Folders.Data, name), Dial: d.dial,
		})
		return d.client
	}}
	if !watch {
		o.Watch = func() { d.join(true, password) }
	}
	d.app.Push(match.New(d.app, o))
}
