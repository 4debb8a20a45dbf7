package protocol

import (
	"bytes"
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"tankwar/game"
	"tankwar/maps"
)

// everyMessage returns each message with all of its fields set, by sender.
func everyMessage() (client, host []Message) {
	ground := maps.New(5, 5)
	ground.Name, ground.Cells[12] = "Yard", maps.Base
	data := PackMap(ground)
	settings := Settings{Mode: game.Teams, Difficulty: game.Hard, Seats: 4, ScoreLimit: 10, TimeLimit: 300, Stage: 2, Fill: true}
	ada := Player{ID: 1, Name: "Ada", Seat: 0, Ready: true, Leader: true, Away: true, Latency: 12}
	bot := Player{ID: 2, Name: "Anvil", Colour: 1, Team: 1, Seat: 1, Bot: true, Skill: game.Easy}
	eve := Player{ID: 3, Name: "Eve", Seat: game.NoSlot, Watching: true}
	rules := game.Rules{
		Mode: game.Bases, Difficulty: game.Hard, Width: 5, Height: 5, Teams: []game.Team{0, 1},
		EnemySlots: 4, SeatShots: 2, EnemyShots: 8, PickupSlots: 2, PlayerHP: 2, TopScore: 127,
		ScoreLimit: 10, TimeLimit: 300, Stage: 2, Stages: 12, Banners: []string{"Go"}, Bases: []game.BaseSite{{X: 2, Y: 2, Team: 1}},
	}
	result := Result{NextStage: 3, Seconds: 10, Outcome: game.Outcome{Result: game.Won, BaseFell: true, Ticks: 900, Seats: []game.Tally{{
		Carry: game.Carry{Score: 100, Lives: 3, Gun: 1}, Shots: 9, Deaths: 1,
		Kills: map[game.Kind]int{game.Scout: 1}, Points: map[game.Kind]int{game.Scout: 100},
	}}}}
	client = []Message{
		&Hello{Version: Version, Names: []string{"Ada"}, Watch: true, Room: 2, Password: Prove("sesame", [32]byte{1}), Rejoin: Prove("TOKEN", [32]byte{1})},
		&ListRooms{}, &Bye{}, &SetReady{Ready: true}, &SetWatching{Watching: true},
		&Configure{Settings: &settings, Map: data},
		&EditPlayer{Player: 2, Team: new(game.Team(0)), Colour: new(Colour(5)), Skill: new(game.Hard)},
		&AddBot{Skill: game.Easy}, &Kick{Player: 2}, &Begin{}, &NextBegin{}, &ToLobby{},
		&MapLoaded{Match: 7, Checksum: data.Checksum}, &Resync{}, &Pause{}, &Resume{}, &Chat{Text: "你好", Team: true},
		&Vote{Offer: 2},
	}
	host = []Message{
		&Welcome{Version: Version, Room: 2, Players: []PlayerID{1}, Token: "TOKEN", SnapshotRate: 60},
		&Rooms{Version: Version, Name: "Attic", Password: true, Rooms: []RoomInfo{{1, Playing, game.Raid, "Yard", 2, 4, 1, ""}}},
		&Error{Code: RoomFull, Text: "The room is full.", Fatal: true},
		&Notice{Code: Joined, Name: "Eve", Text: "Eve joined."},
		&Lobby{Name: "Attic", Room: 2, Phase: Loading, Settings: settings, Map: "Yard", Players: []Player{ada, bot, eve}, StartAt: 2, Password: true},
		&Preview{Map: data}, &Latencies{Millis: map[PlayerID]int{1: 12}},
		&Match{ID: 7, Rules: rules, Map: *data, Roster: []Player{ada, bot}},
		&Begin{}, &NextBegin{}, &Pause{By: "Ada", Seconds: 30}, &Resume{By: "Ada"}, &Cue{Sound: BossArrives},
		&Wins{result}, &Lose{result}, &Chat{From: 1, Name: "Ada", Text: "你好", Team: true},
	}
	return client, host
}

// The files hold protocol version 1. A line in them may gain a field, and a file
// a line; any other change needs a new Version.
func TestControlLinesArePinned(t *testing.T) {
	client, host := everyMessage()
	for _, side := range []struct {
		file     string
		messages []Message
		verbs    vocabulary
	}{{"testdata/from_client.txt", client, fromClient}, {"testdata/from_host.txt", host, fromHost}} {
		pinned, err := os.ReadFile(side.file)
		if err != nil {
			t.Fatal(err)
		}
		lines := strings.Split(strings.TrimSpace(string(pinned)), "\n")
		if len(lines) != len(side.verbs) || len(side.messages) != len(side.verbs) {
			t.Fatalf("%s: %d lines and %d samples for %d verbs", side.file, len(lines), len(side.messages), len(side.verbs))
		}
		for i, message := range side.messages {
			if got := string(Marshal(message)); got != strings.TrimSpace(lines[i]) {
				t.Errorf("%s:%d:\n got %s\nwant %s", side.file, i+1, got, lines[i])
			}
			if got, err := side.verbs.parse([]byte(lines[i])); err != nil || !reflect.DeepEqual(got, message) {
				t.Errorf("%s:%d: read %+v, %v, want %+v", side.file, i+1, got, err, message)
			}
		}
	}
}

