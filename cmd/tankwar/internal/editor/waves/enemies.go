package waves

import (
	"slices"
	"strings"
	"sync"

	"tankwar/game"
	"tankwar/game/script"
)

// Enemy is a built-in unit that a wave can have.
type Enemy struct {
	script.Unit

	Placed bool // it does not find its own way from an entry, so its group has a Place
	Most   int  // in a group
}

// Enemies lists them: the kinds that come in by an entry, and then the turrets and the bosses.
var Enemies = sync.OnceValue(func() (enemies []Enemy) {
	builtIn, _ := script.Parse("", strings.NewReader("wait")) // Every script has the built-in units.
	units := builtIn.Units()
	for _, kind := range game.Kinds() {
		i := slices.IndexFunc(units, func(u script.Unit) bool { return u.Name == kind.String() })
		if i >= 0 && (units[i].Body == script.Flying || kind.Habit() != "" && kind.Habit() != "still") {
			enemies = append(enemies, Enemy{Unit: units[i], Most: MaxCount})
		}
	}
	for _, u := range units {
		switch {
		case u.Title == script.Text{} || u.Driven() || u.Body == script.Riding:
		case u.Name == "zeppelin": // Its hit points are for the raid's fast guns.
		case u.IsBoss():
			enemies = append(enemies, Enemy{Unit: u, Placed: true, Most: 1})
		default:
			enemies = append(enemies, Enemy{Unit: u, Placed: true, Most: MaxCount})
		}
	}
	return enemies
})

// Sort returns the group's enemy, or the zero Enemy if no wave can have it.
func (g Group) Sort() Enemy {
	if i := slices.IndexFunc(Enemies(), func(e Enemy) bool { return e.Name == g.Enemy }); i >= 0 {
		return Enemies()[i]
	}
	return Enemy{}
}
