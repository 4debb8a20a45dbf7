package match

import (
	"image"
	"math"
	"slices"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/hud"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
)

// touchPad turns fingers into a tank's keys. One that lands on the left half of the field is
// a stick, round the place where it landed. One on the right half fires, or on the weapon's button uses that.
type touchPad struct {
	steering      bool
	centre, thumb image.Point // of the stick
	way           game.Input  // in which it points

	fingers, before []image.Point // in this tick and the last
}

// buttons returns the places of the weapon's button and the fire button.
func buttons(l *hud.Layout) (weapon, fire image.Rectangle) {
	weapon = l.Fire
	fire = ui.CutBottom(&weapon, weapon.Dx())
	return weapon, fire
}

func distance(a, b image.Point) float64 { return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) }

// read returns the keys that the fingers hold in this tick.
func (t *touchPad) read(fingers []image.Point, l *hud.Layout) (keys game.Input) {
	t.before = append(t.before[:0], t.fingers...)
	t.fingers = append(t.fingers[:0], fingers...)
	if l.Stick.Empty() {
		return 0
	}
	thumb := t.findThumb(l)
	weapon, _ := buttons(l)
	for i, at := range fingers {
		switch {
		case i == thumb:
			keys |= t.steer(at, l.Stick.Dx()/2)
		case at.In(weapon):
			keys |= game.KeyUse
		case at.Y >= l.Clear.Min.Y && at.X >= middleX(l.Over):
			keys |= game.KeyFire
		}
	}
	return keys
}

func middleX(r image.Rectangle) int { return (r.Min.X + r.Max.X) / 2 }

// findThumb returns which finger is on the stick, or -1. Fingers have no names, so
// it is the one that is nearest to where the thumb was, unless that was another's place.
func (t *touchPad) findThumb(l *hud.Layout) int {
	nearest := func(points []image.Point, to image.Point) image.Point {
		return slices.MinFunc(points, func(a, b image.Point) int { return int(distance(a, to) - distance(b, to)) })
	}
	if t.steering && len(t.fingers) > 0 {
		if at := nearest(t.fingers, t.thumb); nearest(t.before, at) == t.thumb && distance(at, t.thumb) <= float64(l.Stick.Dx()) {
			return slices.Index(t.fingers, at)
		}
	}
	i := slices.IndexFunc(t.fingers, func(at image.Point) bool { return at.Y >= l.Clear.Min.Y && at.X < middleX(l.Over) })
	if t.steering, t.way = i >= 0, 0; t.steering {
		if t.centre = t.fingers[i]; t.centre.In(l.Stick) { // on the picture of the stick, a tap on an arrow steers
			t.centre = l.Stick.Min.Add(l.Stick.Size().Div(2))
		}
	}
	return i
}

// steer moves the thumb, and returns the way in which the stick points. The stick follows
// a thumb that leaves it, so that turning back never takes a long stroke.
func (t *touchPad) steer(thumb image.Point, radius int) game.Input {
	const bias = 1.3 // toward the axis in use, so that a diagonal thumb does not waver
	if far := int(distance(thumb, t.centre)); far > radius {
		t.centre = thumb.Sub(thumb.Sub(t.centre).Mul(radius).Div(far))
	}
	t.thumb = thumb
	by := thumb.Sub(t.centre)
	across, along := math.Abs(float64(by.X)), math.Abs(float64(by.Y))
	if t.way&(game.KeyLeft|game.KeyRight) != 0 {
		across *= bias
	} else if t.way != 0 {
		along *= bias
	}
	switch {
	case max(across, along) < float64(radius)/5:
		t.way = 0
	case across > along && by.X < 0:
		t.way = game.KeyLeft
	case across > along:
		t.way = game.KeyRight
	case by.Y < 0:
		t.way = game.KeyUp
	default:
		t.way = game.KeyDown
	}
	return t.way
}

// secondFingerLanded reports whether a finger has just come down in r while another was down. The first is the pointer.
func (t *touchPad) secondFingerLanded(r image.Rectangle) bool {
	in := func(at image.Point) bool { return at.In(r) }
	return len(t.before) > 0 && len(t.fingers) > len(t.before) && slices.ContainsFunc(t.fingers, in) && !slices.ContainsFunc(t.before, in)
}

// show draws the stick and the buttons, lit by the keys that are held.
func (t *touchPad) show(u *ui.UI, l *hud.Layout, tank *game.Tank, held game.Input) {
	lit := func(key game.Input) sprite.Color {
		if held&key != 0 {
			return sprite.Yellow
		}
		return sprite.White.Alpha(0xb0)
	}
	u.Target(l.Stick, u.T("battle.stick"))
	radius, centre := l.Stick.Dx()/2, l.Stick.Min.Add(l.Stick.Size().Div(2))
	thumb := centre
	if t.steering {
		centre, thumb = t.centre, t.thumb
	}
	showDisc(u, centre, radius, sprite.Slate.Alpha(0x90))
	showDisc(u, thumb, radius*2/5, sprite.White.Alpha(0x50))
	for _, arrow := range [...]struct {
		key  game.Input
		icon string
		way  game.Direction
	}{{game.KeyUp, "ui.up", game.North}, {game.KeyDown, "ui.down", game.South}, {game.KeyLeft, "ui.left", game.West}, {game.KeyRight, "ui.right", game.East}} {
		at := centre.Add(image.Point(arrow.way.Step(radius * 7 / 10)))
		u.Sprite(image.Rectangle{Min: at, Max: at}, arrow.icon, u.MinScale+1, lit(arrow.key))
	}

	weapon, fire := buttons(l)
	u.Target(fire, u.T("controls.fire"))
	showDisc(u, fire.Min.Add(fire.Size().Div(2)), fire.Dx()/2, sprite.Red.Alpha(0x70))
	u.Sprite(fire, "ui.shell", 2*u.MinScale+2, lit(game.KeyFire))
	if tank.Weapon == game.NoItem {
		return
	}
	u.Target(weapon, u.T("battle.weapon"))
	u.Mark(ui.Mark{Rect: weapon, Count: tank.Ammo, Style: gfx.Style{Color: lit(game.KeyUse)}, Draw: func(c *gfx.Canvas, m *ui.Mark) {
		c.Plate(m.Rect, sprite.Ink.Alpha(0xa0))
		c.Border(m.Rect, 2, m.Style.Color)
		hud.DrawAmmo(c, image.Pt(middleX(m.Rect)-m.Count*hud.AmmoPitch/2, m.Rect.Max.Y-18), m.Count)
	}})
	u.Sprite(image.Rect(weapon.Min.X, weapon.Min.Y, weapon.Max.X, weapon.Max.Y-16), hud.ItemIcon(tank.Weapon), u.MinScale, gfx.Plain)
}

// showDisc paints a disc in the art's coarse pixels.
func showDisc(u *ui.UI, centre image.Point, radius int, color sprite.Color) {
	const grain = 4
	u.Mark(ui.Mark{Rect: image.Rectangle{Min: centre}, Count: radius, Style: gfx.Style{Color: color}, Draw: func(c *gfx.Canvas, m *ui.Mark) {
		centre, radius := m.Rect.Min, m.Count
		for y := -radius; y < radius; y += grain {
			half := int(math.Sqrt(max(0, float64(radius*radius-(y+grain/2)*(y+grain/2))))) / grain * grain
			c.Fill(gfx.Rect(centre.X-half, centre.Y+y, 2*half, grain), m.Style.Color)
		}
	}})
}
