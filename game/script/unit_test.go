package script

import (
	"reflect"
	"strings"
	"testing"
)

const ogre = `
tank, ogre, bastion, 40, 30, 900
  title, "Ogre, the elder", 食人魔
  boss
  attach, 0, wart, -50, 10
  loop
  chase, 60, 1.5
phase
  armour, 5, sides
  loop
phase, 25
  rush, 90
end
part, wart, cannon, 18, 4
  face, 30, player
end
add, ogre`

func TestAUnitHasTraitsPartsAndPhases(t *testing.T) {
	for _, text := range []string{ogre, strings.NewReplacer("\n", " \r\n\r\n", "wart", "WART", "phase", "Phase", "sides", " Sides").Replace(ogre)} {
		s := meaning(t, text)
		got, wart := s.Units()[s.Stage()[0].Unit], len(s.Units())-1
		for _, phase := range got.Phases {
			for i := range phase.Lines {
				phase.Lines[i].source = 0
			}
		}
		want := Unit{
			Name: "ogre", Look: "bastion", Radius: 40, HP: 30, Points: 900, Body: Grounded, Boss: true, Title: Text{"Ogre, the elder", "食人魔"},
			Lines: []Line{{Action: Attach, Unit: wart, X: -50, Y: 10, unitName: "wart"}, {Action: Chase, Ticks: 60, X: 384}, {Action: Goto, X: 1}},
			Phases: []Phase{
				{Lines: []Line{{Action: Armour, Ticks: 5, X: 2}, {Action: Goto, Ticks: 1, X: 1}}},
				{Percent: 25, Lines: []Line{{Action: Rush, Ticks: 90}}},
			},
		}
		if !reflect.DeepEqual(got, want) || !reflect.DeepEqual(s.Cast(), []int{wart - 1, wart}) || s.Warnings() != nil {
			t.Errorf("got %+v\nwant %+v\ncast %v, warnings %v", got, want, s.Cast(), s.Warnings())
		}
	}
}

func TestAMistakeInAUnitIsNamed(t *testing.T) {
	const tank, part, craft = "tank, t, scout, 19, 1\n", "part, p, lamp, 9, 1\n", "unit, u, dart, 19, 1\n"
	for text, want := range map[string]string{
		tank + "drive, dart":                         `f:2: unknown kind of tank "dart"`,
		tank + "drive, scout, 9":                     `f:2: the speed must be a number from 0 to 4`,
		craft + "drive, scout":                       `f:2: the computer drives only a "tank" of radius 19`,
		"tank, t, scout, 30, 1\ndrive, scout":        `f:2: the computer drives only`,
		tank + "move, 9, 1, 0\ndrive, scout":         `f:2: the computer drives this tank`,
		part + "chase, 9, 1":                         `f:2: a part rides on its unit`,
		craft + "rush, 9":                            `f:2: only a "tank" can rush`,
		tank + "wait, 1\nmoveto, 0, 9, 9":            `f:3: this action lasts for its ticks`,
		tank + "attach, 1, scout":                    `f:2: "scout" cannot ride on a unit`,
		tank + "spawn, scout":                        `f:2: ticks must be a number`,
		tank + "spawn, 1, scot":                      `f:2: unknown unit "scot"`,
		tank + "face, 1, up":                         `f:2: unknown direction "up"`,
		tank + "armour, 1, back":                     `f:2: unknown armour "back"`,
		tank + "wait, 1\nphase":                      `f:3: this phase would begin when the unit's parts are gone`,
		tank + "wait, 1\nphase, 100":                 `f:3: the percentage must be a number from 0 to 99`,
		tank + "wait, 1\nphase, 50\nshell":           `f:4: this loop takes no time`,
		tank + "wait, 1\nloop\nshell":                `f:4: this loop takes no time`,
		tank + "title, " + strings.Repeat("a", 49):   `f:2: a unit's title may be 48 bytes`,
		tank + "wait, 1\nphase, 5\ngoto, 1, 1":       `f:4: goto 1 is out of range`,
		tank + "lob, 1, 99999":                       `f:2: dx must be a number from -2000 to 2000`,
		tank + "wait, 1\nend\npart, t, lamp, 9, 1\n": `f:4: unit "t" is defined twice`,
	} {
		if _, err := Parse("f", strings.NewReader(text+"\nend\nadd, scout")); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}
