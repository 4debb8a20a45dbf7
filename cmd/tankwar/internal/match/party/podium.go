package party

import (
	"image"
	"math"
	"slices"
	"strconv"
	"time"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/feat"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/match/session"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/sound"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/net/protocol"
)

// The steps rise from the third to the first, and then the awards are given one by one. In ticks:
const (
	steps       = 3
	stepTicks   = 40
	crownedTick = steps * stepTicks
	awardTicks  = 40

	ownPlaceTicks = 5 * game.TicksPerSecond // for which a player is told their place, whatever else there is to say
)

// The effects that the pages borrow from the battle.
const (
	chosenSound sound.Effect = "go"
	stepSound   sound.Effect = "count"
	crownSound  sound.Effect = "round_won"
	awardSound  sound.Effect = "pickup"
)

func (p *Pages) openPodium() { p.podium, p.opened, p.ticks, p.before = true, time.Now(), 0, 0 }

func (p *Pages) showPodium(u *ui.UI) {
	const narrowStage = 380
	u.Page("podium")
	room := p.header(u, u.T("party.over"))
	p.soundPodium()
	foot := ui.CutBottom(&room, u.RowHeight)
	if u.Narrow {
		u.Scroll(room, func(r *image.Rectangle) {
			p.showStage(u, ui.CutTop(r, min(narrowStage, room.Dy())))
			p.showAwards(u, r)
		})
	} else {
		p.showStage(u, ui.Column(room, 0, 2))
		u.Scroll(ui.Column(room, 1, 2), func(r *image.Rectangle) { p.showAwards(u, r) })
	}
	p.showOnward(u, foot)
	if p.ticks >= crownedTick {
		session.ShowConfetti(u, p.ticks-crownedTick)
	}
}

func (p *Pages) soundPodium() {
	switch {
	case p.beat(crownedTick, 1, 1):
		p.App.Sound.Play(crownSound)
	case p.beat(stepTicks, stepTicks, steps-1):
		p.App.Sound.Play(stepSound)
	case p.beat(crownedTick+awardTicks, awardTicks, len(p.party.Awards)):
		p.App.Sound.Play(awardSound)
	}
}

// showStage shows the champion's name, the podium, and the others as a crowd in front of it.
func (p *Pages) showStage(u *ui.UI, r image.Rectangle) {
	u.Panel(r)
	room, all := r.Inset(ui.Gap), p.party.Standings
	headline, ticker := cut(&room, headlineHeight), cut(&room, lineHeight)
	if len(all) == 0 {
		return
	}
	title, color, news := u.T("party.drum_roll"), sprite.Silver, ""
	if p.ticks >= crownedTick {
		title, color, news = u.T("party.champion", "Name", all[0].Name), colorOf(all[0]), p.ownPlace(u)
		if keen := p.keen(); keen > 0 && p.ticks >= crownedTick+ownPlaceTicks {
			news = u.T("party.keen", "Count", keen)
		}
	}
	u.Fitted(headline, title, gfx.Style{Color: color, Scale: 3, Bold: true, Edge: gfx.Shadow, Align: gfx.Centre})
	p.showTicker(u, ticker, news)
	if crowd := all[min(steps, len(all)):]; len(crowd) > 0 {
		p.showCrowd(u, ui.CutBottom(&room, 24), crowd)
	}
	for column, place := range [steps]int{1, 0, 2} {
		if place < len(all) {
			p.showStep(u, ui.Column(room, column, steps), place)
		}
	}
}

// ownPlace tells the first player at this machine how they did.
func (p *Pages) ownPlace(u *ui.UI) string {
	all := p.party.Standings
	switch place := slices.IndexFunc(all, p.mine); {
	case place < 0 || len(all) < 2:
		return ""
	case place == 0:
		return u.T("party.you_won")
	case place == len(all)-1:
		return u.T("party.you_last")
	default:
		return u.T("party.you_placed", "Place", place+1, "Count", all[place].Points)
	}
}

func (p *Pages) showStep(u *ui.UI, column image.Rectangle, place int) {
	s, from := p.party.Standings[place], (steps-1-place)*stepTicks
	risen := p.progress(from, from+stepTicks)
	if risen == 0 {
		return
	}
	const crown, leastStep = 28, 2*24 + 2*ui.Gap
	scale := min(max((column.Dy()-leastStep-crown-lineHeight)/36, 1), 4)
	side := 22 * scale
	tallest := max(column.Dy()-side-crown-lineHeight, leastStep)
	height := between(0, tallest-place*(tallest-leastStep)/(steps-1), risen)
	step := image.Rect(column.Min.X, column.Max.Y-height, column.Max.X, column.Max.Y)
	metal := [steps]sprite.Color{sprite.Yellow, sprite.Silver, sprite.Orange}[place]
	u.Paint(func(c *gfx.Canvas) {
		c.Panel(step, sprite.Slate)
		c.Panel(gfx.Rect(step.Min.X, step.Min.Y, step.Dx(), min(height, 10)), metal)
	})
	if risen < 1 {
		return
	}

	face := ui.Centred(step, step.Dx(), 2*24).Add(image.Pt(0, 4))
	u.Label(cut(&face, 24), strconv.Itoa(place+1), gfx.Style{Color: metal, Scale: 2, Bold: true, Edge: gfx.Shadow, Align: gfx.Centre})
	u.Fitted(face, u.T("party.points", "Count", s.Points), ui.Aligned(ui.Body(sprite.White), gfx.Centre))
	tank, facing, top := image.Pt(middle(step).X, step.Min.Y-side/2), game.South, step.Min.Y-side
	if place == 0 { // a victory spin
		facing = facing.Turn(p.ticks / 15)
		u.Icon(gfx.Rect(column.Min.X, top-lineHeight-crown+hop(p.ticks, 4), column.Dx(), crown), "emoji.crown", gfx.Plain)
	}
	showTank(u, s, tank, facing, scale, p.ticks)
	name := gfx.Rect(column.Min.X, top-lineHeight, column.Dx(), lineHeight)
	u.Fitted(name, gfx.Shorten(s.Name, name.Dx(), u.MinScale), ui.Aligned(ui.Body(colorOf(s)), gfx.Centre))
}

