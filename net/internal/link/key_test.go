package link

import (
	"errors"
	"testing"
)

func TestAPinLetsOnlyItsKeyBeTheHost(t *testing.T) {
	key := NewKey()
	for hostKey, want := range map[Key]error{key: nil, NewKey(): ErrImpostor, {}: ErrImpostor} {
		path := pathTo(t, listen(t, "127.0.0.1:0", Config{Key: hostKey}).Addr().String())
		path.Pin = new(key.Pin())
		c, err := Connect(t.Context(), path)
		if !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
		if err == nil {
			pump(t, c).Close()
		}
	}
}
