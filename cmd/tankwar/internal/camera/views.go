package camera

import "tankwar/game"

// Switchable reports whether a match can be seen both whole and through a camera that follows.
func Switchable(rules *game.Rules) bool {
	return !AlwaysWhole(Sight, rules) && Shrink(Sight, rules) <= MaxShrink
}

// NextView moves a spectator on from a camera that follows to the whole map, from that to a
// projector's view, and from that to the start. It passes over what the match or the screen cannot show.
func NextView(rules *game.Rules, mayProject bool, wholeMap, projector *bool) {
	switch {
	case *projector && mayProject:
		*projector, *wholeMap = false, *wholeMap && !Switchable(rules)
	case Switchable(rules) && (!*wholeMap || !mayProject):
		*wholeMap = !*wholeMap
	default:
		*projector = mayProject
	}
}
