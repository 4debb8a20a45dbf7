package protocol

import (
	"math"

	"tankwar/game"
	"tankwar/maps"
)

// view is the layout of a snapshot's body, for writing and for reading. Every
// slot takes the same bits whether it is full or empty. docs/snapshots.md has
// the same layout as tables.
func (c *Codec) view(b *coder, v *game.View) {
	field(b, &v.Tick, 0, c.maxCount)
	field(b, &v.Revision, 0, c.maxCount)
	field(b, &v.Checksum, 0, math.MaxUint16)
	field(b, &v.Result, game.Running, game.Finished)
	field(b, &v.EnemiesLeft, 0, c.enemiesLeft)
	field(b, &v.Banner, 0, len(c.rules.Banners))
	field(b, &v.Freeze, game.Off, game.Ending)
	field(b, &v.FreezeTeam, 0, c.lastTeam)
	for team := range v.Fortified {
		field(b, &v.Fortified[team], game.Off, game.Ending)
	}
	for i := range v.Recent {
		c.change(b, &v.Recent[i])
		if b.reading && uint32(i) >= v.Revision {
			v.Recent[i] = game.CellChange{}
		}
	}
	seats := len(v.Seats)
	for i := range v.Seats {
		field(b, &v.Seats[i].Score, 0, c.rules.TopScore)
		field(b, &v.Seats[i].Lives, 0, c.maxLives)
		field(b, &v.Seats[i].Choice, 0, max(c.rules.OfferSlots-1, 0))
		c.seatTank(b, &v.Tanks[i])
	}
	for i := seats; i < len(v.Tanks); i++ {
		c.enemyTank(b, &v.Tanks[i])
	}
	for i := range v.Shots {
		c.shot(b, &v.Shots[i], i < seats*c.rules.SeatShots)
	}
	for i := range v.Pickups {
		c.pickup(b, &v.Pickups[i])
	}
	c.objective(b, &v.Objective)
	if c.rules.Goals {
		c.goal(b, &v.Objective)
	}
}

// objective takes no bits at all in a match that has neither rounds nor zones.
func (c *Codec) objective(b *coder, o *game.Objective) {
	if c.rules.Rounds > 0 {
		field(b, &o.Round, 0, c.rules.Rounds)
		field(b, &o.Phase, game.RoundOn, game.RoundChoosing)
		field(b, &o.Winner, game.NoTeam, c.lastTeam)
	}
	if c.rules.Rounds > 0 || len(o.Zones) > 0 {
		field(b, &o.Clock, 0, math.MaxUint8)
	}
	for i := range o.Zones {
		z := &o.Zones[i]
		field(b, &z.Kind, 0, 15) // room for kinds that later releases add
		field(b, &z.Min.X, 0, c.rules.Width)
		field(b, &z.Min.Y, 0, c.rules.Height)
		field(b, &z.Max.X, 0, c.rules.Width)
		field(b, &z.Max.Y, 0, c.rules.Height)
		field(b, &z.Team, game.NoTeam, c.lastTeam)
		b.bad = b.bad || z.Max.X < z.Min.X || z.Max.Y < z.Min.Y
	}
	for i := range o.Flags {
		f := &o.Flags[i]
		field(b, &f.Team, 0, c.lastTeam)
		field(b, &f.State, game.FlagAtHome, game.FlagLying)
		field(b, &f.Carrier, 0, c.rules.Seats()-1)
		c.position(b, &f.Pos, 0)
	}
	for i := range o.Offers {
		extensible(b, &o.Offers[i], c.rules.LastItem, c.lastItem, game.GunItem)
	}
}

// position codes a point that lies no more than margin px outside the map.
func (c *Codec) position(b *coder, p *game.Point, margin int) {
	field(b, &p.X, -margin, c.corner.X+margin)
	field(b, &p.Y, -margin, c.corner.Y+margin)
}

// anyPosition codes a point anywhere that a View allows, its far edges included.
func (c *Codec) anyPosition(b *coder, p *game.Point) { c.position(b, p, game.Margin+1) }

func (c *Codec) seatTank(b *coder, t *game.Tank) {
	tankState(b, t)
	c.position(b, &t.Pos, 0)
	if c.rules.Gear {
		c.gear(b, &t.Gear)
		field(b, &t.HP, 0, c.rules.PlayerHP+game.MaxPerk)
	} else {
		field(b, &t.HP, 0, c.rules.PlayerHP)
	}
	if c.teammates {
		b.flag(&t.Stunned)
	}
	if b.reading {
		t.Kind, t.Radius, t.MaxHP = game.Player, game.TankRadius, c.rules.PlayerHP+t.Armour
		b.bad = b.bad || t.HP > t.MaxHP
		t.Flying, t.Carrier, t.Stunned = false, false, t.Stunned && c.teammates
		clearIfAbsent(t)
	}
}

func (c *Codec) gear(b *coder, g *game.Gear) {
	extensible(b, &g.Weapon, c.rules.LastItem, c.lastItem, game.RicochetItem)
	field(b, &g.Ammo, 0, game.MaxAmmo)
	field(b, &g.Charge, 0, game.MaxCharge)
	field(b, &g.Dash, 0, game.MaxDash)
	field(b, &g.Armour, 0, game.MaxPerk)
	field(b, &g.Engine, 0, game.MaxPerk)
}

