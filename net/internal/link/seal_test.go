package link

import (
	"math/rand/v2"
	"testing"
)

func TestEachCounterOpensOnceAndOnlyWithinTheWindow(t *testing.T) {
	t.Parallel()
	var key [16]byte
	s, o := sealer{aead: newAEAD(key)}, newOpener(key)
	dice, seen, highest := rand.New(rand.NewPCG(1, 1)), map[int]bool{}, 0
	for range 20_000 {
		reach := []int{3, replayWindow + 2, 3 * replayWindow}[dice.IntN(3)]
		counter := max(1, highest+dice.IntN(reach)/(1+dice.IntN(100))-dice.IntN(reach)*dice.IntN(2))
		s.counter = uint32(counter - 1)
		want := !seen[counter] && counter > highest-replayWindow
		if _, got := o.open(s.seal(nil, []byte("x"))); got != want {
			t.Fatalf("counter %d, with %d the highest: opened is %v", counter, highest, got)
		}
		seen[counter], highest = true, max(highest, counter)
	}
}
