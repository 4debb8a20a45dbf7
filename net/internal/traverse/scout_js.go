package traverse

import "tankwar/net/internal/link"

// Scout returns nil: a browser has WebRTC instead, and leaving pion out keeps its download small.
func (Config) Scout() link.Scout { return nil }
