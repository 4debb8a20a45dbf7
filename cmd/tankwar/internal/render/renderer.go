// Package render draws a battle. It is given only what a client knows, a view
// and the terrain, and works out every effect from how they change, so a match,
// a replay and the title screen's demo all look alike. Effects run on the view's
// tick: they stop in a pause and hurry in a fast replay.
package render

import (
	"image"
	"strconv"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/camera"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/terrain"
	"tankwar/game"
	"tankwar/maps"
)

// Options are the player's settings for the picture.
type Options struct {
	Margin    int  // of the camera, in tank radii; 0 means the default
	NoShake   bool // the picture never shakes
	Calm      bool // nothing flashes or blinks, and the picture never shakes
	WholeMap  bool // show the whole map, if it is small enough, and follow no tank
	Projector bool // show the whole map, as large as it will go
	NoTags    bool // no names, and no markers for what is off screen
	TextScale int  // of names; 0 means 1
}

// Renderer draws one match after another.
type Renderer struct {
	Options Options
	// UnderMenu lets what is drawn after Draw cover the tanks. Otherwise they stay
	// on top of everything until the frame ends.
	UnderMenu bool

	canvas  *gfx.Canvas
	art     *art
	land    land
	rig     camera.Rig
	panes   []camera.Pane
	part    [1]camera.Pane // the panes of DrawPart
	scene   Scene
	ground  terrain.Land // the scene's
	effects effects
	between between
	minimap overview
}

// OnDraw is shown each view as it is drawn, so that a benchmark can measure motion. It may be nil.
var OnDraw func(*game.View)

// New returns a renderer that draws on c.
func New(c *gfx.Canvas) *Renderer {
	r := &Renderer{canvas: c, art: newArt(c.Sheet()), land: newLand(c, nil)}
	r.effects.art = r.art
	return r
}

// SetTiles restyles the terrain with a tile set, or with nil goes back to the built-in look.
func (r *Renderer) SetTiles(tiles map[maps.Cell]image.Image) { r.land = newLand(r.canvas, tiles) }

// Update shows the renderer the latest moment and the events since the last
// call. Call it once a frame. What s points to must stay as it is until Draw.
// Other rules, or a jump in time, start the effects afresh.
func (r *Renderer) Update(s *Scene, events []game.Event) {
	if s.Rules != r.scene.Rules || r.effects.jumped(s.View) {
		r.Reset()
	}
	if s.Terrain != r.ground.Terrain || s.Biome != r.ground.Biome {
		r.ground = terrain.NewLand(s.Terrain, s.Biome)
	}
	r.scene = *s
	r.between.note(r.canvas.Now.Tick, &r.effects.last, s.View)
	r.effects.observe(&r.scene, r.ground, events)
	// When a base's fall has just ended the match, everyone should see why.
	if fall := r.effects.fall; s.View.Result != game.Running && fall.Kind == game.BaseFell && s.View.Tick < fall.Tick+game.TicksPerSecond {
		r.rig.Show(fall.Pos)
	}
	r.rig.Ease()
}

// Reset makes the next Update start afresh, with no effects and no camera glide, as a seek must.
func (r *Renderer) Reset() {
	r.effects.started = false
	r.rig.Reset()
}

// Follow chooses whom a spectator, or a player who is out, watches.
func (r *Renderer) Follow(seat int) { r.rig.Watch(seat) }

// FollowNext watches the next (1) or previous (-1) player who is still in the match.
func (r *Renderer) FollowNext(step int) {
	if r.scene.View != nil {
		r.rig.WatchNext(r.scene.View, step)
	}
}

// Followed returns the seat that the first pane follows.
func (r *Renderer) Followed() int {
	switch {
	case r.scene.View == nil:
		return 0
	case len(r.scene.Local) == 0:
		return r.rig.Subject(r.scene.View, game.NoSlot)
	}
	return r.rig.Subject(r.scene.View, r.scene.Local[0])
}

// Centre returns the middle of what the last Draw showed, which is where the listener is.
func (r *Renderer) Centre() game.Point {
	var shown image.Rectangle
	for _, pane := range r.panes {
		shown = shown.Union(pane.World)
	}
	return game.Point(shown.Min.Add(shown.Max).Div(2))
}

