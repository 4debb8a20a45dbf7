package host

import (
	"context"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"tankwar/ai"
	"tankwar/game"
	"tankwar/net/client"
	"tankwar/net/internal/succession"
	"tankwar/net/protocol"
)

// circleRate is the snapshots a second in a circle, and how often its players act.
const circleRate = 20

// circle is a room whose players are on machines of their own, on virtual time.
// Everything but the network is the real thing.
type circle struct {
	*testing.T
	net      *virtualNet
	dice     *rand.Rand
	password string
	machines []*machine
	retired  []*machine // runs that have ended
	insisted bool       // a player has overruled a quorum
	story    []string
	began    time.Time

	mu       sync.Mutex
	warnings []string
}

// machine is one run of the game, or of a server.
type machine struct {
	*client.Client // nil on a server

	name    string
	nic     *nic
	first   *Host // that it opened itself
	address string
	room    int // the index of the one that the test is about
	standby *Standby
	tokens  *keptTokens

	driver   *ai.Bot
	driving  *client.Match
	tick     uint32 // the newest that it has seen
	rewound  uint32 // the most ticks that it has lost at once since this was last cleared
	longest  time.Duration
	finished chan struct{}
}

type keptTokens struct {
	sync.Mutex
	tokens []string
}

func (k *keptTokens) Tokens() []string {
	k.Lock()
	defer k.Unlock()
	return slices.Clone(k.tokens)
}

func (k *keptTokens) Keep(token string) {
	k.Lock()
	defer k.Unlock()
	k.tokens = append(k.tokens, token)
}

// inCircle runs a test in a circle that has no machine yet.
func inCircle(t *testing.T, seed uint64, test func(*circle)) {
	synctest.Test(t, func(t *testing.T) {
		c := &circle{T: t, net: newVirtualNet(seed), dice: rand.New(rand.NewPCG(seed, 2)), began: time.Now()}
		defer c.disband()
		test(c)
		if i := slices.IndexFunc(c.warnings, func(w string) bool { return !strings.Contains(w, "reach") }); i >= 0 {
			t.Errorf("a host logged: %s", c.warnings[i])
		}
	})
}

func (c *circle) disband() {
	if c.Failed() {
		c.Log("\n" + strings.Join(c.story, "\n"))
		for _, m := range c.machines {
			c.Log(m.describe())
		}
	}
	for len(c.machines) > 0 {
		c.quit(c.machines[0])
	}
	for _, m := range c.retired {
		<-m.finished
	}
	time.Sleep(time.Minute) // for the last links to linger
}

func (c *circle) tell(format string, args ...any) {
	c.story = append(c.story, fmt.Sprintf("%6.2f ", time.Since(c.began).Seconds())+fmt.Sprintf(format, args...))
}

// Write takes a line of a host's log.
func (c *circle) Write(line []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.warnings = append(c.warnings, string(line))
	return len(line), nil
}

func (c *circle) logger() *slog.Logger {
	return slog.New(slog.NewTextHandler(c, &slog.HandlerOptions{Level: slog.LevelWarn}))
}

func (c *circle) newMachine(name string) *machine {
	number := byte(len(c.machines) + len(c.retired) + 1)
	m := &machine{name: name, tokens: &keptTokens{}, finished: make(chan struct{})}
	m.nic = &nic{net: c.net, ip: netip.AddrFrom4([4]byte{10, 0, 0, number}), delay: time.Duration(1+c.dice.IntN(15)) * time.Millisecond}
	m.standby = &Standby{Log: c.logger(), network: m.nic}
	c.machines = append(c.machines, m)
	return m
}

// serve starts a server.
func (c *circle) serve(config Config) *machine {
	m := c.newMachine("Ann")
	config.Standby, config.SnapshotRate, config.Password, config.Log, config.network = true, circleRate, c.password, c.logger(), m.nic
	h, err := New(config)
	if err != nil {
		c.Fatal(err)
	}
	addr, _ := h.Listen("")
	m.first, m.address = h, addr.String()
	return m
}

