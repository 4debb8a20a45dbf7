package party

import (
	"cmp"
	"image"
	"math"
	"slices"
	"strconv"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/feat"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/match/session"
	"tankwar/cmd/tankwar/internal/sound"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/net/protocol"
)

// The standings are a race. The tanks wait in their old order, drive as far as their
// new points take them, and then change lanes. These are the page's ticks for that.
const (
	driveFrom, driveTo = 30, 100
	countTicks         = 6 // between the clicks of the points as they count up
	overtakeTo         = driveTo + 30
	finalRaceTicks     = 7 * game.TicksPerSecond // before the podium
)

// The measures of the race, in px.
const (
	headlineHeight  = 40
	lineHeight      = 28
	leastLane       = 24
	widestLane      = 56
	leastRaceHeight = 260
)

func (p *Pages) showRace(u *ui.UI, r image.Rectangle) {
	u.Panel(r)
	room := r.Inset(ui.Gap)
	headline, color := p.headline(u)
	u.Fitted(cut(&room, headlineHeight), headline, gfx.Style{Color: color, Scale: 3, Bold: true, Edge: gfx.Shadow, Align: gfx.Centre})
	var news string
	if p.ticks >= driveTo {
		news = newsOf(u.Catalog, p.party)
	}
	p.showTicker(u, cut(&room, lineHeight), news)
	p.showGain(u, ui.CutBottom(&room, lineHeight))
	room.Max.Y += ui.Gap

	places := p.placesShown(room.Dy() / leastLane)
	if len(places) == 0 {
		return
	}
	before := slices.Clone(places)
	slices.SortStableFunc(before, func(a, b int) int { return p.placeBefore(a) - p.placeBefore(b) })
	pitch, nameWidth := min(room.Dy()/len(places), widestLane), 0
	for _, place := range places {
		nameWidth = max(nameWidth, min(gfx.Width(p.party.Standings[place].Name, 2), room.Dx()/3))
	}
	for row, place := range slices.Backward(places) { // whoever overtakes is on top
		y := between(slices.Index(before, place)*pitch, row*pitch, p.progress(driveTo, overtakeTo))
		p.showLane(u, gfx.Rect(room.Min.X, room.Min.Y+y, room.Dx(), pitch-2), place, nameWidth)
	}
	if p.beat(driveFrom, countTicks, (driveTo-driveFrom)/countTicks) {
		p.App.Sound.Play(sound.Move)
	}
}

// cut takes a strip off the top of r, with no gap.
func cut(r *image.Rectangle, height int) image.Rectangle {
	strip := ui.CutTop(r, height)
	r.Min.Y -= ui.Gap
	return strip
}

// placesShown returns the indexes of as many standings as there are lanes: this machine's, and then the best.
func (p *Pages) placesShown(lanes int) (places []int) {
	for _, mine := range []bool{true, false} {
		for i, s := range p.party.Standings {
			if p.mine(s) == mine && len(places) < lanes {
				places = append(places, i)
			}
		}
	}
	slices.Sort(places)
	return places
}

// placeBefore orders the standings as they were before the match. Those who had no place go by their
// time of arrival, which gives nothing away.
func (p *Pages) placeBefore(place int) int {
	s := p.party.Standings[place]
	return cmp.Or(s.Was, game.MaxPlayers+int(s.Player))
}

func (p *Pages) showLane(u *ui.UI, lane image.Rectangle, place, nameWidth int) {
	s, settled := p.party.Standings[place], p.ticks >= overtakeTo
	p.showPlate(u, lane, s)
	lane.Min.X, lane.Max.X = lane.Min.X+4, lane.Max.X-ui.Gap
	seat := p.seatOf(s)
	switch rank := ui.CutLeft(&lane, 24); {
	case settled && place == 0:
		u.Icon(rank, "ui.crown", sprite.Yellow)
	case settled:
		u.Label(rank, strconv.Itoa(place+1), ui.Aligned(ui.Body(sprite.Steel), gfx.Centre))
	case seat >= 0 && p.match.Rules.Mode.HasTeams():
		session.ShowTeamBadge(u, rank, p.match.Rules.TeamOf(seat))
	}
	name := sprite.White
	if s.Bot {
		name = sprite.Steel
	}
	u.Label(ui.CutLeft(&lane, nameWidth), gfx.Shorten(s.Name, nameWidth, 2), ui.Body(name))
	switch arrow := ui.CutLeft(&lane, 12); {
	case !settled || s.Was == 0:
	case s.Was > place+1:
		u.Icon(arrow, "ui.up", sprite.Green)
	case s.Was < place+1:
		u.Icon(arrow, "ui.down", sprite.Red)
	}

	driven, had := p.progress(driveFrom, driveTo), s.Points-s.Gained()
	points := float64(had) + driven*float64(s.Gained())
	u.Label(ui.CutRight(&lane, 36), strconv.Itoa(int(math.Round(points))), ui.Aligned(ui.Heading(), gfx.Right))
	if gained := ui.CutRight(&lane, 36); s.Gained() > 0 && p.ticks >= driveFrom {
		u.Label(gained, "+"+strconv.Itoa(s.Gained()), ui.Aligned(ui.Body(sprite.Green), gfx.Right))
	}
	p.showTrack(u, lane, s, float64(had), points)
}

