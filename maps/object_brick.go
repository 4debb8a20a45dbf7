package maps

// Brick is the wall that every gun digs through.
var brick = Object{Name: "brick", Symbol: '#', StopsTanks: true, StopsShots: true, Soft: true}
