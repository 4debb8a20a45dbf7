package match

import (
	"cmp"
	"image"
	"slices"
	"strconv"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/net/protocol"
)

const (
	resultsWidth = 800
	tallyTicks   = 60 // for the numbers to count up
	chatHeight   = 108
)

func (s *screen) showResults(u *ui.UI) {
	u.Page("results")
	b := s.battle
	b.scoreboard = false
	b.results.ticks++
	seats := min(len(b.results.roster), len(b.Result.Outcome.Seats))
	pitch := 52
	if seats > 4 {
		pitch = 30
	}
	height, chat := 2*ui.Pad+92+48+seats*pitch+ui.Gap+44, 0
	if !s.Solo {
		chat = min(chatHeight+40, ui.Height-ui.HintsHeight-height-3*ui.Gap)
	}
	u.Fill(ui.Screen(), sprite.Ink.Alpha(0x98))
	column := ui.Centred(gfx.Rect(0, 0, ui.Width, ui.Height-ui.HintsHeight), resultsWidth, height+ui.Gap+chat)
	room := u.Panel(ui.CutTop(&column, height))

	headline, color, reason := b.verdict(u)
	u.Label(ui.CutTop(&room, 48), headline, gfx.Style{Color: color, Scale: 4, Bold: true, Edge: gfx.Shadow, Align: gfx.Centre})
	color = sprite.Steel
	if trouble := s.trouble(u); trouble != "" {
		reason, color = trouble, sprite.Orange
	}
	u.Label(ui.CutTop(&room, 28), reason, ui.Aligned(ui.Body(color), gfx.Centre))
	foot := ui.CutBottom(&room, 44)
	b.showTable(u, room, seats, pitch)

	u.Disabled = s.stillDead(u, &b.results.grace)
	s.showOnward(u, foot, b)
	if !s.Solo {
		s.chat.team = false
		s.chat.show(u, u.Panel(column).Inset(-ui.Gap), s.client)
	}
	u.Hints(u.Hint(input.Left, "menu.move"), u.Hint(input.Accept, "menu.select"), u.Hint(input.Back, "match.leave"))
	if !u.Disabled && u.Back() {
		s.leave(u)
	}
}

// verdict says how the match ended.
func (b *battle) verdict(u *ui.UI) (headline string, color sprite.Color, reason string) {
	o := &b.Result.Outcome
	reason = setup.ModeName(u.Catalog, b.Rules.Mode) + " · " + setup.Title(u.Catalog, b.Map.Name) + " · " +
		setup.Clock(max(0, int(o.Ticks)-game.CountdownTicks)/game.TicksPerSecond)
	winner := slices.Index(b.Rules.Teams, o.Winner)
	switch {
	case o.Result == game.Lost && o.BaseFell:
		return u.T("results.defeat"), sprite.Red, u.T("results.base_fell")
	case o.Result == game.Lost:
		return u.T("results.defeat"), sprite.Red, u.T("results.no_lives")
	case o.Result == game.Won && b.Result.NextStage > 0:
		return u.T("results.stage_clear", "Stage", b.Rules.Stage), sprite.Yellow, reason
	case o.Result == game.Won && b.Rules.Stages > 1:
		return u.T("results.campaign_done"), sprite.Yellow, reason
	case o.Result == game.Won:
		return u.T("results.victory"), sprite.Yellow, reason
	case winner < 0:
		return u.T("results.draw"), sprite.Silver, reason
	case b.Rules.Mode.HasTeams():
		return u.T("results.wins", "Name", teamName(u, o.Winner)), sprite.TeamColor(int(o.Winner)), reason
	}
	p := b.results.roster[winner]
	return u.T("results.wins", "Name", p.Name), sprite.PlayerColor(int(p.Colour)), reason
}

// tallyColumn is one column of figures in the results.
type tallyColumn struct {
	title  string // empty for a column of one kind of enemy, which shows its picture
	kind   game.Kind
	width  int
	figure func(*game.Tally) int
}

func (b *battle) columns(u *ui.UI) []tallyColumn {
	var columns []tallyColumn
	if b.Rules.Mode.Versus() {
		columns = append(columns,
			tallyColumn{title: u.T("results.kills"), width: 88, figure: func(t *game.Tally) int { return t.Kills[game.Player] }},
			tallyColumn{title: u.T("results.deaths"), width: 88, figure: func(t *game.Tally) int { return t.Deaths }},
			tallyColumn{title: u.T("results.shots"), width: 88, figure: func(t *game.Tally) int { return t.Shots }})
	}
	for kind := game.Scout; kind <= game.LastKind; kind++ {
		usual := b.Rules.Mode != game.Raid && !b.Rules.Mode.Versus() && kind <= game.Boss
		if usual || slices.ContainsFunc(b.Result.Outcome.Seats, func(t game.Tally) bool { return t.Kills[kind] > 0 }) {
			columns = append(columns, tallyColumn{kind: kind, width: 52, figure: func(t *game.Tally) int { return t.Kills[kind] }})
		}
	}
	return append(columns, tallyColumn{title: u.T("results.score"), width: 104, figure: func(t *game.Tally) int { return t.Score }})
}

