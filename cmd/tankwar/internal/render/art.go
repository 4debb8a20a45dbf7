package render

import (
	"encoding/binary"
	"image"
	"math"
	"strconv"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/terrain"
	"tankwar/game"
	"tankwar/maps"
)

// zoom is the size of an art pixel in battle, in px.
const zoom = 2

// art is the sprites of a battle, looked up once.
type art struct {
	players [game.MaxGun + 1][]sprite.Frames // by gun, then by paint
	bases   []sprite.Frames                  // by paint
	kinds   [math.MaxUint8 + 1]kindArt       // by game.Kind
	looks   map[string]kindArt               // of units, by name
	items   [math.MaxUint8 + 1]itemArt       // by game.Item

	shell, enemyShell, heavyShell, trail, orb, largeOrb sprite.Frames
	muzzle, burst, ricochet, explosion, smoke, debris   sprite.Frames
	sparkle, twinkle, shield, ring, frozen              sprite.Frames
	scorch, track, pointer, team, skull                 sprite.Frames
	cloud, gift, stripes, flag, crown                   sprite.Frames
	bouncer, pellet, rocket, dot, enemyMine, lob        sprite.Frames

	mines, flags, homes []sprite.Frames // by paint
	biomes              map[maps.Biome]biomeArt
}

// biomeArt is what a biome shows beside its terrain.
type biomeArt struct{ road, landmark, rubble, weather sprite.Frames }

// kindArt is the sprites NAME and, where they exist, NAME.rotor and NAME.core.
type kindArt struct{ body, rotor, core sprite.Frames }

func newKindArt(s *sprite.Sheet, name string) kindArt {
	look := kindArt{body: s.Frames(name)}
	if s.Has(name + ".rotor") {
		look.rotor = s.Frames(name + ".rotor")
	}
	if s.Has(name + ".core") {
		look.core = s.Frames(name + ".core")
	}
	return look
}

// facing returns the body's frames for a direction. A body of one frame does not turn.
func (k kindArt) facing(d game.Direction) sprite.Frames { return k.body.Facing(int(d)) }

// itemArt is the sprite item.NAME and, where they exist, gear.NAME and the colour of the one pixel of item.NAME.flash.
type itemArt struct {
	icon  image.Rectangle
	gear  sprite.Frames
	flash sprite.Color
}

func newArt(s *sprite.Sheet) *art {
	a := &art{
		bases: s.InEveryPaint("base"),
		shell: s.Frames("shell"), enemyShell: s.Frames("shell.enemy"), heavyShell: s.Frames("shell.heavy"),
		trail: s.Frames("shell.trail"), orb: s.Frames("orb"), largeOrb: s.Frames("orb.large"),
		muzzle: s.Frames("muzzle"), burst: s.Frames("burst"), ricochet: s.Frames("ricochet"), smoke: s.Frames("smoke"), debris: s.Frames("debris"),
		sparkle: s.Frames("sparkle"), twinkle: s.Frames("twinkle"), shield: s.Frames("shield"), ring: s.Frames("ring"),
		frozen: s.Frames("frozen"), scorch: s.Frames("scorch"), track: s.Frames("track"),
		pointer: s.Frames("pointer"), team: s.Frames("team"), skull: s.Frames("ui.skull"),
		cloud: s.Frames("cloud"), gift: s.Frames("gift"),
		stripes: s.Frames("stripes"), flag: s.Frames("ui.flag"), crown: s.Frames("hill.crown"),
		bouncer: s.Frames("bouncer"), pellet: s.Frames("pellet"), rocket: s.Frames("rocket"), dot: s.Frames("dot"),
		mines: s.InEveryPaint("mine"), flags: s.InEveryPaint("flag"), homes: s.InEveryPaint("flag.home"),
		enemyMine: s.Frames("mine.enemy"), lob: s.Frames("lob"),
		biomes: map[maps.Biome]biomeArt{}, looks: map[string]kindArt{},
	}
	for _, biome := range maps.Biomes() {
		of := func(name string) sprite.Frames { return terrain.Native(s, biome, name) }
		a.biomes[biome] = biomeArt{of("road"), of("landmark"), of("brick.rubble"), of("weather")}
	}
	a.explosion = append(append(a.explosion, s.Frames("explosion.fire")...), s.Frames("explosion.smoke")...)
	for gun := range a.players {
		a.players[gun] = s.InEveryPaint("player" + strconv.Itoa(gun))
	}
	for kind := range a.kinds {
		a.kinds[kind] = newKindArt(s, game.Kind(kind).String())
	}
	for _, kind := range game.Kinds()[1:] {
		a.looks[kind.String()] = a.kinds[kind]
	}
	for _, name := range game.Looks() {
		a.looks[name] = newKindArt(s, name)
	}
	for item := range a.items {
		if gear := "gear." + game.Item(item).String(); s.Has(gear) {
			a.items[item].gear = s.Frames(gear)
		}
		name := "item." + game.Item(item).String()
		if a.items[item].icon = s.Frame(name, 0); s.Has(name + ".flash") {
			at := s.Frame(name+".flash", 0).Min
			c := s.Image.RGBAAt(at.X, at.Y)
			a.items[item].flash = sprite.Color(binary.BigEndian.Uint32([]byte{c.R, c.G, c.B, c.A}))
		}
	}
	return a
}

// body returns the frames of a tank or aircraft as it faces now.
func (a *art) body(t *game.Tank, paint int) sprite.Frames {
	if t.Kind == game.Player {
		return a.players[min(t.Gun, game.MaxGun)][paint].Facing(int(t.Facing))
	}
	return a.kinds[t.Kind].facing(t.Facing)
}

// around returns the rectangle of src at a scale, with its middle on a point.
func around(src image.Rectangle, middle image.Point, scale int) image.Rectangle {
	size := src.Size().Mul(scale)
	corner := middle.Sub(size.Div(2))
	return image.Rectangle{Min: corner, Max: corner.Add(size)}
}

// square returns the square of that side with its middle on a point.
func square(middle image.Point, side int) image.Rectangle {
	return around(image.Rect(0, 0, 1, 1), middle, side)
}
