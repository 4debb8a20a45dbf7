package host

import (
	"bytes"
	"context"
	"net"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"time"

	"tankwar/game"
	"tankwar/game/script"
	"tankwar/maps"
	"tankwar/net/client"
	"tankwar/net/internal/direct"
	"tankwar/net/internal/succession"
	"tankwar/net/protocol"
	"tankwar/net/replay"
)

// endless is a match that outlasts any test.
var endless = Config{Setup: game.Setup{Mode: game.Deathmatch, ScoreLimit: 99, TimeLimit: 1800, Seed: 5}}

// inMatchOf runs a test in a match between a hosting player and so many guests.
func inMatchOf(t *testing.T, guests int, test func(c *circle, host *machine)) {
	t.Parallel()
	inCircle(t, 1, func(c *circle) {
		host := c.host(endless)
		c.gather(guests)
		c.start()
		c.pass(time.Second)
		test(c, host)
	})
}

// checkLoss holds the players to a gap between snapshots and to so many ticks lost.
func (c *circle) checkLoss(gap time.Duration, ticks uint32, players ...*machine) {
	c.Helper()
	for _, m := range players {
		if m.longest > gap || m.rewound > ticks || m.Network().Desyncs > 0 {
			c.Errorf("%s had a gap of %v, lost %d ticks and had %d desyncs", m.name, m.longest, m.rewound, m.Network().Desyncs)
		}
		m.longest, m.rewound = 0, 0
	}
}

func (m *machine) logged(code protocol.Code) *client.Line {
	if i := slices.IndexFunc(m.Log(), func(l client.Line) bool { return l.Code == code }); i >= 0 {
		return &m.Log()[i]
	}
	return nil
}

func TestTheMatchGoesOnDownToTheLastPlayer(t *testing.T) {
	for name, way := range map[string]struct {
		leave func(*circle, *machine)
		gap   time.Duration
		ticks uint32
	}{
		"quit":   {(*circle).quit, 500 * time.Millisecond, 0},
		"killed": {(*circle).kill, 1500 * time.Millisecond, game.TicksPerSecond},
	} {
		t.Run(name, func(t *testing.T) {
			inMatchOf(t, 4, func(c *circle, host *machine) {
				seats := host.seats()
				for changes := 1; len(c.machines) > 1; changes++ {
					way.leave(c, c.theHost())
					c.pass(way.gap)
					c.awaitPlay(time.Second)
					c.checkLoss(way.gap, way.ticks, c.machines...)
					for _, m := range c.machines {
						if n := m.Network(); n.HostChanges != changes || n.Rejoins != 0 || !slices.Equal(m.seats(), seats) {
							c.Fatalf("after %d changes, %s has %+v and the seats %v", changes, m.name, n, m.seats())
						}
					}
					c.awaitLine(len(c.machines) - 1)
				}
			})
		})
	}
}

func TestASilentHostIsReplacedAndReturnsAsAGuest(t *testing.T) {
	inMatchOf(t, 4, func(c *circle, host *machine) {
		guests, id := slices.Clone(c.machines[1:]), host.Me().ID
		c.split(host)
		c.pass(4 * time.Second)
		c.awaitPlay(0, guests...)
		c.checkLoss(4*time.Second, game.TicksPerSecond, guests...)
		c.await("the question", 5*time.Second, func() bool { return host.Succession().Asked })
		if p := guests[0].Lobby().Players[0]; p.ID != id || !p.Away {
			t.Errorf("the old host is %+v", p)
		}
		c.pass(20 * time.Second)
		c.split()
		c.awaitPlay(10 * time.Second)
		if host.first.Hosting() || host.Me().ID != id || host.Me().Leader || host.logged(protocol.NewHost).Name != c.theHost().name {
			t.Errorf("the old host is %+v", host.Me())
		}
	})
}

func TestAHostCanHandOverAndStayAndTakeOverAgain(t *testing.T) {
	inMatchOf(t, 1, func(c *circle, host *machine) {
		for _, next := range []*machine{c.machines[1], host, c.machines[1]} {
			h, address := c.theHost().hosting()
			if c.theHost().Succession().Next != next.name || !h.HandOver() {
				c.Fatal("it could not hand over")
			}
			c.pass(500 * time.Millisecond)
			c.awaitPlay(0)
			c.checkLoss(500*time.Millisecond, 0, c.machines...)
			if c.theHost() != next || !next.Me().Leader {
				c.Fatalf("%s is hosting", c.theHost().name)
			}
			late := client.Dial(address, client.Config{DialAddress: next.nic.dialStream})
			c.await("the signpost", time.Second, func() bool { late.Update(); return late.Err() != nil })
			if _, there := next.hosting(); !strings.Contains(late.Err().Text, there) && late.Err().Code != protocol.NoListener {
				t.Errorf("a latecomer was told: %v", late.Err())
			}
			c.awaitLine(1)
		}
	})
}

