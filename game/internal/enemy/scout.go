package enemy

// A scout is slow, weak and many.
var scout = Spec{Name: "scout", Habit: "wander", Speed: 5, HP: 1, Points: 100, Reload: 50}
