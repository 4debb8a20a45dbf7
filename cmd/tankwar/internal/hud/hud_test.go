package hud

import (
	"go/ast"
	"go/parser"
	"go/token"
	"image"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/gfx/gfxtest"
	"tankwar/cmd/tankwar/internal/lang"
	"tankwar/game"
	"tankwar/maps"
)

var display gfxtest.Display

func TestMain(m *testing.M) { display.Main(m) }

func TestEveryModeDrawsItsWholeScreenFromRealArt(t *testing.T) {
	for _, mode := range game.Modes() {
		fewest, _, most := mode.Seats()
		for i, seats := range []int{fewest, most} {
			b := newBattle(t, game.Setup{Mode: mode, Teams: slices.Repeat([]game.Team{0, 1}, seats)[:seats]}, []string{"en", "zh-Hans"}[i])
			b.scene.Local = []int{0, 1, 2, 3}[:min(seats, 4)*i]
			for range 900 {
				b.match.Step()
				b.update()
			}
			shot := display.Shot(t, func() { b.draw(); b.hud.DrawScoreboard(); b.hud.DrawNetGraph() })
			if !shot.Opaque() {
				t.Errorf("%v for %d leaves part of the screen unpainted", mode, seats)
			}
			if n := gfxtest.Count(shot, hints.Inset(4), sprite.Night); n != hints.Inset(4).Dx()*hints.Inset(4).Dy() {
				t.Errorf("%v for %d draws over the hints", mode, seats)
			}
			if n := b.hud.canvas.Stats().Batches; n > 11 {
				t.Errorf("%v for %d takes %d batches", mode, seats, n)
			}
		}
	}
}

func TestEverySpriteThatTheWindowNamesExists(t *testing.T) {
	sheet, named := sprite.Load(), 0
	icon := regexp.MustCompile(`^(ui|item)\.[a-z0-9_]+$`)
	check := func(n ast.Node, certain bool) {
		lit, ok := n.(*ast.BasicLit)
		if !ok || lit.Kind != token.STRING {
			return
		}
		if name, _ := strconv.Unquote(lit.Value); certain || icon.MatchString(name) {
			if named++; sheet.Frame(name, 0) == sheet.Frame("missing", 0) {
				t.Errorf("there is no sprite %q", name)
			}
		}
	}
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for n := range ast.Preorder(file) {
			check(n, false)
			if call, ok := n.(*ast.CallExpr); ok && len(call.Args) > 0 {
				if fun, ok := call.Fun.(*ast.SelectorExpr); ok && slices.Contains([]string{"Frames", "Frame", "Sprite"}, fun.Sel.Name) {
					check(call.Args[0], true)
				}
			}
		}
		return nil
	})
	if err != nil || named < 50 {
		t.Errorf("found %d names; the error is %v", named, err)
	}
}

func TestBuiltInBannersAreTranslatedAndOthersAreLeft(t *testing.T) {
	english, chinese := lang.New("en"), lang.New("zh-Hans")
	setups := []game.Setup{{Mode: game.Classic}, {Mode: game.Raid}}
	texts := game.CampaignStages()
	for stage := range texts {
		setups = append(setups, game.Setup{Mode: game.Campaign, Stage: stage + 1})
	}
	for _, setup := range setups {
		setup.Teams = []game.Team{0}
		w, err := game.NewWorld(setup)
		if err != nil {
			t.Fatal(err)
		}
		texts = append(texts, w.Rules().Banners...)
	}
	for _, text := range texts {
		if Translate(chinese, text) == text {
			t.Errorf("assets/lang lacks %s, for %q", bannerKey(text), text)
		}
	}
	for _, text := range []string{"AIR RAID!", "My own {{.Stage}}", "自己的关卡", "..."} {
		if got := Translate(english, text); got != text {
			t.Errorf("%q became %q", text, got)
		}
	}
}

