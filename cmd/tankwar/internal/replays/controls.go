package replays

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/camera"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/hud"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/ui"
)

// arrange gives the HUD the screen above the player's controls, and returns the strip for those. A bare screen has none.
func (p *player) arrange(u *ui.UI, bare bool) (strip image.Rectangle) {
	m, mode := u.Metrics, p.replay.Rules.Mode
	if strip = u.Room(); u.ByTouch() { // There are no keys to hint at.
		strip = u.Safe
	}
	if p.Projecting() {
		if strip.Min.Y = strip.Max.Y - u.RowHeight; !bare {
			m.Screen.Max.Y, m.Safe.Max.Y = strip.Min.Y, strip.Min.Y
		}
		p.hud.Layout = hud.Project(m, p.replay.Rules)
		p.hud.Layout.Latency = p.hud.Layout.Latency.Add(image.Pt(0, p.hud.Layout.Hints.Dy())) // The keys are under the strip.
		return strip
	}
	if !u.Compact { // The strip and the hints lie over the foot of the panel, which the HUD leaves free.
		l := hud.Arrange(m, mode)
		strip.Min.Y = l.Hints.Min.Y
		l.Field.Max.Y, l.Over.Max.Y, l.Clear.Max.Y = strip.Min.Y, strip.Min.Y, strip.Min.Y
		p.hud.Layout = l
		return strip
	}
	if strip.Min.Y = strip.Max.Y - u.RowHeight - 4; u.Narrow {
		strip.Min.Y -= u.RowHeight + ui.Gap
	}
	m.Screen.Max.Y, m.Safe.Max.Y, m.Touch = strip.Min.Y, strip.Min.Y, false // A viewer needs no room for thumbs.
	p.hud.Layout = hud.Arrange(m, mode)
	return strip
}

// tapButton is an IconButton for the pointer alone: keys and gamepads have their own way.
func tapButton(u *ui.UI, r image.Rectangle, name string, icons ...string) bool {
	res := u.Target(r, name)
	color, place := u.Face(r, res), ui.Centred(r, 20*len(icons), r.Dy())
	for i, icon := range icons {
		u.Icon(gfx.Rect(place.Min.X+20*i, place.Min.Y, 20, place.Dy()), icon, color)
	}
	if res.Clicked {
		u.Sound(ui.Clicked)
	}
	return res.Clicked
}

// corner lays out a compact screen's buttons at the top. It reports whether the viewer asked for the other view.
func (p *player) corner(u *ui.UI) (otherView bool) {
	place := func(i int) image.Rectangle {
		r := p.hud.Layout.Hints
		return gfx.Rect(r.Min.X+i*(r.Dx()-u.RowHeight)/2, r.Min.Y, u.RowHeight, u.RowHeight)
	}
	otherView = camera.Switchable(p.replay.Rules) && tapButton(u, place(0), u.T("battle.map"), "ui.fit")
	if tapButton(u, place(1), u.T("replays.scores"), "ui.crown") {
		p.scores = !p.scores
	}
	if tapButton(u, place(2), ui.BackName, "ui.cross") {
		u.In.Inject(input.Back)
	}
	return otherView
}