// showPlate paints a lane, which stands out if it is this machine's.
func (p *Pages) showPlate(u *ui.UI, lane image.Rectangle, s protocol.Standing) {
	u.Well(lane)
	if p.mine(s) {
		u.Paint(func(c *gfx.Canvas) {
			c.Plate(lane, sprite.Slate)
			c.Border(lane, 2, colorOf(s))
		})
	}
}

// showTrack shows a tank as far along as its points, with the stretch that it has just
// driven lit, and its honours on the way. The leader reaches the end.
func (p *Pages) showTrack(u *ui.UI, track image.Rectangle, s protocol.Standing, had, has float64) {
	scale := 1
	if track.Dy() >= 2*game.TankRadius {
		scale = 2
	}
	half, y := 10*scale, middle(track).Y
	at := func(points float64) int {
		return between(track.Min.X+half, track.Max.X-half-4, min(max(points/float64(max(p.party.Standings[0].Points, 1)), 0), 1))
	}
	ramp := sprite.PlayerRamp(int(s.Colour))
	u.Fill(image.Rect(track.Min.X, y-half/2, at(had), y+half/2), ramp[sprite.Dark])
	u.Fill(image.Rect(at(had), y-half/2, at(has), y+half/2), ramp[sprite.Base])
	showTank(u, s, image.Pt(at(has), y), game.East, scale, min(max(p.ticks, driveFrom), driveTo))

	side := min(track.Dy(), 28)
	x, step := at(has)-half-side, -side // behind the tank or, if it is in the first half, before it
	if at(has) < middle(track).X {
		x, step = at(has)+half+4, side
	}
	for _, gain := range s.Gains {
		if emblem := gfx.Rect(x, y-side/2, side, side); feat.HasEmblem(gain.For) && p.ticks >= driveTo && emblem.In(track.Inset(-2)) {
			feat.ShowEmblem(u, emblem, gain.For, gfx.Plain)
			x += step
		}
	}
}

// seatOf returns a player's seat in the match that has ended, or -1.
func (p *Pages) seatOf(s protocol.Standing) int {
	return slices.IndexFunc(p.match.Roster, func(q protocol.Player) bool { return q.ID == s.Player })
}

// showGain explains the points, one gain after another: all of this machine's, and then the others' emblems.
func (p *Pages) showGain(u *ui.UI, r image.Rectangle) {
	const ticksEach = 2 * game.TicksPerSecond
	var gains []protocol.Gain
	var texts []string
	for _, mine := range []bool{true, false} {
		for _, s := range p.party.Standings {
			for _, gain := range s.Gains {
				name := gfx.Shorten(s.Name, r.Dx()/3, 2)
				text := u.Or("", "party_gain."+string(gain.For), "Name", name, "Count", gain.Figure)
				if p.mine(s) == mine && text != "" && (mine || feat.HasEmblem(gain.For)) {
					gains, texts = append(gains, gain), append(texts, text)
				}
			}
		}
	}
	if len(gains) == 0 || p.ticks < driveFrom {
		return
	}
	i := (p.ticks - driveFrom) / ticksEach % len(gains)
	points := "+" + strconv.Itoa(gains[i].Points)
	r = ui.Centred(r, min(r.Dx(), lineHeight+gfx.Width(texts[i]+points, 2)+2*ui.Gap), r.Dy())
	if emblem := ui.CutLeft(&r, lineHeight); feat.HasEmblem(gains[i].For) {
		feat.ShowEmblem(u, emblem, gains[i].For, gfx.Plain)
	}
	u.Label(ui.CutRight(&r, gfx.Width(points, 2)), points, ui.Body(sprite.Green))
	u.Fitted(r, texts[i], ui.Body(sprite.Silver))
}
