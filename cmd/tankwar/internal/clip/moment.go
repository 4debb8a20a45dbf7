package clip

import (
	"image"
	"time"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/camera"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/hud"
	"tankwar/cmd/tankwar/internal/sound"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/net/replay"
)

// The pace of a moment. It lasts about four seconds.
const (
	leadIn  = 70  // ticks before the deed
	leadOut = 30  // and after it
	slowFor = 20  // ticks to each side of it that run slowest
	slowest = 0.3 // of the usual speed; the rest runs at twice that
)

// Moment plays the deed that decided a match, close up and in slow motion.
type Moment struct {
	*reel

	deed     deed
	unit     *game.Unit      // that it destroyed, if that has a name of its own
	stage    image.Rectangle // the part of the world that must be in view
	director *sound.Director
	began    time.Time
	frames   int // played since then
}

// effectsOnly leaves the music to whoever has chosen it.
type effectsOnly struct{ sound.Speaker }

func (effectsOnly) Music(sound.Song) {}

// NewMoment returns the moment of a match whose end r holds, or nil if it has none.
func NewMoment(a *app.App, r *replay.Replay) *Moment {
	d, ok := findDeed(r)
	if !ok {
		return nil
	}
	return &Moment{
		reel: newReel(a, r, float64(d.Tick)-leadIn), deed: d, unit: unitOf(r, d.Event), stage: stage(r, d.Event),
		director: sound.NewDirector(effectsOnly{a.Sound}, r.Rules, nil),
	}
}

// unitOf returns the script's unit that an event befell, if any.
func unitOf(r *replay.Replay, e game.Event) *game.Unit {
	if e.Kind != game.Killed || e.Target == game.NoSlot {
		return nil
	}
	c := r.Play()
	c.Seek(float64(e.Tick) - 1)
	return r.Rules.UnitOf(&c.View().Tanks[e.Target])
}

// stage returns the part of the world that holds a deed, and those who have a part in it as they come near.
func stage(r *replay.Replay, e game.Event) image.Rectangle {
	const elbowRoom = 2 * game.CellSize
	around := func(p game.Point) image.Rectangle {
		return image.Rectangle{Min: image.Point(p), Max: image.Point(p)}.Inset(-elbowRoom)
	}
	box, c := around(e.Pos), r.Play()
	for _, before := range [...]float64{0, slowFor, leadIn} {
		c.Seek(float64(e.Tick) - before)
		for _, slot := range [...]int{e.Actor, e.Target} {
			if slot == game.NoSlot || c.View().Tanks[slot].Life == game.Gone {
				continue
			}
			if wider := box.Union(around(c.View().Tanks[slot].Pos)); wider.Dx() <= camera.Sight.Dx()+2*elbowRoom && wider.Dy() <= camera.Sight.Dy() {
				box = wider
			}
		}
	}
	return box
}

// Over reports whether there is no more to show.
func (m *Moment) Over() bool { return m.Ended() || m.Tick() >= float64(m.deed.Tick+leadOut) }

// catchUp plays the frames that are due. It goes by the clock, so that a slow machine does not miss a party's vote.
func (m *Moment) catchUp() {
	if m.began.IsZero() {
		m.began = time.Now()
	}
	for due := int(time.Since(m.began) * game.TicksPerSecond / time.Second); m.frames < due && !m.Over(); m.frames++ {
		speed := 2 * slowest
		if from := m.Tick() - float64(m.deed.Tick); max(from, -from) < slowFor {
			speed = slowest
		}
		m.director.Frame(m.View(), m.play(speed), m.deed.Pos)
	}
}

// Show moves on, and fills the screen: the picture between a title and a caption.
func (m *Moment) Show(u *ui.UI) {
	m.catchUp()
	scale := 3
	if u.Narrow {
		scale = 2
	}
	room := u.Room()
	caption, color := m.caption(u)
	style := gfx.Style{Color: color, Scale: scale, Bold: true, Align: gfx.Centre}
	if gfx.Width(caption, scale) > room.Dx()-2*ui.Gap {
		style.Scale = 2
	}
	top := ui.CutTop(&room, ui.LinePitch(2)+ui.Gap)
	foot := ui.CutBottom(&room, u.TextHeight(caption, room.Dx()-2*ui.Gap, style)+ui.Gap)
	picture := image.Rect(0, room.Min.Y, u.Screen.Max.X, room.Max.Y)
	m.renderer.Options.TextScale = 2
	u.Fill(u.Screen, sprite.Ink)
	u.Paint(func(*gfx.Canvas) { m.renderer.DrawPart(picture, m.closeUp(picture.Size())) })
	top.Min.Y += ui.Gap
	u.Label(top, u.T(m.deed.title), ui.Aligned(ui.Heading(), gfx.Centre))
	u.Paragraph(image.Rect(foot.Min.X+ui.Gap, foot.Min.Y, foot.Max.X-ui.Gap, foot.Max.Y), caption, style)
}

// closeUp returns the part of the world for a picture of that size: the stage, magnified at most twice.
func (m *Moment) closeUp(picture image.Point) image.Rectangle {
	const most = 2
	picture.Y = max(picture.Y, 1)
	width := max(picture.X/most, m.stage.Dx(), m.stage.Dy()*picture.X/picture.Y)
	world := m.world()
	size := image.Pt(min(width, world.X), min(max(width*picture.Y/picture.X, 1), world.Y))
	return new(camera.Camera).Track(m.stage.Min.Add(m.stage.Size().Div(2)), size, world, 0)
}

// caption says who did what, in the colour of whoever did it.
func (m *Moment) caption(u *ui.UI) (string, sprite.Color) {
	e, s, color := m.deed, &m.scene, sprite.White
	actor, target := u.T("hud.enemy"), ""
	if s.IsSeat(e.Actor) {
		actor, color = s.Player(e.Actor).Name, sprite.PlayerRamp(s.Paint(e.Actor))[sprite.Light]
	}
	if e.caption != "" {
		return u.T(e.caption, "Name", actor), color
	}
	switch {
	case s.IsSeat(e.Target):
		target = s.Player(e.Target).Name
	case m.unit != nil:
		target = u.Catalog.Text(m.unit.Title)
	case e.Kind == game.Killed:
		target = u.T(hud.EnemyKey(s.Rules, e.Unit))
	}
	key := "clip.killed"
	switch {
	case e.Kind == game.FlagCaptured:
		key = "clip.captured"
	case e.Kind == game.BaseFell:
		key = "clip.base_fell"
	case e.Actor == game.NoSlot:
		key = "clip.died"
	case e.Actor == e.Target:
		key = "clip.own_kill"
	case e.Item.IsWeapon():
		return u.T("clip.killed_with", "Name", actor, "Target", target, "Weapon", hud.ItemName(u.Catalog, e.Item)), color
	}
	return u.T(key, "Name", actor, "Target", target), color
}