// host starts a game as the window does.
func (c *circle) host(config Config) *machine {
	config.Grow = true
	m := c.serve(config)
	m.Client = client.Local(m.first, c.configOf(m))
	c.await("the host's own welcome", time.Second, func() bool { return m.State() == client.Connected })
	return m
}

func (c *circle) configOf(m *machine) client.Config {
	return client.Config{
		Names: []string{m.name}, Password: c.password, Tokens: m.tokens, Standby: m.standby, DialAddress: m.nic.dialStream,
		Trace: client.Trace{Snapshot: func(_ int, gap time.Duration) { m.longest = max(m.longest, gap) }},
	}
}

// join brings a guest to whoever is hosting.
func (c *circle) join(name string, adjust ...func(*machine, *client.Config)) *machine {
	_, address := c.theHost().hosting()
	m := c.newMachine(name)
	config := c.configOf(m)
	for _, f := range adjust {
		f(m, &config)
	}
	m.Client = client.Dial(address, config)
	return m
}

// comeBack starts the game again on a machine whose run has ended.
func (c *circle) comeBack(old *machine) *machine {
	c.tell("%s comes back", old.name)
	side := c.theHost().nic.side
	return c.join(old.name, func(m *machine, config *client.Config) {
		m.nic.side, m.tokens, config.Tokens = side, old.tokens, old.tokens
	})
}

var guestNames = []string{"Bo", "Cy", "Di", "Ed", "Flo", "Gus"}

// gather brings so many guests, and waits until as many as can be are in line.
func (c *circle) gather(guests int) {
	for _, name := range guestNames[:guests] {
		c.join(name)
	}
	c.awaitLine(min(guests, maxStandbys))
}

func (c *circle) awaitLine(standbys int) {
	c.Helper()
	c.await("the standbys", 10*time.Second, func() bool {
		roll := c.theHost().roll()
		return len(roll.Line) == standbys && len(roll.Earlier) == 0
	})
	c.pass(succession.Beat) // for the roll to reach everyone
}

// start has everyone say that they are ready, and waits for play.
func (c *circle) start() {
	c.Helper()
	for _, m := range c.players() {
		m.SetReady(true)
	}
	c.pass(500 * time.Millisecond)
	for _, m := range c.players() {
		if m.Me().Leader {
			m.Start()
		}
	}
	c.awaitPlay(5 * time.Second)
}

func (c *circle) players() []*machine {
	return slices.DeleteFunc(slices.Clone(c.machines), func(m *machine) bool { return m.Client == nil })
}

// quit closes a program properly.
func (c *circle) quit(m *machine) {
	c.tell("%s ends", m.name)
	c.machines, c.retired = slices.DeleteFunc(c.machines, func(other *machine) bool { return other == m }), append(c.retired, m)
	if m.Client != nil {
		m.Close()
	}
	go func() {
		defer close(m.finished)
		if m.Client != nil {
			<-m.Done()
		}
		if m.first != nil {
			m.first.Close()
		}
		m.nic.kill()
	}()
}

func (c *circle) kill(m *machine) {
	c.tell("%s is killed", m.name)
	m.nic.kill()
	c.quit(m)
}

// split cuts these machines off from the others. With none it mends the net.
func (c *circle) split(apart ...*machine) {
	var names []string
	c.net.change(func() {
		for _, m := range slices.Concat(c.machines, c.retired) {
			if m.nic.side = 0; slices.Contains(apart, m) {
				m.nic.side, names = 1, append(names, m.name)
			}
		}
	})
	c.tell("cut off: %v", names)
}

func (c *circle) goOn(m *machine) {
	c.tell("%s says to go on", m.name)
	c.insisted = true
	m.GoOn()
}

// hosting returns the machine's host, if it has the room, and its address.
func (m *machine) hosting() (*Host, string) {
	if h, addr := m.standby.Host(); h != nil {
		return h, addr.String()
	}
	if m.first != nil && m.first.Hosting() {
		return m.first, m.address
	}
	return nil, ""
}

// inRoom looks into the machine's room, if it has one.
func (m *machine) inRoom(look func(*room)) {
	if h, _ := m.hosting(); h != nil {
		h.rooms[m.room].locked(func() { look(h.rooms[m.room]) })
	}
}

