package worldmap

import (
	"image"
	"strconv"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/render"
	"tankwar/cmd/tankwar/internal/terrain"
	"tankwar/game"
)

// The frames of the sprite world_pad.
const (
	shutPad = iota
	openPad
	clearedPad
)

const flagTicks = 20 // for each frame

// drawing is one frame of a View.
type drawing struct {
	*View

	canvas *gfx.Canvas
	origin image.Point
	trail  Trail
	tick   int
}

func (d drawing) draw() {
	c := d.canvas
	c.Fill(c.Bounds(), deepSea)
	picture := d.ready()
	if picture == nil {
		return
	}
	d.drawWaves()
	c.Picture(picture, image.Rectangle{Max: picture.Size().Mul(scale)}.Add(d.origin))
	d.drawNight()
	d.put("world_camp", 0, d.place(d.land.stops[Camp]).Sub(image.Pt(0, 26)))
	if d.HasCamp {
		d.put("world_pad", clearedPad, d.place(d.land.stops[Camp]))
	}
	for stage := 1; stage <= len(d.land.stages); stage++ {
		d.drawStage(stage)
	}
	at, rolling := d.place(d.land.road[d.tank]), 0
	if d.tank != d.goal*legSteps {
		rolling = d.tick
	}
	render.DrawTank(c, game.Player, d.trail.Paint, 0, d.facing, at.X, at.Y-8, scale, rolling)
}

// place returns where a point of the map is on the screen.
func (d drawing) place(at image.Point) image.Point { return d.origin.Add(at.Mul(scale)) }

// put draws a frame of a sprite round a point.
func (d drawing) put(name string, frame int, middle image.Point) {
	src := d.canvas.Sheet().Frame(name, frame)
	d.canvas.Frame(src, middle.X-src.Dx()*scale/2, middle.Y-src.Dy()*scale/2, scale, gfx.Plain)
}

// drawWaves draws crests that rise and fall on the open sea. The picture is clear there.
func (d drawing) drawWaves() {
	const pitch, stepTicks = 48, 16
	view := d.canvas.Bounds().Sub(d.origin)
	for y := view.Min.Y/pitch - 1; y*pitch < view.Max.Y; y++ {
		for x := view.Min.X/pitch - 1; x*pitch < view.Max.X; x++ {
			luck := terrain.Scatter(x, y)
			half := scale * [...]int{0, 0, 0, 1, 2, 3, 3, 2, 1}[(luck>>12+d.tick/stepTicks)%9]
			at := d.origin.Add(image.Pt(x*pitch+luck%16*scale, y*pitch+luck>>6%16*scale))
			d.canvas.Fill(gfx.Rect(at.X-half, at.Y, 2*half, scale), shallows)
		}
	}
}

// drawNight darkens, in steps, the country beyond the last open stage.
func (d drawing) drawNight() {
	const steps, stepWidth, lead = 5, 16, 100
	if d.trail.Open >= len(d.land.stages) {
		return
	}
	night := d.canvas.Bounds()
	for step := range steps {
		night.Min.X = d.place(d.land.stops[d.trail.Open]).X + lead + step*stepWidth
		d.canvas.Fill(night, sprite.Ink.Alpha(0x1c))
	}
}

func (d drawing) drawStage(stage int) {
	at, medals, open := d.place(d.land.stops[stage]), d.trail.medals(stage), stage <= d.trail.Open
	pad, ink := shutPad, sprite.Steel
	switch {
	case medals != 0:
		pad, ink = clearedPad, sprite.White
	case open:
		pad, ink = openPad, sprite.Ink
	}
	if boss := d.land.stages[stage-1].Boss; boss != "" {
		d.drawBoss(boss, at.Sub(image.Pt(0, 42)), open, medals != 0)
	}
	d.put("world_pad", pad, at)
	d.canvas.Text(strconv.Itoa(stage), at.X, at.Y-gfx.LineHeight/2-2, gfx.Style{Color: ink, Scale: 1, Bold: true, Align: gfx.Centre})
	if !open {
		return
	}
	const pitch = 14
	d.canvas.Plate(gfx.Rect(at.X-pitch*3/2-2, at.Y+15, 3*pitch+4, 16), sprite.Ink.Alpha(0xc0))
	for i, medal := range Medals() {
		middle := at.Add(image.Pt((i-1)*pitch, 23))
		if medals&medal != 0 {
			d.put(MedalSprite(medal)+"_small", 0, middle)
		} else if d.land.stages[stage-1].Medals&medal != 0 {
			d.canvas.Fill(gfx.Rect(middle.X-2, middle.Y-2, 4, 4), sprite.Iron)
		}
	}
}

// drawBoss draws a boss above its stage: as a shadow until the stage is open, and under a flag once it is beaten.
func (d drawing) drawBoss(name string, at image.Point, open, beaten bool) {
	const room = 64 // px
	src, tint := d.canvas.Sheet().Frame(name, 0), gfx.Plain
	if frames := d.canvas.Sheet().Frames(name); len(frames)%4 == 0 {
		src = frames.Facing(int(game.South))[0]
	}
	size := src.Size()
	if max(size.X, size.Y)*scale <= room {
		size = size.Mul(scale)
	}
	switch {
	case beaten:
		tint = sprite.Steel
	case open:
		at.Y += scale * (d.tick / flagTicks % 2)
	default:
		tint = sprite.Ink
	}
	place := image.Rectangle{Max: size}.Add(at.Sub(image.Pt(size.X/2, size.Y-24)))
	d.canvas.Stretch(src, place.Add(image.Pt(scale, scale)), sprite.Shadow)
	d.canvas.Stretch(src, place, tint)
	if beaten {
		d.put("world_flag", d.tick/flagTicks, image.Pt(at.X+8, place.Min.Y+size.Y/2-8))
	}
}

// Medals lists a stage's medals in the order in which they are shown.
func Medals() [3]game.Medals { return [...]game.Medals{game.ClearMedal, game.ParMedal, game.FeatMedal} }

// MedalSprite returns the name of one medal's picture.
func MedalSprite(medal game.Medals) string {
	return map[game.Medals]string{game.ClearMedal: "medal_clear", game.ParMedal: "medal_par", game.FeatMedal: "medal_feat"}[medal]
}
