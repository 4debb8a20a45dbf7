package game

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"tankwar/game/internal/enemy"
	"tankwar/game/script"
)

// Units is all that comes with [Rules.EnemyGear], and the kinds after Gunship.
const Units Features = "units"

// MaxUnits is the most units that a match announces. Any more show as their Kind.
const MaxUnits = 63

const (
	maxLookBytes = 32

	// With Rules.EnemyGear every enemy takes more bits, which fewer shots pay for.
	gearedEnemyShots = 96
)

// Unit is what players are told of one of a script's units, where its Kind does not say it all.
type Unit struct {
	Title script.Text `json:"title"`
	Look  string      `json:"look"`            // a sprite; whoever lacks it draws the Kind
	Speed int         `json:"speed,omitempty"` // quarter pixels a tick, if not the Kind's
	Boss  bool        `json:"boss,omitempty"`
	Part  bool        `json:"part,omitempty"` // it rides on another unit, as a weak point
}

// Looks lists the sprites that a unit may wear beside those of the kinds.
func Looks() []string { return slices.Clone(enemy.Looks) }

// UnitOf returns the unit that a tank is, or nil if it is only its Kind.
func (r *Rules) UnitOf(tank *Tank) *Unit {
	if tank.Unit < 1 || tank.Unit > len(r.Units) {
		return nil
	}
	return &r.Units[tank.Unit-1]
}

// IsBoss reports whether a tank is announced, and shows its hit points on a bar.
func (r *Rules) IsBoss(tank *Tank) bool {
	return r.ranksAsBoss(tank) && (r.UnitOf(tank) != nil || !r.IsHeavy(tank.Kind))
}

// IsHeavy reports whether a plain tank of a kind is a boss elsewhere, but only a heavy tank in this match.
func (r *Rules) IsHeavy(k Kind) bool { return r.Heavies && k == Boss }

// ranksAsBoss reports whether a tank is a boss or a heavy tank, which play alike.
func (r *Rules) ranksAsBoss(tank *Tank) bool {
	if unit := r.UnitOf(tank); unit != nil {
		return unit.Boss
	}
	return tank.Kind.IsBoss()
}

// IsPart reports whether a tank rides on another.
func (r *Rules) IsPart(tank *Tank) bool {
	unit := r.UnitOf(tank)
	return unit != nil && unit.Part
}

// speedOf returns the quarter pixels a tick at which a tank drives.
func (r *Rules) speedOf(tank *Tank) int {
	if unit := r.UnitOf(tank); unit != nil && unit.Speed > 0 {
		return unit.Speed
	}
	return tank.Kind.spec().Speed + tank.Engine*engineSpeed
}

func (r *Rules) validateUnits() error {
	unfit := func(u Unit) bool {
		return max(len(u.Title.English), len(u.Title.Chinese)) > script.MaxTitleBytes || len(u.Look) > maxLookBytes ||
			u.Speed < 0 || u.Speed > script.MaxDriveSpeed
	}
	if len(r.Units) > MaxUnits || slices.ContainsFunc(r.Units, unfit) {
		return errors.New("there are too many units, or one is beyond the limits")
	}
	return nil
}

// announced returns, for each of a script's units, its Tank.Unit; and the list that those count in.
func announced(s *script.Script) (numbers []int, list []Unit) {
	numbers = make([]int, len(s.Units()))
	for _, index := range s.Cast() {
		u := &s.Units()[index]
		kind := kindOf(u, u.Body == script.Flying)
		plain := u.Look == kind.String() && u.Title == script.Text{} && u.Body != script.Riding
		if plain && (u.Name == u.Look && u.IsBoss() == kind.IsBoss() && u.Speed == 0 || u.Body == script.Flying && !u.IsBoss()) || len(list) == MaxUnits {
			continue
		}
		list = append(list, Unit{Title: titleOf(bearerOf(s, index)), Look: u.Look, Speed: u.Speed, Boss: u.IsBoss(), Part: u.Body == script.Riding})
		numbers[index] = len(list)
	}
	return numbers, list
}

// bearerOf returns the unit whose name a unit goes by: its own, unless it is a part with no title.
func bearerOf(s *script.Script, index int) *script.Unit {
	own := &s.Units()[index]
	if own.Body != script.Riding || own.Title != (script.Text{}) {
		return own
	}
	for _, other := range s.Cast() {
		if u := &s.Units()[other]; slices.ContainsFunc(u.AllLines(), func(l script.Line) bool { return l.BringsIn() && l.Unit == index }) {
			return u
		}
	}
	return own
}

// titleOf returns a unit's title, or else its name with a capital, cut to a title's length.
func titleOf(u *script.Unit) script.Text {
	letters := []rune(u.Name)
	title := strings.ToUpper(string(letters[0])) + string(letters[1:])
	return cmp.Or(u.Title, script.Text{English: strings.ToValidUTF8(title[:min(len(title), script.MaxTitleBytes)], "")})
}

// kindOf returns the kind that a unit counts as. In the air that is always one
// that the first release knows, so that aircraft need no feature.
func kindOf(u *script.Unit, flying bool) Kind {
	switch look := slices.Index(kindNames, cmp.Or(u.Drive, u.Look)); {
	case look >= 0 && (!flying || Kind(look) <= Gunship):
		return Kind(look)
	case flying && u.IsBoss():
		return Gunship
	case flying:
		return Flyer
	case u.IsBoss():
		return Boss
	}
	return kindNames.value("turret")
}

// unitsNeed returns Units if a script, which may be nil, brings in what the first release could not show.
func unitsNeed(s *script.Script) Features {
	if s == nil {
		return ""
	}
	for _, index := range s.Cast() {
		u := &s.Units()[index]
		firstTank := u.HP == 0 && kindOf(u, false) <= Gunship
		if u.Body == script.Grounded && !firstTank || slices.ContainsFunc(u.AllLines(), func(l script.Line) bool { return lineNeedsGear(s, l) }) {
			return Units
		}
	}
	if slices.ContainsFunc(s.Stage(), func(l script.Line) bool { return lineNeedsGear(s, l) }) {
		return Units
	}
	return ""
}

func lineNeedsGear(s *script.Script, l script.Line) bool {
	switch l.Action {
	case script.Rocket, script.Laser, script.Lob, script.Mine, script.Cloak:
		return true
	case script.Armour:
		return Plating(l.X) == PlatedFront || Plating(l.X) == PlatedSides
	case script.Add, script.Spawn:
		return s.Units()[l.Unit].Body == script.Riding // by itself, a part stands on the ground
	}
	return false
}

// makeRoomForUnits sizes the enemies' part of a view for a script, once the ground slots are known.
func (r *Rules) makeRoomForUnits(s *script.Script) {
	_, r.Units = announced(s)
	r.EnemyGear = unitsNeed(s) != ""
	r.EnemyShots = MaxEnemyShots
	shotsEach := shellSlots
	if r.EnemyGear {
		r.EnemyShots, shotsEach = gearedEnemyShots, minesAtOnce
	}
	if !slices.ContainsFunc(s.Cast(), func(unit int) bool { return s.Units()[unit].AllLines() != nil || !s.Units()[unit].Driven() }) {
		// With plain ground tanks alone, snapshots can be much smaller.
		r.EnemySlots = r.GroundSlots()
		r.EnemyShots = r.EnemySlots * shotsEach
	}
}

// weaponOf returns what a line of a unit fires, if it is not orbs.
func weaponOf(a script.Action) (enemy.Weapon, bool) {
	return enemy.Shell + enemy.Weapon(a-script.Shell), a >= script.Shell && a <= script.Mine
}