func (m *machine) role() (role succession.Role) {
	m.inRoom(func(r *room) {
		if r.office != nil {
			role = r.office.Role()
		}
	})
	return role
}

func (m *machine) roll() (roll succession.Roll) {
	m.inRoom(func(r *room) {
		if r.office != nil {
			roll = r.office.Roll()
		}
	})
	return roll
}

func (m *machine) describe() string {
	text := m.name
	if role := m.role(); role != "" {
		text += fmt.Sprintf(": %s %v", role, m.roll())
	}
	if m.Client != nil {
		text += fmt.Sprintf("; client %v %v at tick %d, %+v", m.State(), m.Err(), m.tick, m.Succession())
	}
	return text
}

// hosts returns the machines whose rooms run.
func (c *circle) hosts() []*machine {
	return slices.DeleteFunc(slices.Clone(c.machines), func(m *machine) bool { return m.role() != succession.Hosting })
}

// theHost returns the machine whose room runs or, before anyone has joined, the first.
func (c *circle) theHost() *machine { return append(c.hosts(), c.machines[0])[0] }

// step is one frame. At no time may there be two hosts, unless a player has asked for that.
func (c *circle) step() {
	c.Helper()
	for _, m := range c.players() {
		m.play()
	}
	time.Sleep(time.Second / circleRate)
	synctest.Wait()
	if hosts := c.hosts(); len(hosts) > 1 && !c.insisted {
		c.Fatalf("%s and %s are both hosting", hosts[0].name, hosts[1].name)
	}
}

func (m *machine) play() {
	var keys game.Input
	if match := m.Match(); match != nil && match.View != nil && len(match.Seats) > 0 {
		if match != m.driving {
			m.driving, m.driver, m.tick = match, ai.NewBot(match.Rules, match.Seats[0], game.Hard, 1), 0
		}
		keys = m.driver.Drive(match.View, match.Terrain)
	}
	for range game.TicksPerSecond / circleRate {
		m.Update(keys)
	}
	if match := m.Match(); match != nil && match.View != nil && (match == m.driving || len(match.Seats) == 0) {
		m.rewound, m.tick = max(m.rewound, m.tick-min(m.tick, match.View.Tick)), match.View.Tick
	}
}

func (c *circle) pass(d time.Duration) {
	c.Helper()
	for end := time.Now().Add(d); time.Now().Before(end); {
		c.step()
	}
}

func (c *circle) await(what string, limit time.Duration, done func() bool) {
	c.Helper()
	for end := time.Now().Add(limit); !done(); c.step() {
		if time.Now().After(end) {
			c.Fatalf("no sign of %s within %v", what, limit)
		}
	}
}

// together reports whether there is one host, and these players are connected to it.
func (c *circle) together(players ...*machine) (all bool) {
	hosts := c.hosts()
	if len(hosts) != 1 {
		return false
	}
	hosts[0].inRoom(func(r *room) {
		all = !slices.ContainsFunc(players, func(m *machine) bool {
			p := r.player(m.Me().ID)
			return m.State() != client.Connected || p == nil || p.member.peer == nil || p.member.away || m.Network().Silence > time.Second/4
		})
	})
	return all
}

// awaitPlay waits until these players, or else all, see one host's match go on.
func (c *circle) awaitPlay(limit time.Duration, players ...*machine) {
	c.Helper()
	if players == nil {
		players = c.players()
	}
	c.await("play", limit, func() bool {
		return c.together(players...) && !slices.ContainsFunc(players, func(m *machine) bool { return m.tick == 0 })
	})
}

// seats returns who has which seat, as a player sees it.
func (m *machine) seats() (ids []protocol.PlayerID) {
	for _, p := range m.Match().Roster {
		ids = append(ids, p.ID)
	}
	return ids
}

// onlyOneWay makes a guest like a browser whose page came from the host.
func onlyOneWay(address string) func(*machine, *client.Config) {
	return func(m *machine, config *client.Config) {
		config.Standby, config.DialAddress = nil, nil
		config.Dial = func(ctx context.Context) (net.Conn, error) { return m.nic.dialStream(ctx, address) }
	}
}

func noOffer(_ *machine, config *client.Config) { config.Standby = nil }
