package match

import (
	"image"
	"strings"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/net/client"
	"tankwar/net/protocol"
)

// showRules takes a row off room that sums up the rules, and
// opens the dialog for them. It takes none if the next match has no such choice.
func showRules(u *ui.UI, room *image.Rectangle, c *client.Client) {
	l := c.Lobby()
	set := l.Settings
	if !hasRoomView(set) && !hostHasArsenal(l) {
		return
	}
	var words []string
	if l.Armed {
		words = append(words, u.T("rules.armed"))
	}
	if set.Mutator != game.NoMutator && set.Party == 0 {
		words = append(words, setup.MutatorName(u.Catalog, set.Mutator))
	}
	if set.WholeMap && hasRoomView(set) {
		words = append(words, u.T("lobby.whole_map"))
	}
	if set.LagCompensation == protocol.Off {
		words = append(words, u.T("lag.off"))
	}
	if words == nil {
		words = []string{u.T("rules.plain")}
	}
	disabled := u.Disabled
	u.Disabled = false // a guest may read them
	if u.Opener(closeRow(u, room), "", strings.Join(words, " · ")) {
		u.Modal((&rulesDialog{client: c}).show)
	}
	u.Tip(u.T("lobby.rules_tip"))
	u.Disabled = disabled
}

func hasRoomView(set protocol.Settings) bool { return set.Mode.Versus() || set.Party > 0 }

func hostHasArsenal(l *protocol.Lobby) bool { return game.Arsenal.Without(l.Supports) == "" }

// rulesDialog holds the choices that most matches leave alone.
type rulesDialog struct {
	client   *client.Client
	ruledOut game.Mutator // that the leader has stepped to, but cannot choose
}

func (d *rulesDialog) show(m *ui.UI) (open bool) {
	done := false
	m.Dialog(520, m.T("rules.title"), func(room *image.Rectangle) {
		l := d.client.Lobby()
		set, changed, guest := l.Settings, false, !d.client.Me().Leader
		if hostHasArsenal(l) {
			old := l.Lacking(game.Arsenal)
			m.Disabled = guest || old != nil
			changed = setup.Arsenal(m, room, &set, l.Armed)
			if old != nil {
				m.Text(room, m.T("lobby.no_weapons", "Names", strings.Join(old, ", ")), m.Small(sprite.Orange))
			}
			m.Disabled = guest
			changed = d.showMutator(m, room, l, &set) || changed
		}
		if m.Disabled = guest; hasRoomView(set) {
			changed = m.Toggle(m.Row(room), m.T("lobby.whole_map"), &set.WholeMap) || changed
			m.Tip(m.T("lobby.whole_map_tip"))
		}
		if hostHasArsenal(l) { // they came in the same release
			on := set.LagCompensation != protocol.Off
			if m.Toggle(m.Row(room), m.T("lag.label"), &on) {
				set.LagCompensation, changed = protocol.Switched(on), true
			}
			m.Tip(m.T("lag.tip"))
		}
		if m.Disabled = false; changed {
			d.client.Configure(set)
		}
		done = m.Buttons(room, m.T("menu.done")) == 0
	})
	m.Hints()
	return !done && !m.Back()
}

// showMutator steps through all the mutators. One that somebody's game is too old for is shown, but not chosen.
func (d *rulesDialog) showMutator(m *ui.UI, room *image.Rectangle, l *protocol.Lobby, set *protocol.Settings) (changed bool) {
	shown, top := *set, room.Min.Y
	if d.ruledOut != game.NoMutator {
		shown.Mutator = d.ruledOut
	}
	stepped := setup.Mutator(m, room, &shown)
	if room.Min.Y == top { // the match can have none
		return false
	}
	if names := l.Lacking(mutatorNeeds(shown.Mutator)); names != nil {
		d.ruledOut = shown.Mutator
		m.Text(room, m.T("lobby.too_old", "Names", strings.Join(names, ", "), "Mode", m.T("lobby.as_it_is")), m.Small(sprite.Orange))
		return false
	}
	m.Text(room, m.T("mutator_about."+shown.Mutator.String()), m.Small(sprite.Silver))
	d.ruledOut, set.Mutator = game.NoMutator, shown.Mutator
	return stepped
}

// mutatorNeeds returns what a program must know for a mutator, whatever the mode and the map.
func mutatorNeeds(m game.Mutator) game.Features { return (&game.Setup{Mutator: m}).Needs() }
