package campaign

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/progress"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
)

const dialogWidth = 640

// describe returns how far a saved run has come, and what it has earned.
func describe(u *ui.UI, b *Book, run *progress.Run) (place, earned string) {
	if run == nil {
		return u.T("worldmap.empty"), u.T("worldmap.empty_about")
	}
	if place = u.T("worldmap.stage", "Stage", run.Stage); run.Stage > len(b.Stages) {
		place = u.T("worldmap.won")
	}
	won, _ := b.CountMedals(run.Unpack(b.Name, len(b.Stages)))
	return place, u.T("worldmap.earned", "Difficulty", setup.DifficultyName(u.Catalog, run.Difficulty), "Count", won, "Points", run.Points())
}

// slotHeight returns the height of a slot's row.
func slotHeight(u *ui.UI) int {
	return max(u.RowHeight, ui.LinePitch(2)+ui.LinePitch(u.MinScale)+2*ui.Gap)
}

// showSlot shows a slot as a button, and reports whether the player pressed it.
func showSlot(u *ui.UI, r image.Rectangle, b *Book, slot int, run *progress.Run) bool {
	name := u.T("worldmap.slot", "Slot", slot)
	res := u.Control(r, name)
	color := u.Face(r, res)
	place, earned := describe(u, b, run)
	r = r.Inset(ui.Gap)
	u.Fitted(gfx.Rect(r.Min.X, r.Min.Y, r.Dx(), ui.LinePitch(2)), name+" · "+place, ui.Body(color))
	r.Min.Y += ui.LinePitch(2)
	u.Label(r, gfx.Shorten(earned, r.Dx(), u.MinScale), u.Small(sprite.Silver))
	if res.Activated() {
		u.Sound(ui.Clicked)
	}
	return res.Activated()
}

// showSlots is the dialog in which the player chooses a campaign and a slot, or erases one.
func (s *screen) showSlots(u *ui.UI) (open bool) {
	chosen, erased := false, 0
	u.Dialog(dialogWidth, u.T("worldmap.slots"), func(room *image.Rectangle) {
		if books := s.shelf.books; len(books) > 1 {
			if b := s.Book; ui.Choose(u, u.Row(room), "", &b, books, func(b *Book) string { return b.Title(u.Catalog) }) {
				s.open(b)
			}
		}
		for slot := 1; slot <= progress.Slots; slot++ {
			row, run := ui.CutTop(room, slotHeight(u)), s.campaign().In(slot)
			var bin image.Rectangle
			if run != nil {
				bin = ui.CutRight(&row, max(48, u.RowHeight))
			}
			if slot == s.slot {
				u.Prefer()
			}
			if showSlot(u, row, s.Book, slot, run) {
				s.chooseSlot(slot)
				chosen = true
			}
			if run != nil && u.IconButton(bin, "ui.cross", u.T("worldmap.erase", "Slot", slot), false) {
				erased = slot
			}
		}
		if !s.OnlyThis {
			s.shelf.showNotes(s.app, u, room, s.takeUp)
		}
	})
	u.Hints(u.Hint(input.Up, "menu.move"), u.Hint(input.Accept, "menu.select"), u.Hint(input.Back, "menu.back"))
	if erased > 0 {
		s.askToErase(s.app.UI(), erased)
	}
	return !chosen && !u.Back()
}

func (s *screen) askToErase(u *ui.UI, slot int) {
	run := s.campaign().In(slot)
	erase := func() {
		c := s.campaign()
		c.Advance(slot, run, nil)
		s.app.Progress.Value.SetCampaign(s.Book.Name, c)
		s.app.Progress.Save()
	}
	place, earned := describe(u, s.Book, run)
	u.Ask(u.T("worldmap.erase", "Slot", slot), u.T("worldmap.erase_ask", "Run", place+" · "+earned),
		ui.Choice{Label: u.T("menu.erase"), Do: erase}, ui.Choice{Label: u.T("menu.cancel")})
}

// showCrew is the dialog of who plays the run, and how hard it is.
func (s *screen) showCrew(u *ui.UI) (open bool) {
	crew, done := &s.crew, false
	_, _, most := game.Campaign.Seats()
	u.Dialog(560, u.T("worldmap.crew"), func(room *image.Rectangle) {
		setup.Difficulty(u, u.Row(room), u.T("setup.difficulty"), &crew.Difficulty)
		u.Count(u.Row(room), u.T("setup.players"), &crew.Players, 1, input.MaxPlayers)
		u.Tip(u.T("setup.players_tip"))
		crew.Bots = min(crew.Bots, most-crew.Players)
		u.Count(u.Row(room), u.T("solo.allies"), &crew.Bots, 0, most-crew.Players)
		done = u.Buttons(room, u.T("menu.done")) == 0
	})
	u.Hints()
	return !done && !u.Back()
}

// OfferSlots opens a dialog in which the player chooses a slot for a run that has none. It asks before it replaces another.
func (s *Saver) OfferSlots(a *app.App, screen *ui.UI, b *Book) {
	p := &a.Progress.Value
	screen.Modal(func(u *ui.UI) bool {
		chosen := 0
		u.Dialog(dialogWidth, u.T("results.save_run"), func(room *image.Rectangle) {
			for slot := 1; slot <= progress.Slots; slot++ {
				if slot == p.CampaignOf(s.campaign).FreeSlot() {
					u.Prefer()
				}
				if showSlot(u, ui.CutTop(room, slotHeight(u)), b, slot, p.CampaignOf(s.campaign).In(slot)) {
					chosen = slot
				}
			}
		})
		u.Hints(u.Hint(input.Up, "menu.move"), u.Hint(input.Accept, "menu.select"), u.Hint(input.Back, "menu.back"))
		if chosen == 0 {
			return !u.Back()
		}
		held := p.CampaignOf(s.campaign).In(chosen)
		save := func() {
			s.SaveIn(p, chosen, held)
			a.Progress.Save()
		}
		if held == nil {
			save()
			return false
		}
		brief := func(run *progress.Run) string {
			place, earned := describe(u, b, run)
			return place + " · " + earned
		}
		screen.Ask(u.T("results.save_run"), u.T("results.replace_ask", "Saved", brief(held), "This", brief(s.latest)),
			ui.Choice{Label: u.T("results.replace"), Do: save}, ui.Choice{Label: u.T("menu.cancel")})
		return false
	})
}
