package maps

// Barrel explodes when it is hit, and sets off the barrels near it.
const Barrel Cell = 212

var barrel = Object{Name: "barrel", Symbol: 'O', StopsTanks: true, StopsShots: true, Explodes: true}