// enemyTank codes an enemy. Without EnemyGear the layout is the first release's, which has no
// field for Unit; but only aircraft have one then, and it travels as their gun and slide.
func (c *Codec) enemyTank(b *coder, t *game.Tank) {
	const slides = game.MaxSlide + 1
	stowed := len(c.rules.Units) > 0 && !c.rules.EnemyGear
	if !b.reading && stowed && t.Flying {
		sent := *t
		sent.Gun, sent.Slide = t.Unit/slides, t.Unit%slides
		c.enemyFields(b, &sent)
		return
	}
	if b.reading {
		*t = game.Tank{}
	}
	if c.enemyFields(b, t); b.reading && stowed && t.Flying {
		t.Unit, t.Gun, t.Slide = t.Gun*slides+t.Slide, 0, 0
		b.bad = b.bad || t.Unit > len(c.rules.Units)
	}
}

func (c *Codec) enemyFields(b *coder, t *game.Tank) {
	tankState(b, t)
	c.anyPosition(b, &t.Pos)
	field(b, &t.HP, 0, game.MaxHP)
	field(b, &t.MaxHP, 1, game.MaxHP)
	field(b, &t.Radius, 0, game.MaxRadius)
	b.flag(&t.Stunned)
	b.flag(&t.Flying)
	b.flag(&t.Carrier)
	if t.Flying {
		extensible(b, &t.Kind, c.kindCodes, c.lastKind, game.Flyer)
	} else {
		extensible(b, &t.Kind, c.kindCodes, c.lastKind, game.Scout)
	}
	if c.rules.EnemyGear {
		field(b, &t.Unit, 0, len(c.rules.Units))
		field(b, &t.Charge, 0, game.MaxEnemyCharge)
		field(b, &t.Plating, game.Unplated, game.PlatedAll)
		b.flag(&t.Cloaked)
		b.flag(&t.Ramming)
	}
	if b.reading {
		clearIfAbsent(t)
		onMap := t.Pos.X >= 0 && t.Pos.Y >= 0 && t.Pos.X <= c.corner.X && t.Pos.Y <= c.corner.Y
		b.bad = b.bad || t.HP > t.MaxHP || !t.Flying && !onMap
	}
}

// tankState codes the fields that every tank has alike.
func tankState(b *coder, t *game.Tank) {
	field(b, &t.Life, game.Gone, game.Exploding)
	field(b, &t.Facing, game.North, game.West)
	field(b, &t.Gun, 0, game.MaxGun)
	field(b, &t.Slide, 0, game.MaxSlide)
	field(b, &t.Shield, game.Off, game.Ending)
	b.flag(&t.Flash)
	b.flag(&t.Firing)
	b.flag(&t.Loaded)
}

func clearIfAbsent(t *game.Tank) {
	if t.Life < game.Appearing {
		*t = game.Tank{Life: t.Life}
	}
}

// shellMargin is how far, in px, a seat's shell may end beyond the map's edge.
const shellMargin = game.CellSize / 2

func (c *Codec) shot(b *coder, s *game.Shot, ofSeat bool) {
	field(b, &s.State, game.NoShot, game.Ricochet)
	field(b, &s.Facing, game.North, game.West)
	if ofSeat {
		field(b, &s.Kind, game.Shell, c.lastSeatShot)
		c.position(b, &s.Pos, shellMargin)
	} else {
		field(b, &s.Kind, game.Shell, c.lastEnemyShot)
		c.anyPosition(b, &s.Pos)
	}
	if b.reading && s.State == game.NoShot {
		*s = game.Shot{}
	}
}

func (c *Codec) pickup(b *coder, p *game.Pickup) {
	cell := p.Pos.Cell()
	index := cell.Y*c.rules.Width + cell.X
	extensible(b, &p.Item, c.rules.LastItem, c.lastItem, game.GunItem)
	field(b, &index, 0, c.lastCell)
	b.flag(&p.Ending)
	if !b.reading {
		return
	}
	p.Pos = game.Centre(maps.Point{X: index % c.rules.Width, Y: index / c.rules.Width})
	if p.Item == game.NoItem {
		*p = game.Pickup{}
	}
}

func (c *Codec) change(b *coder, change *game.CellChange) {
	field(b, &change.Index, 0, c.lastCell)
	if c.rules.LastCell == 0 {
		changedTile(b, &change.Tile, maps.Base)
		return
	}
	field(b, &change.Tile.Cell, maps.Ground, c.rules.LastCell)
	field(b, &change.Tile.Broken, 0, game.AllQuarters)
}

// changedTile codes a tile that play has made: ground, brick, steel or one other cell.
func changedTile(b *coder, t *game.Tile, other maps.Cell) {
	const fourth = maps.Steel + 1
	code := min(t.Cell, fourth)
	field(b, &code, maps.Ground, fourth)
	field(b, &t.Broken, 0, game.AllQuarters)
	if !b.reading {
		return
	}
	if t.Cell = code; code == fourth {
		t.Cell = other
	}
}
