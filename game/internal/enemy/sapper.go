package enemy

// A sapper digs straight for the base.
var sapper = Spec{Name: "sapper", Habit: "sap", Speed: 4, HP: 3, Points: 400, Reload: 60}
