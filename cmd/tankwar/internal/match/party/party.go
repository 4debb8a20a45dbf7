// Package party has the pages between a party's matches: the standings as a race, with
// the vote beside them, and at the end the podium and the awards.
package party

import (
	"image"
	"slices"
	"time"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/match/session"
	"tankwar/cmd/tankwar/internal/render"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/net/client"
	"tankwar/net/protocol"
)

// Pages is the interlude of a party.
type Pages struct {
	*session.Session
	newGrace func() Grace

	// What is on show. It outlasts the lobby's party and the client's match while the next match loads.
	party *protocol.Party
	match *client.Match

	// The show runs by the clock, as the host's vote does, however slow the frames are.
	opened        time.Time
	ticks, before int // since then: now, and at the last Show

	podium bool
	grace  Grace
	cards  []card
}

// Grace is asked on every tick of a page whether so many players here may still be firing.
type Grace func(u *ui.UI, players int) bool

// New returns the pages.
func New(s *session.Session, newGrace func() Grace) *Pages {
	return &Pages{Session: s, newGrace: newGrace}
}

// Due reports whether a party's match has ended, and the next has yet to appear.
func (p *Pages) Due() bool {
	party, m := p.Client.Party(), p.Client.Match()
	switch {
	case party == nil:
		p.party, p.match = nil, nil
	case p.Client.Lobby().Phase == protocol.AtResults && m != nil && m.Result != nil:
		if m != p.match {
			*p = Pages{Session: p.Session, newGrace: p.newGrace, match: m, grace: p.newGrace()}
		}
		p.party = party
	}
	return p.party != nil
}

// Show lays out the page that is due.
func (p *Pages) Show(u *ui.UI) {
	if p.opened.IsZero() {
		p.opened = time.Now()
	}
	p.before, p.ticks = p.ticks, int(time.Since(p.opened).Seconds()*game.TicksPerSecond)
	if p.party.Over() && !p.podium && p.ticks > finalRaceTicks {
		p.openPodium()
	}
	if p.podium {
		p.showPodium(u)
	} else {
		p.showStandings(u)
	}
	u.Disabled = false
	u.Hints(u.Hint(input.Up, "menu.move"), u.Hint(input.Accept, "menu.select"), u.Hint(input.Back, "match.leave"))
	if u.Back() {
		p.leave(u)
	}
}

// header shows the title bar, and returns the room below it. The controls that follow
// are dead while a winner is revealed, and for as long as the player may still be firing.
func (p *Pages) header(u *ui.UI, title string) image.Rectangle {
	u.Fill(u.Screen, sprite.Ink.Alpha(0xb0)) // or the battle's panel reads as part of the page
	room := u.Header(title)
	u.Disabled = p.grace(u, len(p.match.Seats)) || p.party.Chosen != 0 || p.podium && p.ticks < crownedTick
	if !p.Solo {
		bar := u.TitleBar()
		p.ChatButton(u, ui.Centred(ui.CutRight(&bar, u.RowHeight), u.RowHeight, u.RowHeight))
	}
	return room
}

func (p *Pages) showStandings(u *ui.UI) {
	const voteWidth, finalWidth = 380, 760
	u.Page("party")
	room := p.header(u, u.T("party.after", "Number", p.party.Played, "Length", p.party.Length))
	if !u.Narrow {
		p.showProgress(u)
	}
	switch {
	case p.party.Over():
		room = ui.Centred(room, min(room.Dx(), finalWidth), room.Dy())
		u.Prefer()
		if button := ui.CutBottom(&room, u.RowHeight); u.Primary(ui.Centred(button, 320, button.Dy()), u.T("party.to_podium")) {
			p.openPodium()
		}
		p.showRace(u, room)
	case u.Narrow:
		voteHeight := p.leastVoteHeight()
		raceHeight := max(room.Dy()-voteHeight-ui.Gap, leastRaceHeight)
		u.Scroll(room, func(room *image.Rectangle) {
			p.showRace(u, ui.CutTop(room, raceHeight))
			p.showVote(u, ui.CutTop(room, voteHeight))
		})
	default:
		vote := ui.CutRight(&room, max(voteWidth, room.Dx()*2/5))
		p.showRace(u, room)
		p.showVote(u, vote)
	}
}

