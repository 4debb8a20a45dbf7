package enemy

// A mender is an unarmed truck. The tank that it tends cannot be hurt.
var mender = Spec{Name: "mender", Habit: "tend", Speed: 7, HP: 2, Points: 400, Mends: true}
