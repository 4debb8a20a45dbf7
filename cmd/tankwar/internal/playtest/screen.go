package playtest

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/ui"
)

// Screen is what the game shows.
type Screen struct {
	Page   string    `json:"page"`
	Typing bool      `json:"typing"` // a field takes what is typed
	Items  []ui.Item `json:"items"`
}

// Has reports whether some text or value on the screen contains text.
func (s Screen) Has(text string) bool {
	return slices.ContainsFunc(s.Items, func(i ui.Item) bool { return strings.Contains(i.Text, text) || strings.Contains(i.Value, text) })
}

// Control returns the control or target with that label, or else with that value.
func (s Screen) Control(label string) (ui.Item, bool) {
	for _, byValue := range []bool{false, true} {
		for _, i := range s.Items {
			if (i.Control || i.Target) && (i.Text == label || byValue && i.Value == label) {
				return i, true
			}
		}
	}
	return ui.Item{}, false
}

// Focus returns the control that has the focus, or the zero Item.
func (s Screen) Focus() ui.Item {
	if i := slices.IndexFunc(s.Items, func(i ui.Item) bool { return i.Focused }); i >= 0 {
		return s.Items[i]
	}
	return ui.Item{}
}

func (s Screen) String() string {
	var b strings.Builder
	fmt.Fprintf(&b, "page %q:", s.Page)
	for _, i := range s.Items {
		fmt.Fprintf(&b, "\n\t%+v", i)
	}
	return b.String()
}

// Routes returns, for the Place of each control that the arrows can reach from the focus, the first to press.
func Routes(s Screen) map[image.Rectangle]input.Action {
	var controls []image.Rectangle
	keepsSideways := map[image.Rectangle]bool{}
	for _, i := range s.Items {
		if i.Control {
			controls, keepsSideways[i.Place] = append(controls, i.Place), i.Sideways
		}
	}
	start := s.Focus().Place
	first := map[image.Rectangle]input.Action{start: input.NoAction}
	for queue := []image.Rectangle{start}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		for a := input.Up; a <= input.Right && (a < input.Left || !keepsSideways[from]); a++ {
			to := ui.Neighbour(controls, from, a)
			if _, seen := first[to]; seen {
				continue
			}
			if first[to] = first[from]; from == start {
				first[to] = a
			}
			queue = append(queue, to)
		}
	}
	return first
}
