package match

import (
	"cmp"
	"image"
	"slices"
	"strconv"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/match/session"
	"tankwar/cmd/tankwar/internal/render"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/net/protocol"
)

const (
	countUpTicks = 60 // for the figures to count up from zero
	maxTableRows = 8  // more seats make two tables, side by side
	maxTallRows  = 4
	nameWidth    = 12*protocol.MaxNameLength + 4 // px that a name needs at the size of Body text
)

// standings is the table of a match's results.
type standings struct {
	*ending

	ranks   map[int]int // by seat: the place that it took in the high scores
	ticks   int         // for which it has been shown
	order   []int       // the seats, the best first
	rows    int         // in one table
	head    int         // px above the first row
	pitch   int         // px from row to row
	split   bool        // into two tables
	columns []tallyColumn
}

// tallyColumn is one column of figures. The last is the score.
type tallyColumn struct {
	title  string // empty for a column of one kind of enemy, which shows its picture
	kind   game.Kind
	width  int
	figure func(*game.Tally) int
}

func newStandings(u *ui.UI, e *ending, ranks map[int]int, ticks, width int) *standings {
	t := &standings{ending: e, ranks: ranks, ticks: ticks, order: e.ranking(), head: ui.LinePitch(2), pitch: 52}
	if t.rows = len(t.order); t.rows > maxTableRows && width >= 880*u.MinScale {
		t.rows, t.split = (t.rows+1)/2, true
	}
	if t.rows > maxTallRows {
		t.pitch = 30
	}
	if !t.Rules.Mode.Versus() { // the enemies' pictures
		t.head = 44
	}
	t.columns = t.allColumns(u)
	if !t.split {
		t.dropColumns(width - nameWidth - t.pitch - 4*ui.Gap - 18)
	}
	return t
}

// ranking returns the seats with the winning team first, and then by score, most kills and fewest deaths.
func (e *ending) ranking() []int {
	o := &e.Result.Outcome
	order := make([]int, min(len(e.roster), len(o.Seats)))
	for i := range order {
		order[i] = i
	}
	side := func(seat int) int {
		switch team := e.Rules.TeamOf(seat); {
		case team == o.Winner:
			return 0
		case e.Rules.Mode.HasTeams():
			return 1 + int(team)
		}
		return 1
	}
	slices.SortStableFunc(order, func(x, y int) int {
		first, second := &o.Seats[x], &o.Seats[y]
		return cmp.Or(side(x)-side(y), second.Score-first.Score, second.Kills[game.Player]-first.Kills[game.Player], first.Deaths-second.Deaths)
	})
	return order
}

// allColumns returns every column that the match has figures for, the least telling last but for the score.
func (t *standings) allColumns(u *ui.UI) (columns []tallyColumn) {
	add := func(key string, figure func(*game.Tally) int) {
		title := u.T(key)
		width := gfx.Width(title, 2) + ui.Gap
		if t.split {
			width = max(gfx.Width(title, 1)+ui.Gap, 44)
		} else if !u.Narrow {
			width = max(width, 96)
		}
		columns = append(columns, tallyColumn{title: title, width: width, figure: figure})
	}
	mode := t.Rules.Mode
	if mode.Versus() && mode.Scoring() != game.ByKills {
		add("results.kills", func(t *game.Tally) int { return t.Kills[game.Player] })
	}
	if mode.Versus() {
		add("results.deaths", func(t *game.Tally) int { return t.Deaths })
	}
	if mode.Versus() && !t.split && !t.Result.CutShort() { // a host that has crashed never says
		add("results.shots", func(t *game.Tally) int { return t.Shots })
	}
	for _, kind := range game.Kinds()[1:] { // the enemies
		if slices.ContainsFunc(t.Result.Outcome.Seats, func(t game.Tally) bool { return t.Kills[kind] > 0 }) {
			columns = append(columns, tallyColumn{kind: kind, width: 52, figure: func(t *game.Tally) int { return t.Kills[kind] }})
		}
	}
	add("scoring."+mode.Scoring().String(), func(t *game.Tally) int { return t.Score })
	for _, tally := range t.Result.Outcome.Seats {
		score := &columns[len(columns)-1]
		score.width = max(score.width, gfx.Width(strconv.Itoa(tally.Score), 2)+ui.Gap)
	}
	return columns
}