// ShowsTank reports whether the last Draw showed a tank in a part of the screen.
func (r *Renderer) ShowsTank(part image.Rectangle) bool {
	for _, pane := range r.panes {
		for slot := range r.scene.View.Tanks {
			t := &r.scene.View.Tanks[slot]
			body := pane.ProjectRect(square(image.Point(t.Pos), 2*t.Radius)).Intersect(pane.Screen)
			if body.Overlaps(part) && r.scene.visible(r.scene.eyes(), slot) {
				return true
			}
		}
	}
	return false
}

// Draw paints all of area with the scene of the last Update.
func (r *Renderer) Draw(area image.Rectangle) {
	c, s := r.canvas, &r.scene
	if s.View == nil || area.Empty() {
		c.Fill(area, sprite.Ink)
		return
	}
	if c.Now.Part != 0 && c.Now.Tick == r.between.tick {
		ticked := s.View
		s.View = r.between.after(ticked, c.Now.Part)
		defer func() { s.View = ticked }()
	}
	if OnDraw != nil {
		OnDraw(s.View)
	}
	if r.Options.Projector {
		r.drawProjected(area)
		return
	}
	r.rig.Margin, r.rig.WholeMap = r.Options.Margin, r.Options.WholeMap
	r.panes = r.rig.Aim(area, s.Rules, s.View, s.Local)
	if len(r.panes) > 1 {
		c.Fill(area, sprite.Ink)
	} else if r.panes[0].Screen != area {
		r.surround(area, r.panes[0].Screen)
	}
	r.drawPanes()
}

func (r *Renderer) drawPanes() {
	c, s := r.canvas, &r.scene
	var room [camera.MaxPanes]paneDrawing
	drawings := room[:len(r.panes)]
	for i, pane := range r.panes {
		drawings[i] = paneDrawing{Renderer: r, Scene: s, pane: pane, viewers: s.eyes(), tick: r.effects.tick}
		if len(r.panes) > 1 && drawings[i].viewers != nil {
			drawings[i].viewers = s.Local[i : i+1]
		}
		if drawings[i].draw(); len(r.panes) > 1 { // else two views would read as one broken map
			c.Border(pane.Screen, 3, sprite.PlayerColor(s.Paint(s.Local[i])))
		}
	}
	if !r.UnderMenu {
		c.Protect(func() {
			for i := range drawings {
				drawings[i].silhouettes()
			}
		})
	}
	for i := range drawings {
		drawings[i].labels()
	}
}

// surround fills area with a frame for a map that is too small to fill it.
func (r *Renderer) surround(area, field image.Rectangle) {
	c := r.canvas
	defer c.Unclip(c.Clip(area))
	c.Fill(area, sprite.Ink)
	c.Panel(field.Inset(-12), sprite.Slate)
	c.Border(field.Inset(-2), 2, sprite.Ink)
}

// DrawTank draws a tank or aircraft outside a battle, with its middle at (x, y).
// Its treads roll as tick grows. Only a player's tank shows paint and gun.
func DrawTank(c *gfx.Canvas, kind game.Kind, paint, gun int, facing game.Direction, x, y, scale, tick int) {
	frames := c.Sheet().Frames(kind.String())
	if kind == game.Player {
		frames = c.Sheet().Frames("player" + strconv.Itoa(min(gun, game.MaxGun)) + "." + sprite.PlayerColorName(paint))
	}
	src := frames.Facing(int(facing)).At(tick / 4)
	dst := around(src, image.Pt(x, y), scale)
	c.Stretch(src, dst.Add(image.Pt(scale, scale)), sprite.Shadow)
	c.Stretch(src, dst, gfx.Plain)
	if kind == game.Player {
		DrawMark(c, paint, image.Pt(x, y).Sub(image.Point(facing.Step(turretOffset*scale))), scale)
	}
}

// DrawMark draws the shape that tells a player's paint apart without its colour.
func DrawMark(c *gfx.Canvas, paint int, middle image.Point, scale int) {
	mark := c.Sheet().Frame("mark", paint)
	c.Stretch(mark, around(mark, middle, scale), gfx.Plain)
}
