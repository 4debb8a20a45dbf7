package campaign

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/cmd/tankwar/internal/worldmap"
)

// This file is the panel under the world map, which tells of the selected stop.

const (
	nameHeight  = 24
	buttonWidth = 220
)

func (s *screen) medals(stage int) Medals {
	return Medals{Briefing: &s.Book.Stages[stage-1].Briefing, Held: s.run.MedalsOf(stage)}
}

// panelHeight is enough for any stop, so that the map keeps still as the selection moves.
func (s *screen) panelHeight(u *ui.UI, width int) int {
	button := max(48, u.RowHeight) + ui.Gap
	if width -= 2 * ui.Pad; !u.Narrow {
		width, button = width-buttonWidth-ui.Gap, 0
	}
	height := medalSide
	if s.hasCamp() {
		height = max(height, u.TextHeight(u.T("lesson.about"), width, ui.Body(0)))
	}
	for stage := 1; stage <= min(s.trail().Open, maxMeasured); stage++ {
		height = max(height, s.medals(stage).Height(u, width))
	}
	if s.selected > maxMeasured {
		height = max(height, s.medals(s.selected).Height(u, width))
	}
	return 2*ui.Pad + nameHeight + ui.Gap + height + button
}

// maxMeasured bounds the stages whose texts are measured on each tick.
const maxMeasured = 3 * worldmap.StagesPerWorld

func (s *screen) showPanel(u *ui.UI, room image.Rectangle) {
	var button image.Rectangle
	if u.Narrow {
		button = ui.CutBottom(&room, max(48, u.RowHeight))
	} else {
		button = ui.Centred(ui.CutRight(&room, buttonWidth), buttonWidth, max(48, u.RowHeight))
	}
	name := ui.CutTop(&room, nameHeight)
	if s.selected == worldmap.Camp {
		u.Fitted(name, u.T("lesson.camp"), ui.Heading())
		u.Paragraph(room, u.T("lesson.about"), ui.Body(sprite.Silver))
	} else {
		title := s.Book.Stages[s.selected-1].Title(u.Catalog, s.selected)
		u.Fitted(name, gfx.Shorten(title, name.Dx(), u.MinScale), ui.Heading())
		s.medals(s.selected).Show(u, &room)
	}
	u.Prefer()
	if u.Primary(button, u.T(s.playKey())) {
		s.play(u)
	}
	s.steer(u)
}

// playKey returns the key of the main button's label.
func (s *screen) playKey() string {
	switch {
	case s.selected == worldmap.Camp:
		return "lesson.take"
	case s.InRoom:
		return "worldmap.choose"
	case s.saved != nil && s.selected != s.run.Stage:
		return "worldmap.replay"
	}
	return "worldmap.play"
}

// steer moves the selection by a stage for left and right, and by a world for the page keys.
func (s *screen) steer(u *ui.UI) {
	by := u.Steps()
	if u.In.Take(input.PageUp) {
		by = -worldmap.StagesPerWorld
	} else if u.In.Take(input.PageDown) {
		by = worldmap.StagesPerWorld
	}
	if by != 0 {
		s.step(u, s.selected+by)
	}
}
