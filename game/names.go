package game

import (
	"fmt"
	"slices"
	"strings"
)

// names lists an enumeration's values as flags, JSON and scripts spell them.
type names[T ~uint8] []string

func (n names[T]) of(v T) string {
	if int(v) >= len(n) {
		return fmt.Sprintf("unknown(%d)", v)
	}
	return n[v]
}

func (n names[T]) parse(v *T, what string, text []byte) error {
	i := slices.Index(n, strings.ToLower(string(text)))
	if i < 0 {
		return fmt.Errorf("unknown %s %q: use one of %s", what, text, strings.Join(n, ", "))
	}
	*v = T(i)
	return nil
}

// value returns the value of a name that is known to be listed.
func (n names[T]) value(name string) T { return T(slices.Index(n, name)) }
