//go:build !js

package webpage_test

import (
	"maps"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

func TestALoneGuestsMatchOutlastsAReloadAndBack(t *testing.T) {
	t.Parallel()
	s := serve(t, locked(t)...)
	b := openBrowser(t, laptop)
	b.open(s.link())
	b.join()
	b.shows("password", "password")
	b.write(password)
	b.key(input.Enter)
	b.press("lobby", "Ready")
	b.shows("battle", "")

	b.reload()
	s.await(t, "rejoined", 1)
	b.shows("battle", "")

	b.tolerate("Back-Forward Cache") // which ends a WebSocket
	b.MustNavigate("about:blank")
	s.await(t, "dropped", 2)
	b.MustNavigateBack()
	s.await(t, "rejoined", 2)
	b.await(`document.body.dataset.screen == "battle"`)
	if joins, leaves := len(s.logged("joined")), len(s.logged("left")); joins != 1 || leaves != 0 {
		t.Errorf("the guest joined %d times and left %d times", joins, leaves)
	}

	t.Log("after leaving, a reload stays on the title, and the password is forgotten")
	b.key(input.Escape)
	b.leave()
	s.await(t, "left", 1)
	b.await(`sessionStorage.length == 0`)
	b.reload()
	b.shows("title", "Join the game")
}

func TestTwoTabsOfOneNameKeepTheirOwnSeats(t *testing.T) {
	t.Parallel()
	s := serve(t, "--seats", "3", "--start-at", "3")
	desktop, first := newWitness(t, s), openBrowser(t, laptop)
	first.open(s.link())
	first.join()
	first.shows("lobby", "Desktop")
	firstSeat := desktop.seats(t, 1)

	second := openTab(t, first.Browser(), laptop)
	second.open(s.link())
	second.join()
	second.shows("lobby", "Desktop")
	both := desktop.seats(t, 2)

	t.Log("both are unloaded, and the later one is the first to come back")
	first.tolerate("Back-Forward Cache")
	second.tolerate("Back-Forward Cache")
	first.MustNavigate("about:blank")
	second.MustNavigate("about:blank")
	s.await(t, "dropped", 2)
	second.open(s.link())
	second.shows("lobby", "Desktop")
	s.await(t, "rejoined", 1)
	desktop.sees(t, "only the first tab to be away", func() bool {
		for _, p := range desktop.client.Lobby().Players {
			if _, isFirst := firstSeat[p.ID]; p.Away != isFirst {
				return false
			}
		}
		return true
	})
	second.press("lobby", "Ready")
	first.MustActivate()
	first.open(s.link())
	first.shows("lobby", "Desktop")
	if now := desktop.seats(t, 2); !maps.Equal(now, both) {
		t.Errorf("the players were %v, and are %v", both, now)
	}
	first.press("lobby", "Ready")
	first.shows("battle", "")

	t.Log("a phone freezes the tab for long enough to lose the connection, and thaws it")
	second.MustActivate()
	second.shows("battle", "")
	seated := desktop.seats(t, 2)
	second.must(proto.PageSetWebLifecycleState{State: proto.PageSetWebLifecycleStateStateFrozen}.Call(second))
	s.await(t, "dropped", 3)
	second.must(proto.PageSetWebLifecycleState{State: proto.PageSetWebLifecycleStateStateActive}.Call(second))
	s.await(t, "rejoined", 3)
	desktop.sees(t, "the same tanks", func() bool {
		for _, p := range desktop.client.Lobby().Players {
			if seat, ok := seated[p.ID]; p.ID != desktop.client.Me().ID && (!ok || seat != p.Seat) {
				return false
			}
		}
		return true
	})
}
