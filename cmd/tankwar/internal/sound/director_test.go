package sound

import (
	"slices"
	"testing"

	"tankwar/ai"
	recipes "tankwar/assets/sound"
	"tankwar/game"
	"tankwar/maps"
)

// ear notes what a Director asks for.
type ear struct {
	effects []placed
	songs   []Song
}

func (e *ear) Place(effect Effect, gain, pan float64) {
	e.effects = append(e.effects, placed{effect, gain, pan})
}

func (e *ear) Music(s Song) { e.songs = append(e.songs, s) }

func (e *ear) count(effect Effect) (n int) {
	for _, p := range e.effects {
		if p.effect == effect {
			n++
		}
	}
	return n
}

func TestAMatchSoundsLikeWhatHappensInIt(t *testing.T) {
	bank, err := recipes.Load()
	if err != nil {
		t.Fatal(err)
	}
	for _, mode := range game.Modes() {
		m, err := ai.NewMatch(game.Setup{Mode: mode, Teams: []game.Team{0, 1}, Seed: 1})
		if err != nil {
			t.Fatal(err)
		}
		heard, v := new(ear), m.World.View()
		d := NewDirector(heard, m.World.Rules(), []int{0})
		for centre := (game.Point{}); (v.Tick < 5000 || waiting(&v.Objective)) && v.Result == game.Running; {
			if m.Step(); v.Tanks[0].Life == game.Alive {
				centre = v.Tanks[0].Pos
			}
			d.Frame(v, m.World.Events(), centre)
			d.Frame(v, nil, centre) // a frame that shows the same tick adds nothing
		}
		for _, p := range heard.effects {
			if bank.Effects[string(p.effect)] == nil {
				t.Fatalf("%v: there is no effect %q", mode, p.effect)
			}
		}
		tally := m.World.Outcome().Seats[0] // a shot in the tick of the tank's death is lost in the blast
		if own := heard.count("shot") + heard.count("heavy_shot"); !mode.Strafes() && !m.World.Rules().Gear && (own > tally.Shots || own < tally.Shots-tally.Deaths) {
			t.Errorf("%v: %d of %d shots heard", mode, own, tally.Shots)
		}
		rounds := max(1, v.Objective.Round)
		if counts := heard.count("count"); counts < 2+rounds || counts > 3*rounds || heard.count("go") != rounds || !slices.Equal(heard.songs[:2], []Song{Silence, Battle}) {
			t.Errorf("%v: %d counts, %d starts, songs %q", mode, heard.count("count"), heard.count("go"), heard.songs)
		}
	}
}

// hear plays a view with one tank, and then the same view later with the tank exploding.
func hear(tank game.Tank, ticksLater int, events ...game.Event) *ear {
	rules := &game.Rules{Teams: []game.Team{0, 1}, SeatShots: 1, FlagSlots: 2}
	heard, v := new(ear), game.NewView(rules)
	d := NewDirector(heard, rules, []int{0})
	tank.Life = game.Alive
	v.Tick, v.Tanks[1] = 1000, tank
	d.Frame(v, nil, game.Point{})
	v.Tick, v.Tanks[1].Life = uint32(1000+ticksLater), game.Exploding
	d.Frame(v, events, game.Point{})
	return heard
}

func TestSoundsComeFromTheirSideAndFadeWithDistance(t *testing.T) {
	left := hear(game.Tank{Pos: game.Point{X: -200}}, 1)
	right := hear(game.Tank{Pos: game.Point{X: 800}}, 1)
	distant := hear(game.Tank{Pos: game.Point{Y: 5000}}, 1)
	if l, r := left.effects[0], right.effects[0]; l.pan >= 0 || l.gain != 1 || r.pan <= 0 || r.gain > 0.5 || len(distant.effects) > 0 {
		t.Errorf("left %v, right %v, distant %v", l, r, distant.effects)
	}
}

func TestASeekIsSilent(t *testing.T) {
	for _, ticks := range []int{-1, 500} {
		if heard := hear(game.Tank{Pos: game.Point{}}, ticks); len(heard.effects) > 0 {
			t.Errorf("%d ticks on: %v", ticks, heard.effects)
		}
	}
}

