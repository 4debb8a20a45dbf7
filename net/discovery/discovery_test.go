package discovery

import (
	"fmt"
	"io"
	"net"
	"net/netip"
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"tankwar/game"
	"tankwar/net/internal/netns"
	"tankwar/net/protocol"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func announce(t *testing.T, n Network, name, address string) *Announcer {
	a, err := n.Announce(netip.MustParseAddrPort(address), func() *protocol.Rooms {
		return &protocol.Rooms{Version: 1, Name: name, Rooms: []protocol.RoomInfo{
			{Mode: game.Classic, Map: "full", Players: 2, Seats: 2},
			{Mode: game.Teams, Map: "divide", Phase: "lobby", Players: 3, Seats: 8},
		}}
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(a.Close)
	return a
}

// await waits until the list, written as "name address, ...", matches want.
func await(t *testing.T, list func() []Game, want string) []Game {
	t.Helper()
	var got string
	for deadline := time.Now().Add(30 * time.Second); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		var entries []string
		games := list()
		for _, g := range games {
			entries = append(entries, fmt.Sprint(g.Name, " ", g.Address))
		}
		got = strings.Join(entries, ", ")
		if regexp.MustCompile("^" + want + "$").MatchString(got) {
			return games
		}
	}
	t.Fatalf("found %q, want %q", got, want)
	return nil
}

func TestFindsEachGameOnceAcrossInterfaces(t *testing.T) {
	t.Parallel()
	if !netns.Isolate(t) {
		return
	}
	if role := netns.Role(); role != "" {
		announce(t, Network{}, role, "[::]:4000")
		if role == "a" {
			announce(t, Network{}, "a2", "10.2.0.2:4001")
			announce(t, Network{}, "hidden", "127.0.0.1:4002")
			announce(t, Network{LoopbackOnly: true}, "confined", "[::]:4003")
		}
		_, _ = io.Copy(io.Discard, os.Stdin)
		return
	}
	netns.Machine(t, "a", netns.Cable{Here: "10.1.0.1/24", There: "10.1.0.2/24"}, netns.Cable{Here: "10.2.0.1/24", There: "10.2.0.2/24"})
	netns.Machine(t, "b", netns.Cable{Here: "192.168.7.1/22", There: "192.168.5.9/22"})
	netns.Machine(t, "v6", netns.Cable{Here: "fd00::1/64", There: "fd00::2/64"})
	announce(t, Network{}, "mine", "127.0.0.1:21441")

	s := Network{}.Search()
	defer s.Close()
	games := await(t, s.Games, `a 10\.[12]\.0\.2:4000, a2 10\.2\.0\.2:4001, b 192\.168\.5\.9:4000, mine 127\.0\.0\.1:21441, v6 \[f\S+\]:4000`)
	for _, g := range games {
		summary := Summary{Version: 1, Name: g.Name, Mode: "teams", Map: "divide", Phase: "lobby", Players: 5, Seats: 10, Rooms: 2}
		if g.Summary != summary || g.Latency <= 0 {
			t.Errorf("found %+v", g)
		}
	}

	await(t, func() []Game {
		games, err := Network{LoopbackOnly: true}.Find(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		return games
	}, `mine 127\.0\.0\.1:21441`)
}

func TestAnswersOnlyAFullQuestionFromANeighbour(t *testing.T) {
	t.Parallel()
	if !netns.Isolate(t) {
		return
	}
	// The longest answer there is: every character needs a six-byte escape.
	announce(t, Network{}, strings.Repeat("<", 500), "127.0.0.1:4000")
	netns.Run(t, "ip address add 10.9.9.9/32 dev lo")
	ask := func(from string, packet []byte) *net.UDPConn {
		conn, err := net.DialUDP("udp", &net.UDPAddr{IP: net.ParseIP(from)}, &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1), Port: DefaultPort})
		if err == nil {
			_, err = conn.Write(packet)
		}
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { conn.Close() })
		return conn
	}
	full := question{Nonce: 1}.encode()
	unanswered := map[string]*net.UDPConn{
		"short":        ask("127.0.0.1", full[:questionSize-1]),
		"junk":         ask("127.0.0.1", make([]byte, questionSize)),
		"other subnet": ask("10.9.9.9", full),
	}
	buf := make([]byte, 4096)
	if n, err := ask("127.0.0.1", full).Read(buf); err != nil || n > len(full) {
		t.Errorf("an answer of %d bytes to %d: %v", n, len(full), err)
	}
	for name, conn := range unanswered { // any answer would have come before that one
		_ = conn.SetReadDeadline(time.Now().Add(20 * time.Millisecond))
		if _, err := conn.Read(buf); err == nil {
			t.Errorf("%s: answered", name)
		}
	}
}

func TestListIsBoundedAndForgets(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := &Search{asked: map[uint32]time.Time{}, seen: map[uint32]sighting{}}
		source, nonce := netip.MustParseAddr("10.0.0.1"), s.newQuestion().Nonce
		s.hear(answer{Nonce: nonce + 1, Port: 1}.encode(), source)
		if len(s.Games()) != 0 {
			t.Error("listed an answer that nobody asked for")
		}
		for id := range uint32(2 * maxGames) {
			s.hear(answer{Nonce: nonce, ID: id, Port: 1}.encode(), source)
		}
		if n := len(s.Games()); n != maxGames {
			t.Errorf("%d games", n)
		}
		time.Sleep(forgetAfter + 1)
		if s.newQuestion(); len(s.Games()) != 0 {
			t.Error("silent games are still listed")
		}
	})
}

func TestFormatIsPinned(t *testing.T) {
	const golden = `VK_HERE {"nonce":7,"id":9,"port":21441,"host":"10.0.0.2","version":1,"name":"Ann","password":true,` +
		`"mode":"teams","map":"divide","phase":"lobby","players":3,"seats":8,"rooms":1}`
	if a, ok := decodeAnswer([]byte(golden)); !ok || string(a.encode()) != golden {
		t.Errorf("answer: %s", a.encode())
	}
	if got := string(question{Nonce: 7}.encode()); got != fmt.Sprintf("%-1024s", `VK_FIND {"nonce":7}`) {
		t.Errorf("question: %q", got)
	}
}

func FuzzPackets(f *testing.F) {
	f.Add(question{Nonce: 1}.encode())
	f.Add([]byte(`VK_HERE {"port":1,"name":"a\u001b[2J\n","players":-4}`))
	f.Fuzz(func(t *testing.T, packet []byte) {
		if _, ok := decodeQuestion(packet); ok && len(packet) < questionSize {
			t.Error("took a short question")
		}
		a, ok := decodeAnswer(packet)
		if !ok {
			return
		}
		if strings.ContainsAny(a.Name+a.Map+a.Mode+a.Phase, "\x00\x1b\r\n") || a.Players < 0 {
			t.Errorf("unsafe to show: %+v", a)
		}
		if again, ok := decodeAnswer(a.encode()); !ok || !reflect.DeepEqual(again, a) {
			t.Errorf("%+v came back as %+v", a, again)
		}
	})
}