// A link that is closed drops its letters that are still on their way by UDP, and the last says that the host has retired.
func TestARetiredHostLeavesItToItsVotersToHangUp(t *testing.T) {
	const delay = 2 * succession.Beat // so that answers come before the voter can know
	inMatchOf(t, 1, func(c *circle, host *machine) {
		guest := c.machines[1]
		c.net.change(func() { guest.nic.delay = delay })
		c.pass(2 * time.Second)
		var wire *voterWire
		host.inRoom(func(r *room) { wire = r.office.wires[r.office.Roll().Line[0].Voter] })
		if !host.first.HandOver() {
			c.Fatal("it could not hand over")
		}
		c.pass(delay)
		select {
		case <-wire.ended:
			c.Error("the host has hung up")
		default:
		}
		c.awaitPlay(5 * time.Second)
	})
}

func TestTheOldHostGetsItsTankBack(t *testing.T) {
	for name, leave := range map[string]func(*circle, *machine){"quit": (*circle).quit, "killed": (*circle).kill} {
		t.Run(name, func(t *testing.T) {
			inMatchOf(t, 2, func(c *circle, host *machine) {
				me := host.Me()
				leave(c, host)
				c.pass(8 * time.Second)
				var driven bool
				c.theHost().inRoom(func(r *room) { driven = r.match.bots[me.Seat] != nil })
				back := c.comeBack(host)
				c.awaitPlay(2 * time.Second)
				if now := back.Me(); !driven || now.ID != me.ID || now.Seat != me.Seat {
					t.Errorf("%+v came back as %+v; a bot drove: %v", me, now, driven)
				}
			})
		})
	}
}

func TestBadWiFiMakesNoSecondHost(t *testing.T) {
	for _, guests := range []int{1, 2, 4} {
		t.Run("", func(t *testing.T) {
			inMatchOf(t, guests, func(c *circle, host *machine) {
				first := c.named(host.Succession().Next)
				c.split(first)
				c.pass(10 * time.Second)
				if !first.Succession().Asked || c.theHost() != host {
					t.Errorf("it was not asked: %+v", first.Succession())
				}
				c.checkLoss(time.Second/4, 0, host)
				c.split()
				c.awaitPlay(10 * time.Second)
				if first.Succession().Asked || first.Network().HostChanges != 0 {
					t.Errorf("it is left with %+v", first.Succession())
				}
			})
		})
	}
}

func (c *circle) named(name string) *machine {
	m := first(c.machines, func(m *machine) bool { return m.name == name })
	if m == nil {
		c.Fatalf("nobody is called %q", name)
	}
	return m
}

func TestInASplitOnlyTheLargerSideGoesOn(t *testing.T) {
	for withHost := 1; withHost <= 2; withHost++ {
		t.Run("", func(t *testing.T) {
			inMatchOf(t, 4, func(c *circle, _ *machine) {
				near, far := slices.Clone(c.machines[:1+withHost]), slices.Clone(c.machines[1+withHost:])
				larger, smaller := near, far
				if len(far) > len(near) {
					larger, smaller = far, near
				}
				c.split(far...)
				c.pass(6 * time.Second)
				c.awaitPlay(0, larger...)
				for _, m := range smaller {
					if !m.Succession().Waiting {
						t.Errorf("%s is not waiting", m.name)
					}
				}
				c.split()
				c.awaitPlay(10 * time.Second)
				if !slices.Contains(larger, c.theHost()) {
					t.Errorf("%s ends up hosting", c.theHost().name)
				}
			})
		})
	}
}

func TestAPlayerWhoGoesOnAloneIsTakenBack(t *testing.T) {
	inMatchOf(t, 2, func(c *circle, host *machine) {
		alone := c.machines[2]
		c.split(alone)
		c.await("the question", 6*time.Second, func() bool { return alone.Succession().Asked })
		c.goOn(alone)
		c.pass(10 * time.Second)
		if len(c.hosts()) != 2 || alone.Network().Silence > time.Second {
			t.Fatal("its match does not go on")
		}
		c.split()
		c.awaitPlay(15 * time.Second)
		if c.theHost() != host || host.rewound > 0 {
			t.Errorf("%s ends up hosting", c.theHost().name)
		}
		c.awaitLine(2)
	})
}

