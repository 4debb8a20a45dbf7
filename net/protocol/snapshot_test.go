package protocol

import (
	"bytes"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tankwar/game"
	"tankwar/game/script"
	"tankwar/maps"
)

// pinned checks a message against the bytes that this version of the protocol
// promises. There is no flag that rewrites them: a change needs a new Version.
func pinned(t *testing.T, name string, got []byte) {
	t.Helper()
	want, err := os.ReadFile("testdata/" + name + ".hex")
	if err != nil || strings.TrimSpace(string(want)) != hex.EncodeToString(got) {
		t.Errorf("%s is\n%x, want\n%s (%v)", name, got, want, err)
	}
}

func TestSnapshotLayoutIsPinned(t *testing.T) {
	c := NewCodec(sampleRules(), 7)
	pinned(t, "snapshot", AppendSnapshot(nil, Ack{Applied: 513, Buffered: 2}, c.AppendView(nil, sampleView())))
}

func TestSnapshotSurvivesEncodingAtOneSize(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := drawRules(t)
		c := NewCodec(r, drawIn[MatchID](t, 0, 255))
		got := game.NewView(r) // reused, so that nothing of one view may linger into the next
		for range 2 {
			want, ack := drawView(t, r), Ack{drawIn[KeyNumber](t, 0, 0xffff), drawIn(t, 0, maxBuffered)}
			message := AppendSnapshot(nil, ack, c.AppendView(nil, want))
			gotAck, err := c.DecodeSnapshot(message, got)
			if err != nil || gotAck != ack || len(message) != c.SnapshotSize() || !reflect.DeepEqual(got, want) {
				t.Fatalf("%d of %d bytes, %v, %v\n got %+v\nwant %+v", len(message), c.SnapshotSize(), gotAck, err, got, want)
			}
		}
	})
}

func TestSnapshotOfAnotherMatchOrLengthIsRefused(t *testing.T) {
	c, v := NewCodec(sampleRules(), 7), game.NewView(sampleRules())
	message := AppendSnapshot(nil, Ack{}, c.AppendView(nil, sampleView()))
	if _, err := NewCodec(sampleRules(), 8).DecodeSnapshot(message, v); !errors.Is(err, ErrOtherMatch) {
		t.Errorf("another match: %v", err)
	}
	longer := append(bytes.Clone(message), 0)
	for n := range len(longer) + 1 {
		if _, err := c.DecodeSnapshot(longer[:n], v); n != len(message) && !errors.Is(err, ErrMalformed) {
			t.Errorf("%d of %d bytes: %v", n, len(message), err)
		}
	}
}

