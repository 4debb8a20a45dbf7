package game

import "testing"

func TestNoHeldOrHammeredKeyDestroysYourOwnBase(t *testing.T) {
	const wide = `X.................. ................... 1.#..............#E ................... ...................`
	for _, grid := range []string{`X.... ..... 1E... ..... .....`, wide} {
		for gun := range MaxGun + 1 {
			for _, period := range []int{1, 2, 7, 20, 45} {
				a := coop(t, quiet, grid)
				a.tank(0).Facing, a.tank(0).Gun = East, gun
				for a.view.Tick < 30*TicksPerSecond {
					a.hold(0, KeyFire, 1)
					a.run(period - 1)
				}
				if a.view.Result != Running || a.count(BaseGrazed) == 0 {
					t.Errorf("gun %d, a press every %d ticks: %v after %d warnings", gun, period, a.view.Result, a.count(BaseGrazed))
				}
			}
		}
	}
}

func TestAWarningAboutYourOwnBaseIsForgotten(t *testing.T) {
	a := coop(t, quiet, `X.... ..... 1.E.. ..... .....`)
	a.shoot(East)
	a.run(meantUntil)
	a.shoot(East)
	expect(t, "warnings", a.count(BaseGrazed), 2)
}

func TestTheOutcomeSaysWhenTheComputerDestroyedTheBase(t *testing.T) {
	a := coop(t, "add, scout", `..X.. ..... 1.E.. ..... .....`)
	a.keys[1] = KeyFire
	a.until("the end", func() bool { return a.view.Result == Lost })
	expect(t, "who did it", *a.Outcome().Breaker, NoSlot)
}
