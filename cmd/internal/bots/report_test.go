package bots

import (
	"testing"
	"time"
)

func TestSpreadNeverFlatters(t *testing.T) {
	var h histogram
	if got := h.spread(); got != (Spread{}) {
		t.Errorf("with nothing counted: got %+v", got)
	}
	for ms := range 200 {
		h.add(time.Duration(200-ms)*time.Millisecond + time.Microsecond)
	}
	if got, want := h.spread(), (Spread{P50: 100.1, P99: 198.1, Max: 200.1}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
