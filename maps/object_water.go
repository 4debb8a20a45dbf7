package maps

// Water parts tanks, but not their fire.
var water = Object{Name: "water", Symbol: '~', StopsTanks: true}