func TestLargestSnapshotOfEveryModeFitsADatagram(t *testing.T) {
	const room = 1140 // what is left of 1,200 bytes after the transport's headers
	const versusRoom, armedRoom = 300, 600
	text := "add, gunship\n"
	for n := range game.MaxBanners {
		text += fmt.Sprintf("print, banner%d, 1\n", n)
	}
	fullest, err := script.Parse("test", strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	for n := range game.MaxUnits {
		text += fmt.Sprintf("tank, u%d, turret, 19, 1\nend\nadd, u%[1]d\n", n)
	}
	geared, err := script.Parse("test", strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	for n := range script.MaxTexts {
		text += fmt.Sprintf("say, %d\ndrop, laser, 1:3\nset, 2:3, barrel\n", n)
	}
	staged, err := script.Parse("test", strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	fits := func(s game.Setup, limit int) {
		w, err := game.NewWorld(s)
		if err != nil {
			t.Fatal(err)
		}
		if size := NewCodec(w.Rules(), 0).SnapshotSize(); size > limit {
			t.Errorf("%+v: %d bytes", w.Rules(), size)
		}
	}
	for _, side := range []int{96, maps.MaxSide} { // a crowded raid has fewer shots past the first
		for _, mode := range game.Modes() {
			_, _, most := mode.Seats()
			for _, seats := range []int{most / 2, most} {
				s, limit := game.Setup{Mode: mode, Map: maps.New(side, side), Teams: slices.Repeat([]game.Team{0, 1}, seats/2)}, versusRoom
				for i := 3 * side; i < side*side; i++ {
					s.Map.Cells[i] = maps.Steel // so that it is quick to survey
				}
				s.Map.Cells[0], s.Map.Cells[side-1] = maps.Base, maps.Base
				if !mode.Versus() {
					s.Script, limit = fullest, room
				}
				fits(s, limit)
				s.Arsenal, s.Map.Cells[1] = true, slices.Max(maps.Objects())
				fits(s, max(limit, armedRoom))
				if s.Script != nil {
					s.Script = geared
					fits(s, limit)
					s.Script = staged
					fits(s, limit)
				}
			}
		}
	}
}

func TestSnapshotsAllocateNothing(t *testing.T) {
	c, v, into := NewCodec(sampleRules(), 1), sampleView(), game.NewView(sampleRules())
	body, message := make([]byte, 0, 200), make([]byte, 0, 200)
	allocations := testing.AllocsPerRun(10, func() {
		message = AppendSnapshot(message[:0], Ack{}, c.AppendView(body, v))
		if _, err := c.DecodeSnapshot(message, into); err != nil {
			t.Fatal(err)
		}
	})
	if allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

// FuzzSnapshot checks that whatever decodes is safe to index, and means the same when sent on.
func FuzzSnapshot(f *testing.F) {
	fuzzSnapshots(f, sampleRules())
}

func FuzzSnapshotWithUnits(f *testing.F) {
	r := sampleRules()
	r.EnemyGear, r.Units = true, make([]game.Unit, 5)
	fuzzSnapshots(f, r)
}

func fuzzSnapshots(f *testing.F, r *game.Rules) {
	c := NewCodec(r, 7)
	f.Add(AppendSnapshot(nil, Ack{}, c.AppendView(nil, sampleView())))
	ground := maps.New(r.Width, r.Height)
	f.Fuzz(func(t *testing.T, message []byte) {
		v, again := game.NewView(r), game.NewView(r)
		if _, err := c.DecodeSnapshot(message, v); err != nil {
			return
		}
		for _, tank := range v.Tanks {
			if tank.Life >= game.Appearing && (tank.MaxHP < max(tank.HP, 1) || tank.Unit > len(r.Units) || !tank.Flying && !ground.Contains(tank.Pos.Cell())) {
				t.Errorf("tank %+v", tank)
			}
		}
		for _, change := range v.Recent {
			if change.Index >= len(ground.Cells) {
				t.Errorf("change %+v", change)
			}
		}
		if v.Banner > len(r.Banners) {
			t.Errorf("banner %d", v.Banner)
		}
		if err := c.DecodeView(c.AppendView(nil, v), again); err != nil || !reflect.DeepEqual(v, again) {
			t.Errorf("%v\nfirst %+v\nagain %+v", err, v, again)
		}
	})
}

func TestKindsAndItemsOfALaterReleaseHaveStandIns(t *testing.T) {
	r := sampleRules()
	r.LastItem = 40
	c, later, got := NewCodec(r, 0), sampleView(), game.NewView(r)
	later.Tanks[2].Kind, later.Tanks[3].Kind, later.Pickups[0].Item = 15, 15, 40
	err := c.DecodeView(c.AppendView(nil, later), got)
	if err != nil || got.Tanks[2].Kind != game.Scout || got.Tanks[3].Kind != game.Flyer || got.Pickups[0].Item != game.GunItem {
		t.Errorf("%v: %+v", err, got)
	}
}

func TestEveryKindOfTankHasACodeOnTheWire(t *testing.T) {
	if n := len(game.Kinds()); n > gearedKindCodes+1 {
		t.Errorf("there are %d kinds and %d codes: announce the last in the rules, as LastItem is, and make it a feature", n, gearedKindCodes+1)
	}
}

// A client of the first release does not know Rules.Units, and must read the same aircraft.
func TestAnAircraftsUnitTravelsInTheReleasedLayout(t *testing.T) {
	released, named := sampleRules(), sampleRules()
	named.Units = make([]game.Unit, game.MaxUnits)
	sent, got := sampleView(), game.NewView(released)
	craft := &sent.Tanks[slices.IndexFunc(sent.Tanks, func(t game.Tank) bool { return t.Flying })]
	craft.Unit = 37
	body := NewCodec(named, 0).AppendView(nil, sent)
	if err := NewCodec(named, 0).DecodeView(body, got); err != nil || !reflect.DeepEqual(got, sent) {
		t.Errorf("with the units: %v, %+v", err, got)
	}
	craft.Unit, craft.Gun, craft.Slide = 0, 2, 5
	if err := NewCodec(released, 0).DecodeView(body, got); err != nil || !reflect.DeepEqual(got, sent) {
		t.Errorf("without: %v, %+v", err, got)
	}
}