// showCrowd lines up those who missed the podium. They jump for the champion.
func (p *Pages) showCrowd(u *ui.UI, r image.Rectangle, crowd []protocol.Standing) {
	for i, s := range crowd {
		at := middle(ui.Column(r, i, len(crowd)))
		if p.ticks >= crownedTick {
			at.Y += hop(p.ticks+11*i, 5)
		}
		showTank(u, s, at, game.North, 1, 0)
	}
}

// hop returns an upward offset that bounces between 0 and a height.
func hop(tick, height int) int { return -int(math.Abs(math.Sin(float64(tick)/10)) * float64(height)) }

// showAwards gives this machine's first, since a phone has room for few.
func (p *Pages) showAwards(u *ui.UI, room *image.Rectangle) {
	const emblem = 40
	var ours, others []protocol.Award
	for _, award := range p.party.Awards {
		if slices.Contains(p.Client.Mine(), award.Player) {
			ours = append(ours, award)
		} else {
			others = append(others, award)
		}
	}
	for i, award := range slices.Concat(ours, others) {
		holder := slices.IndexFunc(p.party.Standings, func(s protocol.Standing) bool { return s.Player == award.Player })
		if holder < 0 || !slices.Contains(feat.Awards, award.For) {
			continue
		}
		s, citation, style := p.party.Standings[holder], feat.Citation(u.Catalog, award), u.Small(sprite.Silver)
		title, width := feat.Title(u.Catalog, award.For), room.Dx()-emblem-3*ui.Gap
		lines := 1
		if gfx.Width(title+" "+s.Name, 2) > width {
			lines = 2
		}
		plaque := ui.CutTop(room, max(emblem, lines*lineHeight+u.TextHeight(citation, width, style))+2*ui.Gap)
		given := crownedTick + (i+1)*awardTicks
		if p.ticks < given {
			continue
		}
		u.Panel(plaque)
		if p.mine(s) {
			u.Paint(func(c *gfx.Canvas) { c.Border(plaque, 2, colorOf(s)) })
		}
		inner := plaque.Inset(ui.Gap)
		feat.ShowEmblem(u, ui.CutLeft(&inner, emblem), award.For, gfx.Plain)
		line := cut(&inner, lineHeight)
		u.Label(ui.CutLeft(&line, gfx.Width(title, 2)), title, ui.Heading())
		if lines > 1 {
			line = cut(&inner, lineHeight)
		}
		u.Label(line, s.Name, ui.Aligned(ui.Body(colorOf(s)), gfx.Right))
		u.Paragraph(inner, citation, style)
		u.Fill(plaque, sprite.White.Alpha(uint8(between(0xa0, 0, p.progress(given, given+awardTicks/2)))))
	}
}

// showOnward shows the ways on from the podium.
func (p *Pages) showOnward(u *ui.UI, row image.Rectangle) {
	c, me := p.Client, p.Client.Me()
	row = ui.Centred(row, min(row.Dx(), 600), row.Dy())
	first, second := ui.Column(row, 0, 2), ui.Column(row, 1, 2)
	u.Prefer()
	switch {
	case me.Leader && c.Lobby().StartAt == 0:
		if u.Primary(first, u.T("party.again")) {
			c.Start()
		}
	case me.Watching:
		if u.Primary(first, u.T("lobby.take_seat")) {
			c.SetWatching(false)
		}
	case me.Ready:
		p.ShowReady(u, first)
	case u.Primary(first, u.T("party.again")):
		c.SetReady(true)
	}
	switch seconds, timed := p.until(); {
	case timed:
		u.Fitted(second, u.T("results.next_in", "Time", setup.Clock(seconds)), ui.Aligned(ui.Body(sprite.Silver), gfx.Centre))
	case me.Leader && !p.Solo:
		if u.Button(second, u.T("results.to_lobby")) {
			c.ToLobby()
		}
	case u.Button(second, u.T("match.leave")):
		p.Leave(u)
	}
}

// keen counts the people who have asked for another party.
func (p *Pages) keen() (n int) {
	for _, player := range p.Client.Lobby().Players {
		if player.Ready && !player.Bot {
			n++
		}
	}
	return n
}
