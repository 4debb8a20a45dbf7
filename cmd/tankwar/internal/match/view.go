package match

import (
	"tankwar/cmd/tankwar/internal/camera"
	"tankwar/cmd/tankwar/internal/settings"
	"tankwar/game"
)

// viewChoice decides between the whole map and a following camera during one match.
type viewChoice struct {
	rules     *game.Rules
	inRoom    bool // the match was set up in a lobby
	roomWhole bool // whose settings ask for the whole map
	switched  bool // the player has asked for a view in this match
}

// byRoom reports whether the room's view holds for so many players at this machine.
// It does for all who compete, so that none sees more than another.
func (v *viewChoice) byRoom(players int) bool {
	return v.inRoom && v.rules.Mode.Versus() && players > 0
}

// wholeMap reports whether so many players at this machine are to see the whole map.
func (v *viewChoice) wholeMap(play *settings.Play, players int) bool {
	switch {
	case v.byRoom(players):
		return v.roomWhole
	case players > 1 && !v.switched: // on a large map, a split view is the better default
		return play.WholeMap && camera.Shrink(camera.Sight, v.rules) <= camera.EasyShrink
	}
	return *play.WholeMapFor(players)
}

// fixed returns the key of the message that says why the view cannot be switched, or "" if it can.
func (v *viewChoice) fixed(players int) string {
	switch {
	case camera.AlwaysWhole(camera.Sight, v.rules):
		return "view.all_shown"
	case camera.Shrink(camera.Sight, v.rules) > camera.MaxShrink:
		return "view.too_large"
	case v.byRoom(players):
		return "view.by_room"
	}
	return ""
}

// toggle switches to the other view, and keeps it in the settings.
func (v *viewChoice) toggle(play *settings.Play, players int) {
	*play.WholeMapFor(players), v.switched = !v.wholeMap(play, players), true
}