// standings returns the seats with the winning team first, and then by score.
func (b *battle) standings(seats int) []int {
	order, o := make([]int, seats), &b.Result.Outcome
	for i := range order {
		order[i] = i
	}
	side := func(seat int) int {
		if team := b.Rules.TeamOf(seat); b.Rules.Mode.HasTeams() && team != o.Winner {
			return 1 + int(team)
		}
		return 0
	}
	slices.SortStableFunc(order, func(x, y int) int { return cmp.Or(side(x)-side(y), o.Seats[y].Score-o.Seats[x].Score) })
	return order
}

func (b *battle) showTable(u *ui.UI, room image.Rectangle, seats, pitch int) {
	columns := b.columns(u)
	cell := func(row *image.Rectangle, c tallyColumn) image.Rectangle {
		defer func() { row.Max.X += ui.Gap }()
		return ui.CutRight(row, c.width)
	}
	head := ui.CutTop(&room, 40)
	for _, c := range slices.Backward(columns) {
		switch r := cell(&head, c); {
		case c.title != "":
			u.Label(r, c.title, ui.Aligned(ui.Body(sprite.Steel), gfx.Centre))
		case c.kind == game.Gunship:
			showTank(u, r.Inset(4), c.kind, 0, game.South, 0)
		default:
			showTank(u, r, c.kind, 0, game.South, 0)
		}
	}
	for i, seat := range b.standings(seats) {
		p, row := b.results.roster[seat], gfx.Rect(room.Min.X, room.Min.Y+i*pitch, room.Dx(), pitch-4)
		plate, color := sprite.Ink, sprite.Silver
		if slices.Contains(b.Seats, seat) {
			plate, color = sprite.Slate, sprite.White
		}
		u.Fill(row, plate)
		for j, c := range slices.Backward(columns) {
			style := ui.Body(color)
			if j == len(columns)-1 {
				style = ui.Heading()
			}
			figure := c.figure(&b.Result.Outcome.Seats[seat]) * min(b.results.ticks, tallyTicks) / tallyTicks
			u.Label(cell(&row, c), strconv.Itoa(figure), ui.Aligned(style, gfx.Centre))
		}
		showTank(u, ui.CutLeft(&row, pitch), game.Player, paint(b.Rules.Mode, p), game.East, 0)
		if b.Rules.Mode.HasTeams() {
			showTeamBadge(u, ui.CutLeft(&row, 18), b.Rules.TeamOf(seat))
		}
		if b.Roster[seat].Ready && !p.Bot {
			u.Icon(ui.CutRight(&row, 20), "ui.check", sprite.Green)
		}
		if rank := b.results.ranks[seat]; rank > 0 {
			u.Label(gfx.Rect(row.Min.X, row.Max.Y-18, row.Dx(), 16), u.T("results.high_score", "Rank", rank), ui.Small(sprite.Yellow))
			row.Max.Y -= 14
		}
		u.Label(row, p.Name, ui.Body(sprite.PlayerRamp(paint(b.Rules.Mode, p))[sprite.Light]))
	}
}

// showOnward shows the ways on from the results.
func (s *screen) showOnward(u *ui.UI, row image.Rectangle, b *battle) {
	c, me := s.client, s.client.Me()
	again := u.T("results.rematch")
	switch {
	case b.Result.NextStage > 0:
		again = u.T("results.next_stage")
	case b.Result.Outcome.Result == game.Lost:
		again = u.T("results.retry")
	case !b.Rules.Mode.Versus():
		again = u.T("results.play_again")
	}
	u.Prefer()
	switch first := ui.CutLeft(&row, 232); {
	case me.Leader && c.Lobby().StartAt == 0:
		if u.Primary(first, again) {
			c.Start()
		}
		if ready, guests := readyGuests(c.Lobby()); guests > 0 {
			u.Tip(u.T("results.ready_count", "Ready", ready, "Guests", guests))
		}
	case me.Watching:
		if u.Primary(first, u.T("lobby.take_seat")) {
			c.SetWatching(false)
		}
	default:
		s.showReady(u, first)
		if c.Lobby().StartAt == 0 {
			u.Tip(u.T("results.host_starts"))
		} else {
			u.Tip(u.T("results.ready_tip"))
		}
	}
	if u.Button(ui.Column(row, 2, 3), u.T("match.leave")) {
		s.leave(u)
	}
	switch place := ui.Column(row, 0, 3); {
	case !b.Result.Until.IsZero():
		u.Label(place, u.T("results.next_in", "Time", setup.Clock(secondsUntil(b.Result.Until))), ui.Aligned(ui.Body(sprite.Steel), gfx.Centre))
	case me.Leader && !s.Solo && u.Button(place, u.T("results.to_lobby")):
		c.ToLobby()
	}
	if b.Rules.Mode.DefaultMap() != "" && s.mayKeep(b.Map) && u.Button(ui.Column(row, 1, 3), u.T("results.keep_map")) {
		s.keep(b.Map)
	}
}

// readyGuests counts the people whom the leader might wait for, and those of them who are ready.
func readyGuests(lobby *protocol.Lobby) (ready, guests int) {
	for _, p := range lobby.Players {
		if p.Bot || p.Leader || p.Watching || p.Away {
			continue
		}
		if guests++; p.Ready {
			ready++
		}
	}
	return ready, guests
}
