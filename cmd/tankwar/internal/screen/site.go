package screen

import (
	"context"
	"encoding/json"
	"net"

	"tankwar/net/client"
)

// Site is the host that served the game to a browser, and the only one that the page can reach.
type Site struct {
	Address string // only for the player to read
	Dial    func(context.Context) (net.Conn, error)
	Tab     Note
	Trace   client.Trace

	visit *visit // the latest
}

// Transport returns what carries the game at the Site, or "" before the first.
func (m *Menus) Transport() string {
	if m.Site == nil || m.Site.visit == nil {
		return ""
	}
	return m.Site.visit.client.Network().Transport
}

// Note is a text that one browser tab keeps over a reload. No other tab sees it.
type Note interface {
	Read() string
	Write(text string) // "" removes it
}

// bookmark is what a tab needs to go back to its seat.
type bookmark struct {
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
		note, _ = json.Marshal(bookmark{v.Room, v.Watch, v.Password, v.seat.Token()}) // plain fields cannot fail
	}
	m.Site.Tab.Write(string(note))
}

// ResumeVisit goes back into the game that this tab was in when it was last unloaded, if any.
func (m *Menus) ResumeVisit() {
	var b bookmark
	if m.Site != nil && json.Unmarshal([]byte(m.Site.Tab.Read()), &b) == nil {
		m.joinWith(Target{Address: m.Site.Address, Room: b.Room, Watch: b.Watch, Password: b.Password}, b.Token)
	}
}
