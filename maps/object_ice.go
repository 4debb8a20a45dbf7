package maps

// On ice a tank slides on after its key is let go.
var ice = Object{Name: "ice", Symbol: '-', Slippery: true}