func TestTwoHostsMeetIfEitherKnowsWhereTheOtherIs(t *testing.T) {
	inMatchOf(t, 2, func(c *circle, ann *machine) {
		ann.first.HandOver()
		c.await("the next host", time.Second, func() bool { return len(c.hosts()) == 1 })
		second := c.theHost()
		apart := first(c.machines, func(m *machine) bool { return m != ann && m != second })
		second.inRoom(func(r *room) { r.members[0].restsUntil = time.Now().Add(3 * time.Second) })
		c.pass(2 * time.Second)
		c.split(apart) // before Ann stands by, at a new port
		c.pass(10 * time.Second)
		c.kill(second)
		c.goOn(apart)
		c.pass(time.Second)
		if len(c.hosts()) != 2 {
			c.Fatal("they are not both hosting")
		}
		c.split()
		if c.awaitPlay(20 * time.Second); c.theHost() != ann {
			t.Error("the match that had gone further was given up")
		}
	})
}

func TestAStandbyThatOthersCannotReachOrThatDiffersIsPassedOver(t *testing.T) {
	inMatchOf(t, 3, func(c *circle, host *machine) {
		c.pass(game.CountdownTicks * tick) // until then, keys do nothing
		differs := c.named(host.Succession().Next)
		h := differs.standby.host
		h.rooms[0].locked(func() {
			h.rooms[0].office.mirror.runner.World().Step(&game.Inputs{0: game.KeyUp | game.KeyFire, 1: game.KeyLeft | game.KeyFire})
		})
		c.awaitLine(2)
		if len(c.warnings) != 1 {
			t.Errorf("the host logged %q", c.warnings)
		}
		c.warnings = nil

		walled := c.named(host.Succession().Next)
		c.net.change(func() { walled.nic.walled = true })
		late := []*machine{c.join("Xu", noOffer), c.join("Yo", noOffer), c.join("Zed", noOffer)}
		c.awaitPlay(2*time.Second, late...)
		c.awaitLine(1)
		c.kill(host)
		c.pass(time.Second)
		c.awaitPlay(time.Second)
		if next := c.theHost(); next == differs || next == walled {
			t.Errorf("%s took over", next.name)
		}
	})
}

// state returns all that a room would carry, but for what belongs to its host.
func (m *machine) state() (state []byte) {
	m.inRoom(func(r *room) {
		c := r.carried()
		c.Deadline, c.HostTokens, c.Bans = time.Time{}, nil, slices.Clone(c.Bans)
		for i := range c.Bans {
			c.Bans[i].Until = time.Time{}
		}
		for i := range c.Members {
			c.Members[i].Door, c.Members[i].LostAt, c.Members[i].Address = nil, time.Time{}, netip.Addr{}
		}
		if c.Match != nil {
			c.Match.PausedUntil = time.Time{}
		}
		state = slices.Concat(encode(c), encode(r.plan.carried()), encode(r.preview))
	})
	return state
}

// passOn has the host hand over, and checks that the room is as it was.
func (c *circle) passOn(during string) {
	c.Helper()
	c.awaitLine(len(c.machines) - 1)
	old := c.theHost()
	h, _ := old.hosting()
	old.inRoom(func(r *room) {
		for _, m := range r.members {
			r.relayDoor(m) // or its own player gets one as it stands by, sooner or later than the comparison
		}
	})
	before := old.state()
	h.HandOver()
	c.await("the next host", time.Second, func() bool { return len(c.hosts()) == 1 })
	if after := c.theHost().state(); !bytes.Equal(before, after) {
		c.Errorf("%s, the room\n%s\nbecame\n%s", during, before, after)
	}
	c.await("everyone", time.Second, func() bool { return c.together(c.machines...) })
}

func (c *circle) awaitPhase(phase protocol.Phase, limit time.Duration) {
	c.Helper()
	c.await(string(phase), limit, func() bool {
		return !slices.ContainsFunc(c.players(), func(m *machine) bool { return m.Lobby().Phase != phase })
	})
}

