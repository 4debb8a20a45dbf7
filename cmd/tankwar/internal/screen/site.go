package screen

import (
	"cmp"
	"context"
	"encoding/json"
	"net"

	"tankwar/net/client"
)

// Site is the host or relay that served the game to a browser, and the only one that the page can reach.
type Site struct {
	Relay   bool
	Address string // a host's, only for the player to read; at a relay, the invite in the link
	Dial    func(context.Context) (net.Conn, error)
	Tab     Note
	Trace   client.Trace

	visit *visit // the latest
}

// Network describes the connection through the Site. It is zero before the first.
func (m *Menus) Network() client.Network {
	if m.Site == nil || m.Site.visit == nil {
		return client.Network{}
	}
	return m.Site.visit.client.Network()
}

// Note is a text that one browser tab keeps over a reload. No other tab sees it.
type Note interface {
	Read() string
	Write(text string) // "" removes it
}

// bookmark is what a tab needs to go back to its seat.
type bookmark struct {
	Address  string `json:"address"`
	Room     int    `json:"room"`
	Watch    bool   `json:"watch"`
	Password string `json:"password"`
	Token    string `json:"token"`
}

// RememberVisit brings the tab's note of its seat up to date. A hidden tab may be
// unloaded with no further word, so call it when the page is hidden.
func (m *Menus) RememberVisit() {
	if m.Site == nil || m.Site.visit == nil {
		return
	}
	var note []byte
	if v := m.Site.visit; v.client.State() != client.Closed && v.seat.Token() != "" {
		v.noteRole()
		note, _ = json.Marshal(bookmark{v.Address, v.Room, v.Watch, v.Password, v.seat.Token()}) // plain fields cannot fail
	}
	m.Site.Tab.Write(string(note))
}

// Arrive is for a page that has just loaded. It goes back into the game that this tab was
// in, or else follows the invite in the link, asking first for a name if there is none.
func (m *Menus) Arrive() {
	site := m.Site
	if site == nil {
		return
	}
	site.Address = Target{Address: site.Address}.tidied().Address
	var b bookmark
	wasHere := json.Unmarshal([]byte(site.Tab.Read()), &b) == nil
	switch {
	case wasHere && (!site.Relay || site.Address == "" || site.Address == b.Address):
		site.Address = cmp.Or(site.Address, b.Address)
		m.joinWith(Target{Address: site.Address, Room: b.Room, Watch: b.Watch, Password: b.Password}, b.Token)
	case site.Relay && site.Address != "":
		form := newGuest(m)
		m.App.Push(form)
		form.atOnce = m.App.Settings.Value.Name != ""
	}
}