func TestLaterReleasesMayAddVerbsAndFields(t *testing.T) {
	if _, err := ParseFromHost([]byte(`VK_DANCE {"with":"Ada"}`)); !errors.Is(err, ErrUnknownVerb) {
		t.Errorf("got %v, want ErrUnknownVerb", err)
	}
	got, err := ParseFromClient([]byte(`VK_READY {"ready":true,"mood":[1,2]}`))
	if err != nil || !reflect.DeepEqual(got, &SetReady{Ready: true}) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestValuesOutOfRangeAreRefused(t *testing.T) {
	_, host := everyMessage()
	var honest strings.Builder
	for _, message := range host {
		honest.Write(append(Marshal(message), '\n'))
	}
	for _, lie := range [][2]string{
		{`"snapshot_rate":60`, `"snapshot_rate":0`},
		{`"players":[1]`, `"players":[]`},
		{`"players":[1]`, `"players":[1,2,3,4,5]`},
		{`"colour":1`, `"colour":16`},
		{`"team":1,"seat"`, `"team":-1,"seat"`},
		{`"seat":1`, `"seat":16`},
		{`"mode":"bases"`, `"mode":"chess"`},
		{`"enemy_shots":8`, `"enemy_shots":1000000000`},
		{`"hard","width":5`, `"hard","width":6`},
		{`"Yard","width":5`, `"Yard","width":-5`},
		{`"cells":"AQEB`, `"cells":"AgEB`},
		{`"cells":"AQEB`, `"cells":"`},
		{`"teams":[0,1]`, `"teams":[0,1,0]`},
		{`"seconds":30`, `"seconds":-1`},
		{`"winner":0`, `"winner":99`},
		{`"Eve joined."`, "\"\xff\""},
	} {
		var told int
		for line := range strings.Lines(honest.String()) {
			if strings.Contains(line, lie[0]) {
				told++
				if _, err := ParseFromHost([]byte(strings.Replace(line, lie[0], lie[1], 1))); err == nil {
					t.Errorf("%s was accepted in %s", lie[1], line)
				}
			}
		}
		if told == 0 {
			t.Errorf("no sample has %s", lie[0])
		}
	}
}

func TestClean(t *testing.T) {
	for text, want := range map[string]string{
		"  Ada\t":           "Ada",
		"a\r\nb":            "a  b",
		"\x1b[1m\x00\u009b": "[1m",
		"a\u202eb\u200bc":   "abc",
		"一二三四五六":            "一二三四五",
		"abcd efg":          "abcd",
	} {
		if got := Clean(text, 5); got != want {
			t.Errorf("Clean(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestAProofFitsOneSecretAndOneConnection(t *testing.T) {
	proof := Prove("sesame", [32]byte{1})
	if bytes.Equal(proof, Prove("Sesame", [32]byte{1})) || bytes.Equal(proof, Prove("sesame", [32]byte{2})) {
		t.Error("it fits another")
	}
}

func FuzzControlLine(f *testing.F) {
	client, host := everyMessage()
	for _, message := range append(client, host...) {
		f.Add(Marshal(message))
		f.Add(bytes.ReplaceAll(Marshal(message), []byte(`":"`), []byte(`":"\u001b`)))
		f.Add(bytes.ReplaceAll(Marshal(message), []byte(`Ada`), []byte(`\u202e\n`)))
	}
	f.Fuzz(func(t *testing.T, line []byte) {
		if message, err := ParseFromHost(line); err == nil {
			checkTexts(t, reflect.ValueOf(message))
		}
		for _, parse := range []func([]byte) (Message, error){ParseFromClient, ParseFromHost} {
			message, err := parse(line)
			if err != nil {
				continue
			}
			again := Marshal(message)
			if message, err = parse(again); err != nil || !bytes.Equal(Marshal(message), again) {
				t.Errorf("%s does not survive a second reading: %v", again, err)
			}
		}
	})
}

// checkTexts fails if any string in v could disturb a screen or a log.
func checkTexts(t *testing.T, v reflect.Value) {
	switch v.Kind() {
	case reflect.String:
		if s := v.String(); !utf8.ValidString(s) || strings.ContainsFunc(s, func(r rune) bool { return !unicode.IsPrint(r) }) {
			t.Errorf("the %v %q is not clean", v.Type(), s)
		}
	case reflect.Pointer:
		checkTexts(t, v.Elem())
	case reflect.Slice:
		for i := range v.Len() {
			checkTexts(t, v.Index(i))
		}
	case reflect.Struct:
		for i := range v.NumField() {
			checkTexts(t, v.Field(i))
		}
	}
}