func TestEveryModeGoesOn(t *testing.T) {
	t.Parallel()
	for _, mode := range game.Modes() {
		inCircle(t, 1, func(c *circle) {
			c.host(Config{Setup: game.Setup{Mode: mode, Seed: 3}})
			c.gather(1)
			c.start()
			c.pass(6 * time.Second)
			c.passOn(mode.String())
			c.awaitLine(1) // the successor's match is proved equal in its turn
		})
	}
}

func TestAPartyGoesOnInEveryPhase(t *testing.T) {
	t.Parallel()
	inCircle(t, 1, func(c *circle) {
		c.host(Config{Party: 2, Setup: game.Setup{TimeLimit: 10, Seed: 3}})
		c.gather(2)
		c.passOn("in the lobby")
		c.start()
		c.machines[0].Pause()
		c.passOn("in a pause")
		if c.machines[2].Match().Pause == nil {
			t.Error("the pause is over")
		}
		c.machines[1].Resume()
		c.awaitPhase(protocol.AtResults, 5*time.Minute)
		c.machines[0].Vote(2)
		c.passOn("during the vote")
		c.awaitPhase(protocol.Playing, voteTime+revealTime+time.Second)
		c.awaitPhase(protocol.AtResults, 5*time.Minute)
		c.passOn("on the podium")
		for _, m := range c.machines {
			if party := m.Party(); !party.Over() || m.Match().Result == nil || party.Standings[0].Matches != 2 {
				t.Errorf("%s has %+v", m.name, party)
			}
		}
	})
}

func TestACampaignRunGoesOn(t *testing.T) {
	t.Parallel()
	inCircle(t, 1, func(c *circle) {
		c.host(Config{Setup: game.Setup{Mode: game.Campaign, Difficulty: game.Easy, Seed: 3}})
		c.gather(1)
		c.start()
		c.awaitPhase(protocol.AtResults, 10*time.Minute)
		before := c.machines[0].Lobby().Run
		c.passOn("between stages")
		c.start()
		c.awaitPhase(protocol.Playing, time.Second)
		c.passOn("in the next match")
		if run := c.machines[0].Lobby().Run; run.ID != before.ID || run.Stage != before.Stage || run.Totals != before.Totals || run.Totals == (protocol.RunTotals{}) {
			t.Errorf("the run %+v became %+v", before, run)
		}
	})
}

func TestAPlayersOwnMapAndScriptGoOn(t *testing.T) {
	t.Parallel()
	stage, err := script.Parse("own", strings.NewReader("wait, , 600\nadd, scout, 60"))
	if err != nil {
		t.Fatal(err)
	}
	ground, _ := maps.Builtin(game.Classic.DefaultMap())
	inCircle(t, 1, func(c *circle) {
		host := c.host(Config{})
		if err := host.first.Choose(game.Setup{Map: ground, Script: stage}); err != nil {
			t.Fatal(err)
		}
		c.gather(1)
		c.start()
		c.passOn("before the scout")
		if left := host.Match().View.EnemiesLeft; left != 1 {
			t.Errorf("%d enemies are to come", left)
		}
	})
}

func TestThePasswordAndBansHoldUnderTheSuccessor(t *testing.T) {
	t.Parallel()
	inCircle(t, 1, func(c *circle) {
		host := c.host(endless)
		c.gather(3)
		c.password = "sesame"
		host.first.SetPassword(c.password)
		pest := c.machines[3]
		host.Kick(pest.Me().ID)
		c.pass(time.Second)
		c.quit(pest)
		c.kill(host)
		c.pass(time.Second)
		for code, m := range map[protocol.Code]*machine{
			protocol.Kicked:        c.comeBack(pest),
			protocol.WrongPassword: c.join("Eve", func(_ *machine, config *client.Config) { config.Password = "guess" }),
		} {
			if c.pass(time.Second); m.Err() == nil || m.Err().Code != code {
				t.Errorf("%s got %v", m.name, m.Err())
			}
		}
		friend := c.join("Fay")
		c.await("a friend's welcome", time.Second, func() bool { return friend.State() == client.Connected })
	})
}

func TestEachPlayersReplayIsOneFile(t *testing.T) {
	t.Parallel()
	store := &replay.Store{Dir: t.TempDir()}
	inCircle(t, 1, func(c *circle) {
		host := c.host(endless)
		c.join("Bo", func(_ *machine, config *client.Config) { config.Replays = store })
		c.awaitLine(1)
		c.start()
		c.pass(5 * time.Second)
		c.kill(host)
		c.pass(5 * time.Second)
	})
	replays, err := store.List()
	if err != nil || len(replays) != 1 {
		t.Fatalf("the replays are %+v: %v", replays, err)
	}
	if summary, err := store.Summarise(replays[0].Path); err != nil || summary.LastTick < 9*game.TicksPerSecond {
		t.Errorf("the replay ends at tick %d: %v", summary.LastTick, err)
	}
}

