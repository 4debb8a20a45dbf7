package maps

// Grass hides a tank until it fires or is hit.
var grass = Object{Name: "grass", Symbol: '%', Hides: true}
