package enemy

// A hunter turns toward the players, and its shells are fast.
var hunter = Spec{Name: "hunter", Habit: "hunt", Speed: 6, HP: 2, Points: 300, Reload: 40, Gun: 1}
