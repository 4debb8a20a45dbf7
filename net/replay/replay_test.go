package replay

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"time"

	"tankwar/ai"
	"tankwar/game"
	"tankwar/maps"
)

// recording is a replay file beside the truth of what went into it.
type recording struct {
	file    []byte
	header  Header
	views   []*game.View
	events  []game.Event
	outcome game.Outcome
}

func newMatch(tb testing.TB, setup game.Setup) (*ai.Match, Header) {
	tb.Helper()
	m, err := ai.NewMatch(setup)
	if err != nil {
		tb.Fatal(err)
	}
	players := slices.Repeat([]Player{{Name: "坦克", Colour: 3, Bot: true}}, len(setup.Teams))
	return m, Header{m.World.Rules(), m.World.Map(), players, []int{1}, time.Date(2026, 1, 2, 15, 4, 5, 0, time.UTC)}
}

func twoSeats(mode game.Mode) game.Setup {
	return game.Setup{Mode: mode, Teams: []game.Team{0, 1}, Seed: 1}
}

// record plays a match and records every so many of its ticks from first to last.
func record(tb testing.TB, setup game.Setup, first, last, every uint32) recording {
	tb.Helper()
	m, header := newMatch(tb, setup)
	var out bytes.Buffer
	w, err := newWriter(&out, header)
	if err != nil {
		tb.Fatal(err)
	}
	m.Play(first)
	r := recording{header: header}
	var events []game.Event
	for v := m.World.View(); v.Tick < last && v.Result == game.Running; {
		m.Step()
		if events = append(events, m.World.Events()...); v.Tick%every != 0 {
			continue
		}
		w.Record(v, m.World.Terrain(), events)
		r.views = append(r.views, game.NewView(header.Rules))
		r.views[len(r.views)-1].CopyFrom(v)
		for _, e := range events {
			e.Tick = v.Tick
			r.events = append(r.events, e)
		}
		events = nil
	}
	r.outcome = m.World.Outcome()
	if err := w.Close(&r.outcome); err != nil {
		tb.Fatal(err)
	}
	r.file = out.Bytes()
	return r
}

func mustDecode(tb testing.TB, file []byte) *Replay {
	tb.Helper()
	r, err := decode(file, true)
	if err != nil {
		tb.Fatal(err)
	}
	return r
}

func checkAt(t *testing.T, c *Cursor, want *game.View) {
	t.Helper()
	if !reflect.DeepEqual(c.View(), want) {
		t.Fatalf("\n got %+v\nwant %+v", c.View(), want)
	}
	if c.Terrain().Checksum() != want.Checksum || c.Terrain().Revision() != want.Revision {
		t.Fatalf("the terrain is wrong at tick %d", want.Tick)
	}
}

func TestPlaybackShowsWhatWasRecorded(t *testing.T) {
	for _, mode := range game.Modes() {
		for name, c := range map[string]struct{ first, every uint32 }{"whole": {0, 1}, "late and sparse": {420, 3}} {
			t.Run(mode.String()+"/"+name, func(t *testing.T) {
				want := record(t, twoSeats(mode), c.first, 2000, c.every)
				r := mustDecode(t, want.file)
				if !r.Complete || r.Outcome.Ticks != want.outcome.Ticks || !reflect.DeepEqual(r.Players, want.header.Players) {
					t.Errorf("summary %+v", r.Summary)
				}
				cursor := r.Play()
				var events []game.Event
				for _, v := range want.views {
					events = append(events, cursor.Advance(float64(v.Tick)-cursor.Tick())...)
					checkAt(t, cursor, v)
				}
				if !cursor.Ended() || !slices.Equal(r.Events, want.events) || c.first == 0 && !slices.Equal(events, want.events) {
					t.Errorf("ended %v, with events\n got %v\nwant %v", cursor.Ended(), events, want.events)
				}
				for _, i := range rand.New(rand.NewPCG(1, 1)).Perm(len(want.views))[:40] {
					cursor.Seek(float64(want.views[i].Tick))
					checkAt(t, cursor, want.views[i])
				}
			})
		}
	}
}

func TestAMinuteOfClassicIsSmall(t *testing.T) {
	r := record(t, twoSeats(game.Classic), 0, 20000, 1)
	perMinute := len(r.file) * 60 * game.TicksPerSecond / len(r.views)
	if t.Logf("%d bytes a minute over %d ticks", perMinute, len(r.views)); perMinute > 150_000 {
		t.Error("over 150 KB")
	}
}

