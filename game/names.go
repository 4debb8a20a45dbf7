package game

import (
	"fmt"
	"slices"
	"strings"
)

// names lists an enumeration's values as flags, JSON and scripts spell them.
type names[T ~uint8] []string

// namesOf lists the names in a table that is indexed by T.
func namesOf[T ~uint8, Spec any](table []Spec, name func(Spec) string) names[T] {
	n := make(names[T], len(table))
	for i, spec := range table {
		n[i] = name(spec)
	}
	return n
}

func (n names[T]) values() []T {
	all := make([]T, len(n))
	for i := range all {
		all[i] = T(i)
	}
	return all
}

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
