package enemy

// A sniper stands still while it shows its line of fire, and then needs long to recharge.
var sniper = Spec{Name: "sniper", Habit: "snipe", Speed: 5, HP: 1, Points: 400, Reload: 240, Weapon: Laser}
