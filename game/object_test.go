package game

import (
	"testing"

	"tankwar/maps"
)

func TestBarrelsExplodeInAChainThatSteelStops(t *testing.T) {
	a := duel(t, Deathmatch, `.......... ......2... 1..O.OO@O. .......... ..........`)
	a.shoot(East)
	expect(t, "blasts", a.count(Exploded), 3)
	expect(t, "what is left", [2]maps.Cell{a.tile(6, 2).Cell, a.tile(8, 2).Cell}, [2]maps.Cell{maps.Ground, maps.Barrel})
	expect(t, "the score of who began it", a.view.Seats[0].Score, 1)
	expect(t, "needs", a.rules.Needs, "cell:barrel")
}

func TestATeleporterLeadsToItsPartnerOnceThatIsFree(t *testing.T) {
	a := duel(t, Deathmatch, `1T..... ....... ....... ....... ....T2.`)
	a.tank(1).Pos, a.tanks[1].arrived = middle(4, 4), true
	a.hold(0, KeyRight, 20)
	expect(t, "while the far end is taken", a.tank(0).Pos, middle(1, 0))
	a.hold(1, KeyRight, 40)
	expect(t, "afterwards", a.tank(0).Pos, middle(4, 4))
	expect(t, "journeys", a.count(Teleported), 1)
}

func TestABeltCarriesATankAtHalfItsSpeed(t *testing.T) {
	for keys, px := range map[Input]int{0: 10, KeyRight: 30, KeyLeft: -10} {
		a := duel(t, Deathmatch, `1...... .>>>>>. ....... ....... ......2`)
		a.tank(0).Pos = middle(3, 1)
		a.hold(0, keys, 10)
		expect(t, "px", a.tank(0).Pos.X-middle(3, 1).X, px)
	}
}