// dropColumns leaves out the least telling columns until the rest fit in width.
func (t *standings) dropColumns(width int) {
	for _, c := range t.columns {
		width -= c.width
	}
	for last := len(t.columns) - 2; width < 0 && last >= 0; last-- {
		width += t.columns[last].width
		t.columns = slices.Delete(t.columns, last, last+1)
	}
}

func (t *standings) show(u *ui.UI, rest *image.Rectangle) {
	room := ui.CutTop(rest, t.head+t.rows*t.pitch-4)
	for place, seat := range t.order {
		table := room
		if t.split {
			table = ui.Column(room, place/t.rows, 2)
		}
		row := place % t.rows
		if row == 0 {
			t.showHead(u, gfx.Rect(table.Min.X, table.Min.Y, table.Dx(), t.head-2))
		}
		t.showRow(u, gfx.Rect(table.Min.X, table.Min.Y+t.head+row*t.pitch, table.Dx(), t.pitch-4), place, seat)
	}
}

// cut takes the column's cell off the right of a row.
func (c tallyColumn) cut(row *image.Rectangle) image.Rectangle {
	row.Max.X -= c.width
	return gfx.Rect(row.Max.X, row.Min.Y, c.width, row.Dy())
}

func (t *standings) showHead(u *ui.UI, head image.Rectangle) {
	style := ui.Body(sprite.Steel)
	if t.split {
		style, head.Min.Y = u.Small(sprite.Steel), head.Max.Y-gfx.LineHeight
	}
	for _, c := range slices.Backward(t.columns) {
		if r := c.cut(&head); c.title != "" {
			u.Label(r, c.title, ui.Aligned(style, gfx.Centre))
		} else {
			showEnemy(u, r, c.kind)
		}
	}
}

// showEnemy draws an enemy in the middle of r, as large as fits.
func showEnemy(u *ui.UI, r image.Rectangle, kind game.Kind) {
	u.Paint(func(c *gfx.Canvas) {
		size := c.Sheet().Frame(kind.String(), 0).Size()
		scale := min(max(min(r.Dx()/size.X, r.Dy()/size.Y), 1), 2)
		render.DrawTank(c, kind, 0, 0, game.South, r.Min.X+r.Dx()/2, r.Min.Y+r.Dy()/2, scale, 0)
	})
}

func (t *standings) showRow(u *ui.UI, row image.Rectangle, place, seat int) {
	p, mode := t.roster[seat], t.Rules.Mode
	plate, color := sprite.Ink, sprite.Silver
	if slices.Contains(t.Seats, seat) {
		plate, color = sprite.Slate, sprite.White
	}
	u.Fill(row, plate)
	for i, c := range slices.Backward(t.columns) {
		style := ui.Body(color)
		if i == len(t.columns)-1 {
			style = ui.Heading()
		}
		figure := c.figure(&t.Result.Outcome.Seats[seat]) * min(t.ticks, countUpTicks) / countUpTicks
		u.Fitted(c.cut(&row), strconv.Itoa(figure), ui.Aligned(style, gfx.Centre))
	}
	if t.split && !mode.HasTeams() { // or it is not plain in which order two tables read
		u.Label(ui.CutLeft(&row, 18), strconv.Itoa(place+1), ui.Aligned(u.Small(sprite.Steel), gfx.Right))
		row.Min.X -= ui.Gap
	}
	session.ShowTank(u, ui.CutLeft(&row, t.pitch), session.Paint(mode, p), 0)
	if mode.HasTeams() {
		session.ShowTeamBadge(u, ui.CutLeft(&row, 18), t.Rules.TeamOf(seat))
	}
	if seat < len(t.Roster) && t.Roster[seat].Ready && !p.Bot && !t.Result.CutShort() {
		u.Icon(ui.CutRight(&row, 20), "ui.check", sprite.Green)
	}
	if rank := t.ranks[seat]; rank > 0 {
		text, height := u.T("results.high_score", "Rank", rank), ui.FontSize*u.MinScale
		if gfx.Width(text, u.MinScale) > row.Dx() || t.rows > maxTallRows && u.Compact {
			text = u.T("results.rank", "Rank", rank)
		}
		if t.rows > maxTallRows {
			u.Label(ui.CutRight(&row, gfx.Width(text, u.MinScale)), text, u.Small(sprite.Yellow))
		} else {
			row.Max.Y -= height
			u.Label(gfx.Rect(row.Min.X, row.Max.Y, row.Dx(), height), text, u.Small(sprite.Yellow))
		}
	}
	session.ShowName(u, row, mode, p)
}