func TestAFileCutAnywherePlaysUpToTheCut(t *testing.T) {
	want := record(t, twoSeats(game.Classic), 0, 2*batchViews+20, 1)
	var longest uint32
	for n := len(magic) + 1; n < len(want.file); n += 7 {
		// Some file systems leave zeros where the rest would have been.
		for _, file := range [][]byte{want.file[:n], append(want.file[:n:n], make([]byte, 4096)...)} {
			r, err := decode(file, true)
			if errors.Is(err, ErrEmpty) && longest == 0 {
				continue
			}
			if err != nil && len(file) > n && errors.Is(err, ErrDamaged) {
				continue // too few bytes of a chunk are missing to tell
			}
			if err != nil || r.LastTick < longest || r.Complete && len(file) == n {
				t.Fatalf("cut at %d of %d: %v, %+v", n, len(want.file), err, r)
			}
			cursor := r.Play()
			cursor.Advance(1e9)
			checkAt(t, cursor, want.views[r.LastTick-1])
			if len(file) == n {
				longest = r.LastTick
			}
		}
	}
	if int(longest) != len(want.views) {
		t.Errorf("the longest has %d ticks of %d", longest, len(want.views))
	}
}

func TestZerosAfterAPowerCutAreACut(t *testing.T) {
	file := record(t, twoSeats(game.Classic), 0, 5*batchViews, 1).file
	clear(file[len(file)*2/3:])
	if r := mustDecode(t, file); r.Complete || r.LastTick < batchViews {
		t.Errorf("%+v", r.Summary)
	}
}

func TestAnyDamagedByteIsReported(t *testing.T) {
	file := record(t, twoSeats(game.Classic), 0, batchViews+20, 1).file
	for i := range file {
		file[i] ^= 0x10
		want := ErrDamaged
		if i < len(magic) {
			want = ErrNotReplay
		} else if i == len(magic) {
			want = ErrTooNew
		}
		if _, err := decode(file, true); !errors.Is(err, want) {
			t.Fatalf("byte %d of %d: %v", i, len(file), err)
		}
		file[i] ^= 0x10
	}
}

