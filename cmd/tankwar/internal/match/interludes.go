package match

import "tankwar/cmd/tankwar/internal/match/session"

// interludes lists the pages that can stand between matches. The first that is due is shown.
func interludes(*session.Session) []session.Interlude {
	return []session.Interlude{}
}
