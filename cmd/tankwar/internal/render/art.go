package render

import (
	"image"
	"strconv"

	"tankwar/assets/sprite"
	"tankwar/game"
)

// zoom is the size of an art pixel in battle, in px.
const zoom = 2

// art is the sprites of a battle, looked up once.
type art struct {
	players [game.MaxGun + 1][sprite.PlayerColors]sprite.Frames
	enemies [game.LastKind + 1]sprite.Frames
	bases   [sprite.PlayerColors]sprite.Frames
	items   [game.LifeItem + 1]image.Rectangle

	shell, enemyShell, heavyShell, trail, orb, largeOrb sprite.Frames
	muzzle, burst, ricochet, explosion, smoke, debris   sprite.Frames
	sparkle, twinkle, shield, ring, frozen, rotor       sprite.Frames
	scorch, track, rubble, pointer, team, skull         sprite.Frames
	road, landmark, cloud, gift                         sprite.Frames
}

func newArt(s *sprite.Sheet) *art {

	a := &art{
		bases: s.Painted("base"),
		shell: s.Frames("shell"), enemyShell: s.Frames("shell.enemy"), heavyShell: s.Frames("shell.heavy"),
		trail: s.Frames("shell.trail"), orb: s.Frames("orb"), largeOrb: s.Frames("orb.large"),
		muzzle: s.Frames("muzzle"), burst: s.Frames("burst"), ricochet: s.Frames("ricochet"), smoke: s.Frames("smoke"), debris: s.Frames("debris"),
		sparkle: s.Frames("sparkle"), twinkle: s.Frames("twinkle"), shield: s.Frames("shield"), ring: s.Frames("ring"),
		frozen: s.Frames("frozen"), rotor: s.Frames("rotor"), scorch: s.Frames("scorch"), track: s.Frames("track"), rubble: s.Frames("brick.rubble"),
		pointer: s.Frames("pointer"), team: s.Frames("team"), skull: s.Frames("ui.skull"),
		road: s.Frames("road"), landmark: s.Frames("landmark"), cloud: s.Frames("cloud"), gift: s.Frames("gift"),
	}
	a.explosion = append(append(a.explosion, s.Frames("explosion.fire")...), s.Frames("explosion.smoke")...)
	for gun := range a.players {
		a.players[gun] = s.Painted("player" + strconv.Itoa(gun))
	}
	for kind := game.Scout; kind <= game.LastKind; kind++ {
		a.enemies[kind] = s.Frames(kind.String())
	}
	for item := game.GunItem; item <= game.LifeItem; item++ {
		a.items[item] = s.Frame("item."+item.String(), 0)
	}
	return a
}

// body returns the frames of a tank or aircraft as it faces now.
func (a *art) body(t *game.Tank, paint int) sprite.Frames {
	if t.Kind == game.Player || t.Kind > game.LastKind {
		return a.players[min(t.Gun, game.MaxGun)][paint].Facing(int(t.Facing))
	}
	return a.enemies[t.Kind].Facing(int(t.Facing))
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
