package session

import "tankwar/cmd/tankwar/internal/ui"

// Leave closes the screen, after asking if that would affect the others or throw a match away.
func (s *Session) Leave(u *ui.UI) {
	var question string
	switch m := s.Client.Match(); {
	case s.Hosting && s.Others() > 0:
		question = s.HostLeaves(u)
	case m != nil && m.Result == nil && !s.Practice:
		question = u.T("match.leave_match")
	case !s.Solo && !s.Hosting:
		question = u.T("match.leave_room")
	default:
		s.App.Pop()
		return
	}
	choices := []ui.Choice{{Label: u.T("match.leave"), Do: s.App.Pop}}
	if s.Successor() != "" {
		choices = append(choices, ui.Choice{Label: u.T("standby.only_hand_over"), Do: s.HandOver})
	}
	u.Ask(u.T("match.leave"), question, append(choices, ui.Choice{Label: u.T("match.stay")})...)
}

// HostLeaves tells the hosting player what leaving does to the others.
func (s *Session) HostLeaves(u *ui.UI) string {
	if next := s.Successor(); next != "" {
		return u.T("standby.leave_host", "Name", next)
	}
	return u.T("match.leave_host")
}

// Successor returns who would take the game over from this machine, or "".
func (s *Session) Successor() string {
	if !s.Hosting {
		return ""
	}
	return s.Client.Succession().Next
}

// AskToHandOver names the Successor first.
func (s *Session) AskToHandOver(u *ui.UI) {
	u.Ask(u.T("standby.hand_over"), u.T("standby.hand_over_ask", "Name", s.Successor()),
		ui.Choice{Label: u.T("menu.ok"), Do: s.HandOver}, ui.Choice{Label: u.T("menu.cancel")})
}

// HandOver makes the Successor the host, and this player a guest.
func (s *Session) HandOver() {
	if !s.GiveUpHosting() {
		s.App.Toast(s.App.Lang.T("standby.nobody"))
	}
}