func TestEachEventHasItsSound(t *testing.T) {
	for want, e := range map[Effect]game.Event{
		"boss": {Kind: game.BossArrived, Unit: game.Boss}, "base": {Kind: game.BaseFell},
		"warning": {Kind: game.BaseGrazed}, "round_won": {Kind: game.RoundEnded}, "round_over": {Kind: game.RoundEnded, Actor: game.NoSlot},
		"freeze": {Kind: game.PickedUp, Item: game.FreezeItem, Pos: game.Point{X: 5000}}, "bomb": {Kind: game.PickedUp, Item: game.BombItem},
		"pickup": {Kind: game.PickedUp, Item: game.GunItem}, "armed": {Kind: game.PickedUp, Item: game.DashItem},
		"barrel": {Kind: game.Exploded}, "mine_blast": {Kind: game.Exploded, Item: game.MineItem}, "rocket_blast": {Kind: game.Exploded, Item: game.RocketItem},
		"teleport": {Kind: game.Teleported, Actor: 1, Pos: game.Point{X: 5000}}, "streak": {Kind: game.Streak}, "revenge": {Kind: game.Avenged},
		"flag_taken": {Kind: game.FlagTaken}, "flag_taken_foe": {Kind: game.FlagTaken, Actor: 1}, "flag_dropped": {Kind: game.FlagDropped, Actor: 1},
		"flag_captured": {Kind: game.FlagCaptured}, "flag_captured_foe": {Kind: game.FlagCaptured, Actor: 1},
		"flag_returned": {Kind: game.FlagReturned, Actor: game.NoSlot},
	} {
		if heard := hear(game.Tank{}, 1, e); heard.count(want) != 1 || len(heard.effects) != 2 {
			t.Errorf("%+v sounds like %v, want %s after the blast", e, heard.effects, want)
		}
	}
}

func TestAnEnemyHasTheBlastOfItsNameOrTheUsualOne(t *testing.T) {
	for kind, want := range map[game.Kind]Effect{game.Boss: "boss_blast", game.Scout: "blast"} {
		if heard := hear(game.Tank{Kind: kind}, 1); heard.count(want) != 1 {
			t.Errorf("%v: %v", kind, heard.effects)
		}
	}
}

// playOut lets seat 0 press a key in a duel in which it has a weapon, and returns what is heard in the second after.
func playOut(t *testing.T, weapon game.Item) *ear {
	t.Helper()
	for seed := range uint64(200) {
		m := maps.New(7, 7)
		m.Cells[8], m.Cells[40] = maps.FirstStart, maps.FirstStart+1
		w, err := game.NewWorld(game.Setup{Mode: game.Deathmatch, Mutator: game.Loaded, Map: m, Teams: make([]game.Team, 2), Seed: seed})
		if err != nil {
			t.Fatal(err)
		}
		for v := w.View(); !v.CanAct(w.Rules(), 0); {
			w.Step(&game.Inputs{})
		}
		if w.View().Tanks[0].Weapon != weapon {
			continue
		}
		heard := new(ear)
		d := NewDirector(heard, w.Rules(), []int{0})
		for keys := (game.Inputs{game.KeyUse}); w.View().Tick < game.CountdownTicks+2*game.TicksPerSecond; keys[0] = 0 {
			d.Frame(w.View(), w.Events(), game.Point{})
			w.Step(&keys)
		}
		return heard
	}
	t.Fatalf("no tank starts with %v", weapon)
	return nil
}

func TestEachWeaponHasSoundsOfItsOwnAndNotTheGuns(t *testing.T) {
	for weapon, want := range map[game.Item][]Effect{
		game.RicochetItem: {"ricochet_use", "bounce"}, game.MineItem: {"mine_use"}, game.SpreadItem: {"spread_use"},
		game.LaserItem: {"charge", "beam"}, game.RocketItem: {"rocket_use", "rocket_blast"}, game.DashItem: {"dash"},
	} {
		heard := playOut(t, weapon)
		if heard.count(want[0]) != 1 || heard.count(want[len(want)-1]) == 0 || heard.count("shot") > 0 {
			t.Errorf("%v sounds like %v, want %v", weapon, heard.effects, want)
		}
	}
}

func TestTheHillIsHeardToChangeHandsAndToMove(t *testing.T) {
	rules := &game.Rules{Teams: []game.Team{0, 1}, ZoneSlots: 2}
	heard, v := new(ear), game.NewView(rules)
	d, hill := NewDirector(heard, rules, []int{0}), &v.Objective.Zones[0]
	v.Tick, *hill = 1000, game.Zone{Kind: game.HoldZone, Team: game.NoTeam}
	for _, change := range []func(){
		func() {}, func() { hill.Team = 0 }, func() { hill.Team = game.NoTeam }, func() { hill.Team = 0 }, func() { v.Seats[0].Score++ },
		func() { hill.Team = 1 }, func() { v.Seats[1].Score++ }, func() { v.Objective.Zones[1].Kind = game.NextHoldZone }, func() { hill.Min.X++ },
	} {
		change()
		v.Tick += 5
		d.Frame(v, nil, game.Point{})
	}
	want := []Effect{"hill_taken", "hill_point", "hill_taken_foe", "hill_next", "hill_moved"}
	if !slices.EqualFunc(heard.effects, want, func(p placed, e Effect) bool { return p.effect == e }) {
		t.Errorf("heard %v, want %v", heard.effects, want)
	}
}

func TestEachBiomeHasItsOwnBattleSong(t *testing.T) {
	rules, songs := &game.Rules{}, map[Song]bool{}
	for _, biome := range maps.Biomes() {
		heard := new(ear)
		d := NewDirector(heard, rules, nil)
		d.Biome = biome
		d.Frame(&game.View{Tick: 1000}, nil, game.Point{})
		songs[heard.songs[0]] = true
	}
	if len(songs) != len(maps.Biomes()) {
		t.Errorf("the songs are %v", songs)
	}
}