func TestWhoeverCannotFollowIsToldWhereTheMatchWent(t *testing.T) {
	for name, leave := range map[string]func(*circle, *machine){"quit": (*circle).quit, "killed": (*circle).kill} {
		t.Run(name, func(t *testing.T) {
			inMatchOf(t, 1, func(c *circle, host *machine) {
				browser := c.join("Web", onlyOneWay(host.address))
				c.awaitPlay(time.Second)
				c.awaitLine(1)
				me := browser.Me()
				leave(c, host)
				c.await("the end", 5*time.Second, func() bool { return browser.State() == client.Closed })
				_, there := c.theHost().hosting()
				if s := browser.Succession(); s.Address != there || s.Next != "Bo" || !strings.Contains(browser.Err().Text, there) {
					t.Errorf("it knows %+v, and was told: %v", s, browser.Err())
				}
				c.quit(browser)
				back := c.comeBack(browser)
				if c.awaitPlay(time.Second); back.Me().ID != me.ID {
					t.Errorf("%+v came back as %+v", me, back.Me())
				}
			})
		})
	}
}

func TestAGuestWhoCannotReachTheSuccessorIsToldAndGetsTheResults(t *testing.T) {
	for name, leave := range map[string]func(*circle, *machine){"quit": (*circle).quit, "killed": (*circle).kill} {
		t.Run(name, func(t *testing.T) {
			inMatchOf(t, 2, func(c *circle, host *machine) {
				afar := c.join("Zed", func(m *machine, config *client.Config) {
					config.Standby, config.DialAddress = nil, func(ctx context.Context, address string) (net.Conn, error) {
						if address != host.address {
							return nil, direct.ErrNoRoute
						}
						return m.nic.dialStream(ctx, address)
					}
				})
				c.awaitPlay(time.Second)
				c.pass(time.Second)
				leave(c, host)
				c.await("the end", 7*time.Second, func() bool { return afar.State() == client.Closed })
				if _, there := c.theHost().hosting(); !strings.Contains(afar.Err().Text, there) || afar.Match().Result == nil {
					t.Errorf("it was told %q, with the result %v", afar.Err(), afar.Match().Result)
				}
			})
		})
	}
}

func TestWhereNobodyCanTakeOverEveryoneGetsTheResults(t *testing.T) {
	for name, leave := range map[string]func(*circle, *machine){"quit": (*circle).quit, "killed": (*circle).kill} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			inCircle(t, 1, func(c *circle) {
				host, guest := c.host(endless), c.join("Bo", noOffer)
				c.start()
				c.await("a kill", 3*time.Minute, func() bool { return guest.Match().View.Seats[0].Score+guest.Match().View.Seats[1].Score > 0 })
				c.pass(time.Second / 2)
				var want game.Outcome
				host.inRoom(func(r *room) { want = r.match.world.Outcome() })
				leave(c, host)
				c.await("the end", 5*time.Second, func() bool { return guest.State() == client.Closed })
				same := func(a, b game.Tally) bool {
					return a.Score == b.Score && a.Deaths == b.Deaths && a.Kills[game.Player] == b.Kills[game.Player]
				}
				if r := guest.Match().Result; r == nil || !r.CutShort() || r.Won || !slices.EqualFunc(r.Outcome.Seats, want.Seats, same) {
					t.Errorf("the result is %+v, want %+v", r, want)
				}
			})
		})
	}
}

func TestPlayersCarryOnAServersMatch(t *testing.T) {
	t.Parallel()
	inCircle(t, 1, func(c *circle) {
		config := endless
		config.StartAt, config.Rooms = 2, 2
		server := c.serve(config)
		for _, name := range guestNames[:2] {
			c.join(name, func(_ *machine, config *client.Config) { config.Room = 2 })
		}
		server.room = 1
		c.awaitLine(2)
		c.start()
		c.split(server)
		c.pass(5 * time.Second)
		c.awaitPlay(0)
		c.split()
		c.await("the server to start afresh", 10*time.Second, func() bool { return server.role() == succession.Role("") })
		if rooms := server.first.Rooms().Rooms; len(rooms) != 2 || rooms[1].Players != 0 {
			t.Errorf("the server has %+v", rooms)
		}
	})
}
