package host

import (
	"tankwar/game"
	"tankwar/net/protocol"
)

// The arsenal is a need of the room only if someone has chosen it. As a mode's
// default, it gives way to any member who lacks it.

// armedByDefault reports whether a match has the arsenal when nobody has chosen.
func (c *Config) armedByDefault(p *plan) bool {
	return p.party > 0 || p.Mode.UsuallyArmed() || c.Grow && p.Mode.SuitsArsenal()
}

// askedArsenal returns On if a plan's Setup asks for the arsenal where it is not the default.
func (c *Config) askedArsenal(p *plan) protocol.Switch {
	if p.Arsenal && !c.armedByDefault(p) {
		return protocol.On
	}
	return protocol.Unset
}

// armed reports whether the next match has the arsenal.
func (r *room) armed() bool {
	if r.plan.arsenal == protocol.Unset {
		return r.host.config.armedByDefault(&r.plan) && r.lacking(game.Arsenal) == nil
	}
	return r.plan.arsenal == protocol.On && len(r.plan.Mode.Items()) > 0
}

// explainArsenal tells everyone when the default has just given way, and to whom.
func (r *room) explainArsenal() {
	was := r.disarmed
	r.disarmed = r.plan.arsenal == protocol.Unset && r.host.config.armedByDefault(&r.plan) && !r.armed()
	if r.disarmed && !was {
		name := r.lacking(game.Arsenal)[0]
		r.broadcast(&protocol.Notice{Code: protocol.NoArsenal, Name: name, Text: name + " has an older game, so the next match has no special weapons."})
	}
}