// showProgress shows a pip for each of the party's matches in the title bar, and a star for the final.
func (p *Pages) showProgress(u *ui.UI) {
	bar := u.TitleBar()
	bar.Max.X -= u.RowHeight + ui.Pad
	for n := p.party.Length; n > 0; n-- {
		color := sprite.Slate
		if n <= p.party.Played {
			color = sprite.Yellow
		}
		if pip := ui.CutRight(&bar, 12); n == p.party.Length {
			u.Icon(pip, "ui.star", color)
		} else {
			u.Paint(func(c *gfx.Canvas) { c.Plate(ui.Centred(pip, 12, 12), color) })
		}
	}
}

// showTicker shows one line: any trouble with the connection, or else what was just said, or else the news.
func (p *Pages) showTicker(u *ui.UI, r image.Rectangle, news string) {
	const chatTime = 6 * time.Second
	text, color := news, sprite.Silver
	for _, line := range p.Client.Log() {
		if line.Code == "" && time.Since(line.At) < chatTime {
			text, color = gfx.Shorten(line.Name+": "+line.Text, r.Dx(), 2), sprite.Cyan
		}
	}
	if p.Trouble != "" {
		text, color = p.Trouble, sprite.Orange
	}
	u.Fitted(r, text, ui.Aligned(ui.Body(color), gfx.Centre))
}

// leave asks first if there are matches left to play. A leader can also end the party and keep the room.
func (p *Pages) leave(u *ui.UI) {
	question, leads := u.T("party.leave_ask"), p.Client.Me().Leader && !p.Solo
	switch {
	case p.party.Over() && !leads:
		p.Leave(u)
		return
	case p.Hosting && p.Others() > 0:
		question = p.HostLeaves(u)
	case p.party.Over():
		question = u.T("match.leave_room")
	}
	choices := []ui.Choice{{Label: u.T("match.leave"), Do: p.App.Pop}, {Label: u.T("match.stay")}}
	if leads {
		choices = slices.Insert(choices, 1, ui.Choice{Label: u.T("party.end"), Do: p.Client.ToLobby})
	}
	u.Ask(u.T("match.leave"), question, choices...)
}

func (p *Pages) mine(s protocol.Standing) bool { return slices.Contains(p.Client.Mine(), s.Player) }

// until returns the seconds before the room goes on by itself, if it will.
func (p *Pages) until() (seconds int, timed bool) {
	deadline := p.match.Result.Until
	return session.SecondsUntil(deadline), !deadline.IsZero()
}

// progress returns how far a movement has come that takes from one tick of the page
// to another: from 0 to 1, and slowing toward its end.
func (p *Pages) progress(from, to int) float64 {
	left := 1 - min(max(float64(p.ticks-from)/float64(to-from), 0), 1)
	return 1 - left*left
}

// beat reports whether the page has just passed one of so many ticks, from the first on and a pause apart.
func (p *Pages) beat(first, pause, times int) bool {
	passed := func(tick int) int { return min(max(tick-first+pause, 0)/pause, times) }
	return passed(p.ticks) > passed(p.before)
}

func between(a, b int, part float64) int { return a + int(float64(b-a)*part) }

func colorOf(s protocol.Standing) sprite.Color { return sprite.PlayerColor(int(s.Colour)) }

// showTank draws a player's tank with its middle at a point. Its treads roll as tick grows.
func showTank(u *ui.UI, s protocol.Standing, at image.Point, facing game.Direction, scale, tick int) {
	u.Paint(func(c *gfx.Canvas) {
		render.DrawTank(c, game.Player, int(s.Colour), 0, facing, at.X, at.Y, scale, tick)
	})
}

func middle(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }
