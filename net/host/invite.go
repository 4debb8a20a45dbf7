package host

import "tankwar/net/invite"

// Pin returns what an invite code knows this host by.
func (h *Host) Pin() invite.Pin { return h.key.Pin() }
