package render

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/camera"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/terrain"
	"tankwar/game"
	"tankwar/maps"
)

// paneDrawing is the drawing of one pane in one frame.
type paneDrawing struct {
	*Renderer
	*Scene
	pane    camera.Pane
	viewers []int // whose eyes the pane is
	tick    int
	area    image.Rectangle // where the world is drawn at full size: on the screen, or on a layer
	origin  image.Point     // where the map's corner is drawn
}

// draw paints the pane's part of the world.
func (p *paneDrawing) draw() {
	c, screen, world := p.canvas, p.pane.Screen, p.pane.World
	defer c.Unclip(c.Clip(screen))
	if screen.Size() == world.Size() {
		p.layers(screen)
	} else {
		c.BeginLayer(world.Size())
		p.layers(image.Rectangle{Max: world.Size()})
		c.EndLayer(screen)
	}
	if glare := p.effects.glare.at(p.tick); glare != sprite.Clear && !p.Options.Calm {
		c.Fill(screen, glare)
	}
}

// layers draws the world into area at full size, from the bottom up.
func (p *paneDrawing) layers(area image.Rectangle) {
	c := p.canvas
	field := p.world()
	p.area, p.origin = area, area.Min.Sub(p.pane.World.Min).Sub(p.shake(field))
	if p.effects.scrolling {
		p.backdrop(area)
	} else {
		if !p.pane.World.In(field) {
			p.surround(area, field.Add(p.origin))
		}
		defer c.Unclip(c.Clip(field.Add(p.origin)))
		p.land.draw(p.ground, terrain.Lower, area, p.origin, game.CellSize, p.tick)
	}
	p.particles(&p.effects.scars)
	p.sites(field.Add(p.origin))
	p.goalGround(field.Add(p.origin))
	p.particles(&p.effects.tracks)
	p.mines(false)
	p.pickups(true)
	p.shimmers()
	p.bodies(false, 2*zoom)
	p.blasts()
	p.wakes()
	if !p.effects.scrolling {
		p.land.draw(p.ground, terrain.Upper, area, p.origin, game.CellSize, p.tick)
	}
	p.zones(field.Add(p.origin))
	p.fences(field.Add(p.origin))
	p.goalMarks(field.Add(p.origin))
	p.bases()
	p.mines(true)
	p.weather()
	p.particles(&p.effects.fumes)
	p.warnings()
	p.tethers()
	p.lasers()
	p.flags()
	p.uncover()
	p.shells()
	p.pickups(false)
	p.bodies(true, altitude)
	p.tankOverlays()
	p.particles(&p.effects.sparks)
	p.orbs() // last, because nothing may hide what must be dodged
}

// shake returns how far the view is knocked aside, which is never past the map's edge.
func (p *paneDrawing) shake(field image.Rectangle) image.Point {
	if p.Options.NoShake || p.Options.Calm {
		return image.Point{}
	}
	by := p.effects.shake(p.pane.World)
	if p.effects.scrolling {
		return by
	}
	moved := p.pane.World.Add(by)
	if moved.Min.X < field.Min.X || moved.Max.X > field.Max.X {
		by.X = 0
	}
	if moved.Min.Y < field.Min.Y || moved.Max.Y > field.Max.Y {
		by.Y = 0
	}
	return by
}

// place returns where a point of the world is drawn.
func (p *paneDrawing) place(at game.Point) image.Point { return image.Point(at).Add(p.origin) }

// put draws a sprite with its middle on a point of the world.
func (p *paneDrawing) put(src image.Rectangle, at game.Point, tint sprite.Color) {
	p.canvas.Stretch(src, around(src, p.place(at), zoom), tint)
}

// Waning returns the tint for something that is about to run out: it blinks, or
// with calm set is steadily faint.
func Waning(ending, calm bool, tick int) sprite.Color {
	switch {
	case ending && calm:
		return gfx.Plain.Alpha(0x80)
	case ending && tick/8%2 == 0:
		return gfx.Plain.Alpha(0x30)
	}
	return gfx.Plain
}

func (p *paneDrawing) waning(ending bool) sprite.Color { return Waning(ending, p.Options.Calm, p.tick) }

// bases marks each base with its team, and shows a fortification that is running out.
func (p *paneDrawing) bases() {
	for _, site := range p.Rules.Bases {
		cell := maps.Point{X: site.X, Y: site.Y}
		at, team := game.Centre(cell), int(site.Team)
		if !image.Point(at).In(p.pane.World.Inset(-2 * game.CellSize)) {
			continue
		}
		fallen := p.Terrain.At(cell).Broken != 0
		if p.Rules.Mode.HasTeams() {
			if !fallen && !p.land.painter.Restyles(maps.Base) {
				p.put(p.art.bases[sprite.TeamPaint(team)].At(p.tick/terrain.FlagTicks), at, gfx.Plain)
			}
			tint := gfx.Plain
			if fallen {
				tint = sprite.TeamColor(team)
			}
			p.put(p.art.team.At(team), at.Add(game.Point{Y: -6}), tint)
		}
		if fallen {
			p.smoulder(at)
		} else if p.View.Fortified[team&1] == game.Ending {
			p.fadeFortress(cell)
		}
	}
}

// smoulder draws smoke that rises from a point for ever.
func (p *paneDrawing) smoulder(at game.Point) {
	const puffs, life = 3, 60
	for i := range puffs {
		age := (p.tick + i*life/puffs) % life
		p.put(p.art.smoke[age*len(p.art.smoke)/life], at.Add(game.Point{X: i*6 - 6 + age/6, Y: -age * 2 / 3}), gfx.Plain)
	}
}

// fadeFortress lets the colour of brick show through the steel round a base.
func (p *paneDrawing) fadeFortress(base maps.Point) {
	if !p.Options.Calm && p.tick/8%2 == 0 {
		return
	}
	for i := range 9 {
		cell := maps.Point{X: base.X + i%3 - 1, Y: base.Y + i/3 - 1}
		if p.Terrain.Contains(cell) && p.Terrain.At(cell) == (game.Tile{Cell: maps.Steel}) {
			p.canvas.Fill(square(p.place(game.Centre(cell)), game.CellSize), sprite.Orange.Alpha(0x80))
		}
	}
}

// pickups draws the power-ups that lie under a tank, or the others, which show above the grass.
func (p *paneDrawing) pickups(underTank bool) {
	for _, pickup := range p.View.Pickups {
		if pickup.Item == game.NoItem || p.tankNear(pickup.Pos, game.CellSize/2, false) != underTank {
			continue
		}
		src, tint := p.art.items[pickup.Item].icon, p.waning(pickup.Ending)
		at := pickup.Pos.Add(game.Point{Y: -[8]int{0, 1, 3, 4, 4, 3, 1, 0}[p.tick/6%8]})
		if tint == gfx.Plain {
			p.put(src, pickup.Pos.Add(game.Point{X: 3, Y: 4}), sprite.Shadow)
		}
		p.put(src, at, tint)
		corner := game.Point{X: p.tick/24%2*32 - 16, Y: p.tick/48%2*32 - 16}
		p.put(p.art.twinkle.At(p.tick/6), at.Add(corner), tint)
	}
}