func TestAFileOfEndlessChunksIsRefused(t *testing.T) {
	file := append([]byte(magic), plainVersion)
	file = append(file, bytes.Repeat(appendChunk(nil, '?', stored(nil)), maxChunks+1)...)
	if _, err := decode(file, true); !errors.Is(err, ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}

// The file was written by the first release, and every later one must play it.
// Never write it again.
func TestVersion1StillPlays(t *testing.T) {
	r, err := Open("testdata/v1.twr")
	if err != nil {
		t.Fatal(err)
	}
	cursor := r.Play()
	cursor.Advance(1e9)
	v := cursor.View()
	type facts struct {
		mode          game.Mode
		name          string
		ticks, events int
		tank          game.Point
		checksum      uint16
	}
	got := facts{r.Rules.Mode, r.Players[0].Name, int(r.LastTick), len(r.Events), v.Tanks[0].Pos, cursor.Terrain().Checksum()}
	want := facts{game.Classic, "坦克", 900, 1, game.Point{X: 225, Y: 100}, 0x1f63}
	if got != want || v.Checksum != want.checksum || !r.Complete {
		t.Errorf("got %#v", got)
	}
}

// The file is ten seconds of survivor with sixteen seats. Never write it again.
func TestVersion2StillPlays(t *testing.T) {
	r, err := Open("testdata/v2.twr")
	if err != nil {
		t.Fatal(err)
	}
	cursor := r.Play()
	cursor.Advance(1e9)
	v := cursor.View()
	type facts struct {
		mode          string
		colour        int
		ticks, events int
		sumOfX        int
		checksum      uint16
	}
	got := facts{r.Rules.Mode.String(), r.Players[15].Colour, int(r.LastTick), len(r.Events), 0, cursor.Terrain().Checksum()}
	for _, tank := range v.Tanks {
		got.sumOfX += tank.Pos.X
	}
	want := facts{"survivor", 15, 600, 16, 2308, 0xbf20}
	if got != want || v.Checksum != want.checksum || !r.Complete {
		t.Errorf("got %#v", got)
	}
}

func TestOnlyAMatchThatNeedsFeaturesHasTheSecondVersion(t *testing.T) {
	crowd := game.Setup{Mode: game.Deathmatch, Seed: 1}
	for team := range game.Team(game.MaxPlayers + 1) {
		if team != game.EnemyTeam {
			crowd.Teams = append(crowd.Teams, team)
		}
	}
	for want, setup := range map[byte]game.Setup{plainVersion: twoSeats(game.Deathmatch), featuresVersion: crowd} {
		m, header := newMatch(t, setup)
		var out bytes.Buffer
		w, err := newWriter(&out, header)
		if err != nil {
			t.Fatal(err)
		}
		w.Record(m.World.View(), m.World.Terrain(), nil)
		outcome := m.World.Outcome()
		outcome.Winner = slices.Max(setup.Teams)
		if err := w.Close(&outcome); err != nil {
			t.Fatal(err)
		}
		if got := out.Bytes()[len(magic)]; got != want || mustDecode(t, out.Bytes()).Outcome.Winner != outcome.Winner {
			t.Errorf("%d seats: version %d, or another winner", len(setup.Teams), got)
		}
	}
}

func TestAnUnknownFeatureAsksForALaterVersion(t *testing.T) {
	header := stored([]byte(`{"rules":{"mode":"convoy","needs":"mode:convoy"}}`))
	if _, err := decode(appendChunk(append([]byte(magic), featuresVersion), headerChunk, header), true); !errors.Is(err, ErrTooNew) || errors.Is(err, ErrDamaged) {
		t.Errorf("got %v", err)
	}
}

func TestSummariseAgreesWithOpen(t *testing.T) {
	path, file := filepath.Join(t.TempDir(), "a.twr"), record(t, twoSeats(game.Teams), 0, 1000, 1).file
	for _, content := range [][]byte{file, file[:len(file)/2]} {
		if err := os.WriteFile(path, content, 0o600); err != nil {
			t.Fatal(err)
		}
		if got, err := Summarise(path); err != nil || !reflect.DeepEqual(got, mustDecode(t, content).Summary) {
			t.Errorf("%v: %+v", err, got)
		}
	}
}

func TestASeatCanChangeHands(t *testing.T) {
	m, header := newMatch(t, twoSeats(game.Classic))
	path, latecomer := filepath.Join(t.TempDir(), "a.twr"), Player{Name: "Late", Colour: 5}
	w, err := Create(path, header)
	if err != nil {
		t.Fatal(err)
	}
	for v := m.World.View(); v.Tick < 1000; m.Step() {
		if w.Record(v, m.World.Terrain(), nil); v.Tick >= 300 {
			w.SetPlayer(1, latecomer)
		}
	}
	if err := w.Close(nil); err != nil {
		t.Fatal(err)
	}
	s, err := Summarise(path)
	if err != nil || len(s.handovers) != 1 || s.PlayersAt(299)[1] != header.Players[1] || s.PlayersAt(300)[1] != latecomer {
		t.Errorf("%v: %+v", err, s)
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, os.ErrClosed }

func TestAFailedWriteStopsNothingAndIsReportedByClose(t *testing.T) {
	m, header := newMatch(t, twoSeats(game.Classic))
	w, err := newWriter(fullDisk{}, header)
	if err != nil {
		t.Fatal(err)
	}
	for v := game.NewView(header.Rules); v.Tick < 2*backlog*batchViews; v.Tick++ {
		w.Record(v, m.World.Terrain(), nil)
	}
	if err := w.Close(nil); !errors.Is(err, os.ErrClosed) {
		t.Errorf("got %v", err)
	}
}

// FuzzDecode feeds the content of each chunk, since a fuzzer would never get past the checksums.
func FuzzDecode(f *testing.F) {
	file := record(f, twoSeats(game.Classic), 400, 404, 1).file
	chunks, _ := splitChunks(file)
	var content [3][]byte
	for i := range content {
		content[i], _ = new(inflater).inflate(chunks[i])
	}
	f.Add(content[0], content[1], content[2], []byte(`{"tick":1,"seat":1,"player":{"name":"A"}}`), file)
	f.Fuzz(func(t *testing.T, header, views, end, seat, raw []byte) {
		file := append([]byte(magic), plainVersion)
		file = appendChunk(file, headerChunk, stored(header))
		file = appendChunk(file, viewsChunk, stored(views))
		file = appendChunk(file, seatChunk, stored(seat))
		file = appendChunk(file, endChunk, stored(end))
		for _, file := range [][]byte{file, raw} {
			if r, err := decode(file, true); err == nil {
				c := r.Play()
				c.Seek(float64(r.LastTick)/2 + 0.3)
				if c.Advance(1e10); c.View().Tick != r.LastTick || len(r.PlayersAt(r.LastTick)) != r.Rules.Seats() {
					t.Errorf("it ends at tick %d of %d", c.View().Tick, r.LastTick)
				}
			}
		}
	})
}

// stored returns data as a deflate stream of one uncompressed block.
func stored(data []byte) []byte {
	n := uint16(len(data))
	return append([]byte{1, byte(n), byte(n >> 8), byte(^n), byte(^n >> 8)}, data...)
}

// BenchmarkAnHour measures the worst case: eight players for an hour on the largest map.
func BenchmarkAnHour(b *testing.B) {
	m, err := maps.Generate(maps.Recipe{Seed: 1, Width: maps.MaxSide, Height: maps.MaxSide, Purpose: maps.Arena})
	if err != nil {
		b.Fatal(err)
	}
	setup := game.Setup{Mode: game.Deathmatch, Map: m, Teams: make([]game.Team, 8), TimeLimit: game.MaxTimeLimit, ScoreLimit: game.MaxScoreLimit}
	file := record(b, setup, 0, game.MaxTimeLimit*game.TicksPerSecond, 1).file
	r := mustDecode(b, file)
	b.Logf("%d ticks in %d bytes", r.LastTick, len(file))
	b.Run("open", func(b *testing.B) {
		for b.Loop() {
			mustDecode(b, file)
		}
	})
	b.Run("seek", func(b *testing.B) {
		for c := r.Play(); b.Loop(); {
			c.Seek(float64(r.LastTick - 1))
		}
	})
}
