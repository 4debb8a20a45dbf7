package game

import "tankwar/maps"

// The size of the raid's field in cells: all of it fits on the screen.
const raidWidth, raidHeight = 19, 15

// In a raid, the players face waves of aircraft on open ground until they are dead.
var raidMode = modeSpec{
	name:     "raid",
	minSeats: 1, seats: 2,
	defaultScript: "raid",
	playerHP:      10,
	lives:         1,
	strafing:      true,
	prepare:       prepareRaid,
	newReferee:    func() referee { return coopReferee{} },
}

func prepareRaid(s *Setup, r *Rules) error {
	r.SeatShots = MaxSeatShots
	if s.Map != nil {
		return nil
	}
	spacing := 2
	if r.Seats() > fewSeats {
		spacing = 1
	}
	s.Map = maps.New(raidWidth, raidHeight)
	s.Map.Name = "Air raid"
	for seat := range r.Teams {
		x := raidWidth/2 + spacing*(2*seat+1-r.Seats())
		s.Map.Set(maps.Point{X: x, Y: raidHeight - 2}, maps.FirstStart+maps.Cell(seat))
	}
	s.Map.Set(maps.Point{X: raidWidth / 2}, maps.Entry)
	return nil
}
