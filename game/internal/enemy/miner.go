package enemy

// A miner has no gun, and leaves mines wherever it wanders.
var miner = Spec{Name: "miner", Habit: "sow", Speed: 6, HP: 2, Points: 300, Reload: 240, Weapon: Mine}
