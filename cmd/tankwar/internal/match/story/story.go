// Package story has the pages between a campaign's stages: the briefing with its
// choice of an upgrade, and the ending.
package story

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/campaign"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/match/session"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/cmd/tankwar/internal/worldmap"
	"tankwar/game"
	"tankwar/net/client"
	"tankwar/net/protocol"
)

// Pages is the interlude of a campaign.
type Pages struct {
	*session.Session

	saver  *campaign.Saver
	book   *campaign.Book // of the run last shown
	view   *worldmap.View // of that book
	brief  *briefingPage  // nil unless it is open
	ending *endingPage    // the same
}

// New returns the pages. known is the folder of stages that this machine has given the room, or nil.
func New(s *session.Session, saver *campaign.Saver, known *campaign.Book) *Pages {
	return &Pages{Session: s, saver: saver, book: known}
}

// Book returns what this machine knows of a run's campaign.
func (p *Pages) Book(run *protocol.Run) *campaign.Book {
	if b := campaign.BookFor(run, p.saver.Book(), p.book); b != p.book {
		p.book, p.view = b, nil
	}
	return p.book
}

// Continue has the room take up what the player has chosen on the world map, and saves it in its slot from then on.
func (p *Pages) Continue(pick campaign.Pick) {
	p.saver.Expect(pick)
	p.Client.ContinueRun(pick.Run)
}

// Brief opens the briefing of the room's next stage.
func (p *Pages) Brief() { p.brief = &briefingPage{Pages: p, after: p.Client.Match()} }

// Close closes any page that is open, as a battle must when it begins.
func (p *Pages) Close() { p.brief, p.ending, p.view = nil, nil, nil }

// Conclude opens the ending if a match has won a campaign's last stage. grace is asked on each
// tick whether the players may still be firing.
func (p *Pages) Conclude(m *client.Match, grace func(*ui.UI) bool) {
	if r := m.Result; r.Run != nil && r.Outcome.Result == game.Won && m.Rules.Stage == m.Rules.Stages {
		p.ending = newEndingPage(p, m, grace)
	}
}

// Due implements session.Interlude.
func (p *Pages) Due() bool {
	if p.ending != nil && p.ending.leaving && p.Client.Match() == nil {
		p.ending = nil
	}
	if p.brief != nil && !p.brief.follow() {
		p.brief = nil
	}
	return p.Showing()
}

// Showing reports whether a page is open. Each fills the screen.
func (p *Pages) Showing() bool { return p.ending != nil || p.brief != nil && p.brief.run != nil }

// Show implements session.Interlude.
func (p *Pages) Show(u *ui.UI) {
	if p.brief != nil && p.brief.run != nil {
		p.brief.show(u)
	} else {
		p.ending.show(u)
	}
}

// showMap draws the world map behind a page. The tank sets out from one stop when the map first shows, and drives to another.
func (p *Pages) showMap(u *ui.UI, focus image.Rectangle, run *protocol.Run, from, to int) {
	if book := p.Book(run); p.view == nil {
		p.view = worldmap.NewView(p.App, book.Land, from)
	}
	p.view.DriveTo(to)
	p.view.Show(u, focus, campaign.Trail(run, int(p.Client.Me().Colour)))
}

// showBar shows the title bar, clear of the main button, which on a low screen is in it.
func (p *Pages) showBar(u *ui.UI, title string, main image.Rectangle) {
	bar := u.Bar()
	bar = ui.Centred(bar, bar.Dx(), u.RowHeight)
	if main.Overlaps(bar) {
		bar.Max.X = main.Min.X - ui.Gap
	}
	if !p.Solo {
		p.ChatButton(u, ui.CutRight(&bar, u.RowHeight))
	}
	u.Fitted(bar, gfx.Shorten(title, bar.Dx(), 2), gfx.Style{Color: sprite.Yellow, Scale: 3, Bold: true})
}

// ShowSaving takes off room where the run is saved or, if it is not, a button to save it.
func (p *Pages) ShowSaving(u *ui.UI, room *image.Rectangle, run *protocol.Run) {
	progress := &p.App.Progress.Value
	if slot := p.saver.Slot(progress); slot > 0 {
		u.Text(room, u.T("results.saved", "Slot", slot), ui.Aligned(u.Small(sprite.Steel), gfx.Centre))
	} else if p.saver.Unsaved(progress) {
		if p.Solo || p.Hosting { // for a guest that is as it should be
			u.Text(room, u.T("results.unsaved"), ui.Aligned(ui.Body(sprite.Orange), gfx.Centre))
		}
		if u.Button(ui.Centred(u.Row(room), min(room.Dx(), 280), u.RowHeight), u.T("results.save_run")) {
			p.saver.OfferSlots(p.App, u, p.Book(run))
		}
	}
}