func TestTheLongestBannerFitsTheField(t *testing.T) {
	b := newBattle(t, game.Setup{Teams: []game.Team{0}}, "en")
	b.scene.Rules.Banners, b.scene.View.Banner = []string{strings.Repeat("W", game.MaxBannerBytes)}, 1
	b.update()
	for _, size := range screens {
		b.resize(size)
		if lines, scale := b.hud.wrapBanner(); strings.Join(lines, "") != b.scene.Rules.Banners[0] || gfx.Width(lines[0], scale) > b.hud.Layout.Over.Dx() {
			t.Errorf("on %v the banner is %q at scale %d", size, lines, scale)
		}
	}
}

func TestTheFeedSaysWhoDidWhat(t *testing.T) {
	b := newBattle(t, game.Setup{Teams: []game.Team{0, 0}}, "en")
	const hunter, empty = 2, 3
	b.scene.View.Tanks[hunter].Kind = game.Hunter
	base := game.Centre(b.scene.Rules.Bases[0].Cell())
	for want, event := range map[string]game.Event{
		"Hunter: Player 0":                   {Kind: game.Killed, Actor: hunter, Target: 0},
		": Player 1":                         {Kind: game.Killed, Actor: game.NoSlot, Target: 1},
		"Player 0: Boss":                     {Kind: game.Killed, Actor: 0, Target: 2, Unit: game.Boss},
		"":                                   {Kind: game.Killed, Actor: 0, Target: 2, Unit: game.Scout},
		"Player 1: Shield":                   {Kind: game.PickedUp, Actor: 1, Target: game.NoSlot, Item: game.ShieldItem},
		"Hunter: Destroyed the base":         {Kind: game.BaseFell, Actor: hunter, Pos: base},
		"Enemy: Destroyed the base":          {Kind: game.BaseFell, Actor: empty, Pos: base},
		"Player 1: Destroyed their own base": {Kind: game.BaseFell, Actor: 1, Pos: base},
	} {
		b.scene.View.Tick += feedTicks
		event.Tick = b.scene.View.Tick - 30
		b.hud.Update(&b.scene, []game.Event{event})
		shot := display.Shot(t, func() { b.hud.drawFeed(0) })
		box, got := gfxtest.Changed(shot, display.Shot(t, func() {})), ""
		if line := b.hud.match.feed[0]; !box.Empty() {
			got = line.actor + ": " + line.object
		}
		if got != want || box.Dy() > 20 {
			t.Errorf("the feed says %q in %v, want %q on one line", got, box, want)
		}
	}
}

func TestEverySeatHasItsPlaceInThePanelAndOnTheScoreboard(t *testing.T) {
	for _, mode := range game.Modes() {
		_, _, most := mode.Seats()
		b := newBattle(t, game.Setup{Mode: mode, Teams: slices.Repeat([]game.Team{0, 1}, most)[:most]}, "en")
		b.update()
		for area, draw := range map[image.Rectangle]func(){image.Rect(latency.Min.X, b.hud.Layout.minimap.Max.Y, latency.Max.X, latency.Min.Y): b.hud.drawSeats, field: b.hud.DrawScoreboard} {
			before := display.Shot(t, draw)
			changes := func(what string, seat int, change func(by int)) {
				change(1)
				if box := gfxtest.Changed(before, display.Shot(t, draw)); box.Empty() || !box.In(area) {
					t.Errorf("%v: the %s of seat %d shows at %v, not in %v", mode, what, seat, box, area)
				}
				change(-1)
			}
			standing := &b.scene.View.Seats[most-1]
			changes("bot's badge", most-1, func(by int) { b.scene.Players[most-1].Bot = by > 0 })
			changes("score", 0, func(by int) { b.scene.View.Seats[0].Score += by })
			if countsLives(mode) && area != field {
				changes("lives", most-1, func(by int) { standing.Lives += by })
			}
		}
	}
}

