package maps

import "testing"

func TestEveryObjectHasACodeAndASymbolOfItsOwn(t *testing.T) {
	for _, c := range Objects() {
		if read, ok := cellFor(rune(c.Object().Symbol)); !ok || read != c {
			t.Errorf("the symbol of %s is read as code %d, not %d", c.Name(), read, c)
		}
		if c.IsDecor() || c.IsStart() || c == Entry {
			t.Errorf("%s has code %d, which is in use", c.Name(), c)
		}
	}
}
