package game

const (
	// Lanes run along the middles and the borders of the cells.
	laneWidth = halfCell

	nudgeReach = 24 // px that a tank is pushed sideways to get round a corner
	nudgeProbe = 12 // px that must be free ahead in the other lane for it to be worth it

	strafeSpeed         = 4 // px a tick
	strafeDiagonalSpeed = 3 // px a tick along each axis
)

// Move advances the tank in a slot by one tick under keys; before is what was
// held the tick before. It is the only code that moves a ground tank: the host
// calls it for every tank, and a client calls it to show its own ahead of the host.
func (v *View) Move(r *Rules, t *Terrain, slot int, keys, before Input) {
	tank := &v.Tanks[slot]
	if !v.CanAct(r, slot) || tank.Stunned || tank.Charge > 0 || tank.Kind.spec().Speed == 0 {
		return
	}
	if tank.Kind == Player && r.Mode.Strafes() {
		v.strafe(t, slot, keys)
		return
	}
	under := t.At(tank.Cell()).Cell.Object()
	if carried := tank.Pos.Add(Point(under.Carries)); carried != tank.Pos && v.fits(t, slot, carried) {
		tank.Pos = carried
	}
	if tank.Dash > 0 {
		tank.Dash--
		for range dashSpeed {
			v.advance(t, slot)
		}
		return
	}
	onIce := under.Slippery
	switch driving := keys&arrowKeys != 0; {
	case driving && onIce:
		tank.Facing, tank.Slide = steer(tank.Facing, keys, before), MaxSlide
	case driving:
		tank.Facing, tank.Slide = steer(tank.Facing, keys, before), 0
	case onIce && tank.Slide > 0:
		tank.Slide--
	default:
		tank.Slide = 0
		return
	}
	// Speeds are in quarter pixels, and positions in whole ones, so that a View
	// holds all there is to a tank's motion. The tick says when a fraction is due.
	speed, phase := r.speedOf(tank), int(v.Tick%4)
	for range speed*(phase+1)/4 - speed*phase/4 {
		v.advance(t, slot)
	}
}

// steer chooses among the held arrow keys: the one pressed last wins.
func steer(facing Direction, keys, before Input) Direction {
	if pressed := keys &^ before & arrowKeys; pressed != 0 {
		keys = pressed
	}
	for _, turn := range [...]int{0, 1, -1} {
		if d := facing.Turn(turn); keys&d.Key() != 0 {
			return d
		}
	}
	return facing.Turn(2)
}

// advance moves a tank one pixel forward, easing it onto the nearest lane. If it
// is blocked, it moves one pixel sideways toward a nearby lane that is open.
func (v *View) advance(t *Terrain, slot int) {
	tank := &v.Tanks[slot]
	across := acrossOf(tank.Facing)
	at := tank.Pos.Dot(across.Step(1))
	lane := nearestLane(at)

	if ahead := tank.Pos.Add(tank.Facing.Step(1)); v.fits(t, slot, ahead) {
		tank.Pos = ahead
		if eased := ahead.Add(across.Step(sign(lane - at))); lane != at && v.fits(t, slot, eased) {
			tank.Pos = eased
		}
		return
	}

	nearer := sign(at - lane)
	if nearer == 0 {
		// On a lane, either side is as near: prefer the tank's right, as traffic does.
		nearer = tank.Facing.Turn(1).Step(1).Dot(across.Step(1))
	}
	for _, other := range [...]int{lane, lane + nearer*laneWidth, lane - nearer*laneWidth} {
		shift := other - at
		if shift == 0 || abs(shift) > nudgeReach {
			continue
		}
		beside := tank.Pos.Add(across.Step(shift))
		aside := tank.Pos.Add(across.Step(sign(shift)))
		if v.fits(t, slot, beside.Add(tank.Facing.Step(nudgeProbe))) && v.fits(t, slot, aside) {
			tank.Pos = aside
			return
		}
	}
}

// acrossOf returns the axis at right angles to d, pointing the way its coordinate grows.
func acrossOf(d Direction) Direction {
	if d == North || d == South {
		return East
	}
	return South
}

// nearestLane rounds a coordinate to a lane. Half way, the cell's middle wins,
// so that mirrored tanks do mirrored things.
func nearestLane(at int) int {
	middle := at/CellSize*CellSize + halfCell
	if offset := at - middle; abs(offset) > laneWidth/2 {
		return middle + sign(offset)*laneWidth
	}
	return middle
}

// strafe moves a tank in any of eight directions without turning it.
func (v *View) strafe(t *Terrain, slot int, keys Input) {
	var way Point
	for d := range Direction(4) {
		if keys&d.Key() != 0 {
			way = way.Add(d.Step(1))
		}
	}
	tank, velocity := &v.Tanks[slot], StrafeVelocity(way)
	for range max(abs(velocity.X), abs(velocity.Y)) {
		for _, step := range [...]Point{{way.X, 0}, {0, way.Y}} {
			if next := tank.Pos.Add(step); next != tank.Pos && v.fits(t, slot, next) {
				tank.Pos = next
			}
		}
	}
}

// StrafeVelocity returns the px a tick that a player moves in a raid, for a way
// whose X and Y are each -1, 0 or 1.
func StrafeVelocity(way Point) Point {
	speed := strafeSpeed
	if way.X != 0 && way.Y != 0 {
		speed = strafeDiagonalSpeed
	}
	return Point{way.X * speed, way.Y * speed}
}

func sign(n int) int { return min(max(n, -1), 1) }