func TestARoundIsAnnouncedCountedInAndWarnedOf(t *testing.T) {
	b := newBattle(t, game.Setup{Mode: game.Survivor, Teams: make([]game.Team, game.MaxPlayers)}, "en")
	v, counted := b.scene.View, false
	for v.Objective.Round < 2 || !v.InPlay() {
		b.match.Step()
		b.update()
		counted = counted || v.Objective.Round == 2 && b.hud.match.countdown.seconds > 0
	}
	winner := slices.IndexFunc(v.Seats, func(s game.SeatState) bool { return s.Score == 1 })
	if got := b.hud.match.banner.text; !counted || winner >= 0 && got != b.hud.name(winner)+" takes the round" {
		t.Errorf("seat %d won, the banner said %q, and the next round was counted in: %v", winner, got, counted)
	}
	v.Tanks[0].Life = game.Alive
	for _, inside := range []bool{true, false} {
		cell := v.Tanks[0].Pos.Cell()
		if !inside {
			cell.X = (cell.X + 1) % b.scene.Rules.Width
		}
		v.Objective.Zones[1] = game.Zone{Kind: game.NextZone, Min: cell, Max: maps.Point{X: cell.X + 1, Y: cell.Y + 1}}
		warned := b.hud.warning().text != ""
		if warned == inside {
			t.Errorf("a tank inside the next arena: %v, and warned: %v", inside, warned)
		}
	}
}

func TestAllContentHasItsArtAndText(t *testing.T) {
	sheet, texts := sprite.Load(), lang.New("en")
	need := func(spriteName, key string) {
		if !sheet.Has(spriteName) {
			t.Errorf("assets/sprite/art has no sprite %s", spriteName)
		}
		if texts.T(key) == key {
			t.Errorf("assets/lang has no text %s", key)
		}
	}
	for _, mode := range game.Modes() {
		need("mode."+mode.String(), "scoring."+mode.Scoring().String())
	}
	for _, kind := range game.Kinds()[1:] {
		need(kind.String(), EnemyKey(&game.Rules{}, kind))
		need(kind.String(), EnemyKey(&game.Rules{Heavies: true}, kind))
	}
	for _, look := range game.Looks() {
		need(look, EnemyKey(&game.Rules{}, game.Boss)) // a unit's name is in its script
	}
	for paint := range game.MaxPlayers {
		need("player0."+sprite.PlayerColorName(paint), "colour."+sprite.PlayerColorName(paint))
	}
	for _, item := range game.Items() {
		need("item."+item.String(), "power_up."+item.String())
		need("item."+item.String(), "item_about."+item.String())
	}
}

func TestVersusSeatsAreRankedByTeamThenScore(t *testing.T) {
	for mode, want := range map[game.Mode][]int{game.Deathmatch: {3, 2, 0, 1}, game.Teams: {2, 0, 3, 1}, game.Classic: {0, 1, 2, 3}} {
		b := newBattle(t, game.Setup{Mode: mode, Teams: []game.Team{0, 1, 0, 1}}, "en")
		copy(b.scene.View.Seats, []game.SeatState{{Score: 1}, {Score: 1}, {Score: 4}, {Score: 9}})
		b.update()
		if got := b.hud.ranking(); !slices.Equal(got, want) {
			t.Errorf("%v ranks %v, want %v", mode, got, want)
		}
	}
}

func TestTheGraphScalesToASpikeAndForgetsIt(t *testing.T) {
	var h HUD
	h.Sample(NetSample{RTT: 300 * time.Millisecond, Jitter: 150 * time.Millisecond})
	for frame := 1; frame <= graphColumns*framesPerColumn; frame++ {
		if got := h.graph.ceiling(); got != 800*time.Millisecond {
			t.Fatalf("after %d frames the ceiling is %v", frame, got)
		}
		h.Sample(NetSample{RTT: time.Millisecond})
	}
	if got := h.graph.ceiling(); got != 25*time.Millisecond {
		t.Errorf("the ceiling stays at %v", got)
	}
}
