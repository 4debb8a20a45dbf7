package match

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/match/session"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
)

// This file is what sets the lesson apart from any other stage: a way out at every moment, and its last page.

// showSkip shows, at the foot of room, the way to leave the lesson at once. It reports whether the player took it.
func (pg *battlePage) showSkip(u *ui.UI, room image.Rectangle) bool {
	if u.In.Device != input.Keyboard && pg.used&^game.KeyFire != 0 {
		return false // once the player drives, a stray thumb must not end it: the menu still can
	}
	h := u.Hint(input.Back, "lesson.skip")
	if u.ByTouch() {
		return session.PointerButton(u, ui.Centred(ui.CutBottom(&room, u.RowHeight), gfx.Width(h.Text, 2)+ui.Pad, u.RowHeight), h.Text)
	}
	height := 22 + 10*u.MinScale
	r := gfx.Rect(room.Min.X, room.Max.Y-height, u.HintWidth(h)+2*ui.Gap, height)
	u.Well(r)
	u.KeyHint(r.Min.Add(image.Pt(ui.Gap, 6)), h)
	return u.Back()
}

// graduationPage follows the lesson, in place of the results.
type graduationPage struct {
	*session.Session

	onward func() // as Options.Lesson
	grace  grace
}

func (pg *graduationPage) show(u *ui.UI) {
	u.Page("graduation")
	u.Fill(u.Screen, sprite.Ink.Alpha(0x98))
	dead, pressed := pg.grace.holds(u, &pg.App.Settings.Value.Bindings, 1), -1
	u.Sheet(640, func(room *image.Rectangle) {
		u.Icon(ui.CutTop(room, 40), "medal_clear", gfx.Plain)
		u.Fitted(ui.CutTop(room, headlineHeight), u.T("lesson.done"), gfx.Style{Color: sprite.Yellow, Scale: 4, Bold: true, Edge: gfx.Shadow, Align: gfx.Centre})
		u.Text(room, u.T("lesson.done_about"), ui.Aligned(ui.Body(sprite.Silver), gfx.Centre))
		u.Disabled = dead
		if u.Primary(ui.CutTop(room, max(48, u.RowHeight)), u.T("lesson.onward")) {
			pressed = 0
		}
		if u.Button(u.Row(room), u.T("lesson.again")) {
			pressed, pg.grace = 1, 0
		}
	})
	u.Hints(u.Hint(input.Up, "menu.move"), u.Hint(input.Accept, "menu.select"), u.Hint(input.Back, "menu.back"))
	switch {
	case pressed == 0:
		pg.App.Pop()
		pg.onward()
	case pressed == 1:
		pg.Client.Start()
	case !dead && u.Back():
		pg.App.Pop()
	}
}