// controls lays out the strip, and reports whether the pointer holds the timeline.
func (p *player) controls(u *ui.UI, strip image.Rectangle) (scrubbing bool) {
	u.Fill(image.Rect(0, strip.Min.Y, u.Screen.Max.X, u.Screen.Max.Y), sprite.Ink)
	line := image.Rect(strip.Min.X+u.Margin(), strip.Min.Y+2, strip.Max.X-u.Margin(), strip.Max.Y)
	buttons := &line // A narrow screen has them in a row of their own.
	if u.Narrow {
		buttons = new(ui.CutBottom(&line, u.RowHeight))
	}
	icon, name := "ui.play", "replays.play"
	if p.playback.playing() {
		icon, name = "ui.pause", "replays.pause"
	}
	if u.IconButton(ui.CutLeft(buttons, u.RowHeight), icon, u.T(name), false) {
		p.playback.toggle()
	}
	if u.Compact {
		if tapButton(u, ui.CutLeft(buttons, u.RowHeight), u.T("replays.last_kill"), "ui.left", "ui.skull") {
			p.playback.toKill(-1)
		}
		if tapButton(u, ui.CutLeft(buttons, u.RowHeight), u.T("replays.next_kill"), "ui.skull", "ui.right") {
			p.playback.toKill(1)
		}
		if tapButton(u, ui.CutLeft(buttons, u.RowHeight), p.following(u), "ui.eye") {
			p.renderer.FollowNext(1)
		}
	}
	if p.gifButton(u, ui.CutRight(&line, max(u.RowHeight, u.TextWidth(u.T("clip.gif"), u.Small(sprite.White))+ui.Pad))) {
		p.markOrSave(u)
	}
	speedWidth := 104 + 56*(u.MinScale-1)
	p.playback.faster(u.Stepper(ui.CutRight(buttons, speedWidth), "", speeds[p.playback.speed].name))
	end, style := clock(p.replay.LastTick), ui.Aligned(u.Small(sprite.White), gfx.Centre)
	u.Label(ui.CutRight(&line, u.TextWidth(end+" / "+end, style)+ui.Gap), clock(p.scene.View.Tick)+" / "+end, style)
	return p.timeline(u, line)
}

// gifButton is for the pointer alone, and is lit while a mark is set.
func (p *player) gifButton(u *ui.UI, r image.Rectangle) (clicked bool) {
	res := u.Target(r, u.T("clip.gif"))
	color := u.Face(r, res)
	if p.mark.set {
		color = sprite.Yellow
	}
	u.Label(r, u.T("clip.gif"), ui.Aligned(u.Small(color), gfx.Centre))
	return res.Clicked
}

func (p *player) timeline(u *ui.UI, r image.Rectangle) (held bool) {
	if u.In.Pointer.Y < r.Min.Y { // else a button that the pointer has left would stay lit
		u.Grab()
	}
	res := u.Control(r, u.T("replays.timeline"))
	track := ui.Centred(r, r.Dx()-ui.Gap, 6)
	first, length := p.playback.first, max(float64(p.replay.LastTick)-p.playback.first, 1)
	if res.Held {
		p.playback.Seek(first + length*float64(u.In.Pointer.X-track.Min.X)/float64(track.Dx()))
	}
	x := func(tick float64) int { return track.Min.X + int((tick-first)/length*float64(track.Dx())) }
	u.Paint(func(c *gfx.Canvas) {
		head := x(p.playback.Tick())
		c.Fill(track, sprite.Slate)
		c.Fill(image.Rect(track.Min.X, track.Min.Y, head, track.Max.Y), sprite.Steel)
		if from, to := p.mark.span(p.playback.Tick()); p.mark.set {
			c.Fill(image.Rect(x(from)-1, track.Min.Y-1, x(to)+1, track.Max.Y+1), sprite.Yellow)
		}
		// A player's kill stands above the line, and a player's death hangs below it.
		var marked [2]int // the last column drawn in each row, so that a long match costs no more than the line's width
		for _, kill := range p.playback.kills {
			for y, slot := range [...]int{kill.Actor, kill.Target} {
				if at := x(float64(kill.Tick)); p.scene.IsSeat(slot) && at > marked[y] {
					marked[y] = at
					c.Fill(gfx.Rect(at-1, track.Min.Y-7+14*y, 2, 6), sprite.PlayerColor(p.scene.Paint(slot)))
				}
			}
		}
		c.Panel(ui.Centred(gfx.Rect(head, r.Min.Y, 0, r.Dy()), 8, min(r.Dy()-4, ui.RowHeight)), sprite.White)
	})
	return res.Held
}
