package game

// DashItem throws a tank some cells ahead, out of a shot's way or round a corner.
const DashItem Item = 12

var dashItem = itemSpec{name: "dash", odds: 2, ammo: 4, newPower: func(*Rules) power { return dashPower{} }}

// dashSpeed is in px a tick. [View.Move] does the rushing, so that a client can foresee it.
const dashSpeed = 7

type dashPower struct{ passive }

func (dashPower) use(w *World, seat int) { w.view.Tanks[seat].Dash = MaxDash }
